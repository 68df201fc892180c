import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../boot";

/** In milliseconds. Most answers come sooner, and a sentence that flashed by would only distract. */
const NOTICEABLE = 600;

/** Says what the page is waiting for, once the wait is long enough to notice. */
export function Waiting({ text }: { text: string }): JSX.Element | null {
  const [noticed, setNoticed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(true), NOTICEABLE);
    return () => clearTimeout(timer);
  }, []);
  return noticed ? (
    <p class="waiting" role="status">
      {text}
    </p>
  ) : null;
}

/** The cause of a request's failure, and the way to send it again. */
export function Failure({ cause, onRetry }: { cause: string; onRetry: () => void }): JSX.Element {
  return (
    <p class="cause failure" role="alert">
      {cause}
      <button type="button" onClick={onRetry}>
        {t("course.retry")}
      </button>
    </p>
  );
}
