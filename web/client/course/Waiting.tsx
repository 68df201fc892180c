import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../boot";
import { reveal } from "./reveal";

/** How long a wait goes unmentioned, in milliseconds. Most answers come sooner, and a sentence that flashed by would only distract. */
const NOTICEABLE = 600;

interface WaitingProps {
  text: string;
  /** Set when the learner can do nothing else meanwhile. It then scrolls into sight. */
  blocking?: boolean;
}

/** Says what the page is waiting for, once the wait is long enough to notice. */
export function Waiting({ text, blocking = false }: WaitingProps): JSX.Element | null {
  const [noticed, setNoticed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(true), NOTICEABLE);
    return () => clearTimeout(timer);
  }, []);
  return noticed ? (
    <p class="waiting" role="status" ref={blocking ? reveal : undefined}>
      {text}
    </p>
  ) : null;
}

/** The cause of a request's failure, with a button that sends it again. */
export function Failure({ cause, onRetry }: { cause: string; onRetry: () => void }): JSX.Element {
  return (
    <p class="cause failure" role="alert" ref={reveal}>
      {cause}
      <button type="button" onClick={onRetry}>
        {t("course.retry")}
      </button>
    </p>
  );
}
