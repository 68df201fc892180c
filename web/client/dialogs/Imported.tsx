import type { JSX } from "preact";
import { href, t } from "../boot";
import type { Reply } from "../wire";

function Notes({ title, notes }: { title: string; notes?: string[] }): JSX.Element | null {
  return notes?.length ? (
    <section>
      <h3>{title}</h3>
      <ul>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  ) : null;
}

interface Props {
  reply: Reply;
  onMaster: (name: string) => void;
  onBack: () => void;
}

/** What an import made of some files. */
export function Imported({ reply, onMaster, onBack }: Props): JSX.Element {
  const masters = reply.masters ?? [];
  return (
    <div class="imported">
      <p>{t("import.next")}</p>
      {masters.length > 1 && (
        <label>
          {t("import.master")}
          <select value={reply.master} onChange={(event) => onMaster(event.currentTarget.value)}>
            {masters.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <Notes title={t("import.assumed")} notes={reply.assumed} />
      <Notes title={t("import.ignored")} notes={reply.ignored} />
      <button type="button" onClick={onBack}>
        {t("import.change")}
      </button>
    </div>
  );
}

/** The buttons after an import, which lead into the lab or to its report. */
export function ImportActions({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  return (
    <>
      <button type="button" onClick={onClose}>
        {t("import.go")}
      </button>
      <a class="button primary" href={href("/experiments/deployment", { run: link })}>
        {t("import.report")}
      </a>
    </>
  );
}
