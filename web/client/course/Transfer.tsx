import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../boot";
import { download } from "../download";
import { outline } from "./contents";
import type { Progress } from "./progress";

/** The largest file that is imported, in bytes. The progress of the whole course takes about a fiftieth of this. */
const LARGEST_FILE = 1_000_000;

/** Exports the learner's progress to a file, and imports it from one. */
export function Transfer({ progress }: { progress: Progress }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const save = (): void => download("quorumlab-progress.json", "application/json", [JSON.stringify(progress.read(), null, 2)]);
  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) setOutcome(t(`progress.${file.size > LARGEST_FILE ? "bad-file" : progress.import(await file.text(), outline())}`));
    input.value = "";
  };
  return (
    <div class="transfer">
      <p>{t("progress.about")}</p>
      <p class="buttons">
        <button type="button" onClick={save}>
          {t("progress.export")}
        </button>
        <label class="button">
          {t("progress.import")}
          <input class="unseen" type="file" accept=".json,application/json" onChange={(event) => load(event.currentTarget)} />
        </label>
      </p>
      <p role="status">{outcome}</p>
    </div>
  );
}
