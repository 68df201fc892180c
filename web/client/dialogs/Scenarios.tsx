import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asked, href, t } from "../boot";
import type { Question } from "../socket";
import type { Reply, File as TextFile } from "../wire";
import { Dialog, type DialogProps } from "./Dialog";
import { useManual } from "./manual";

/** The most that is sent at once, which leaves room for escapes within the limit on a message. */
const LARGEST = 480 * 1024;

interface PickerProps {
  label: string;
  onFiles: (files: TextFile[]) => void;
  onRefusal: (cause: string) => void;
}

function FilePicker({ label, onFiles, onRefusal }: PickerProps): JSX.Element {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const chosen = [...(input.files ?? [])];
    if (chosen.reduce((sum, file) => sum + file.size, 0) > LARGEST) onRefusal(t("scenarios.too-big", { max: LARGEST / 1024 }));
    else if (chosen.length)
      onFiles(await Promise.all(chosen.map(async (file) => ({ name: file.name, content: await file.text() }))));
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" multiple onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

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

/** Where a run comes from: the gallery, a scenario file, or a real system's configuration. */
export default function Scenarios({ player, onClose }: DialogProps): JSX.Element {
  const { manual, problem } = useManual(player);
  const [pasted, setPasted] = useState("");
  const [reply, setReply] = useState<Reply>();
  const protocols = player.clusters.map((cluster) => cluster.setup.protocol);
  const distinct =
    manual?.clusters
      .map((described, i) => ({ ...described, protocol: protocols[i] }))
      .filter(({ protocol }, i) => protocols.indexOf(protocol ?? "") === i) ?? [];
  const importer = distinct.find((described) => described.import);

  const load = async (question: Question): Promise<void> => {
    if (new Blob([pasted]).size > LARGEST) return setReply({ id: 0, error: t("scenarios.too-big", { max: LARGEST / 1024 }) });
    const answer = await player.ask(question);
    setReply(answer);
    if (!answer.link) return;
    await player.open(answer.link);
    if (!answer.assumed && !answer.ignored) onClose();
  };
  if (reply?.link && (reply.assumed || reply.ignored)) {
    return (
      <Dialog
        title={t("import.done")}
        onClose={onClose}
        footer={
          <>
            <a class="button" href={href("/experiments/deployment", { run: reply.link })}>
              {t("import.report")}
            </a>
            <button type="button" class="primary" onClick={onClose}>
              {t("import.go")}
            </button>
          </>
        }
      >
        <Notes title={t("import.assumed")} notes={reply.assumed} />
        <Notes title={t("import.ignored")} notes={reply.ignored} />
      </Dialog>
    );
  }
  const refuse = (error: string): void => setReply({ id: 0, error });
  const text = [{ name: t("scenarios.pasted"), content: pasted }];
  return (
    <Dialog title={t("tool.scenarios")} onClose={onClose} error={problem ?? reply?.error}>
      <details class="own" open={asked.has("import") || undefined}>
        <summary>{t(importer ? "scenarios.own-or-import" : "scenarios.own")}</summary>
        {importer && (
          <p>
            {importer.import} {t("import.private")}
          </p>
        )}
        <textarea
          aria-label={t("scenarios.paste")}
          placeholder={t("scenarios.paste")}
          rows={5}
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <div class="buttons">
          <button type="button" disabled={!pasted} onClick={() => load({ op: "files", files: text })}>
            {t("scenarios.open-pasted")}
          </button>
          <FilePicker onRefusal={refuse} label={t("scenarios.open-file")} onFiles={(files) => load({ op: "files", files })} />
          {importer && (
            <button
              type="button"
              disabled={!pasted}
              onClick={() => load({ op: "import", protocol: importer.protocol, files: text })}
            >
              {t("import.pasted")}
            </button>
          )}
          {importer && (
            <FilePicker
              onRefusal={refuse}
              label={t("import.files")}
              onFiles={(files) => load({ op: "import", protocol: importer.protocol, files })}
            />
          )}
        </div>
      </details>
      {distinct.map(({ protocol, gallery }) => (
        <div key={protocol} class="gallery">
          {gallery.map(({ slug, title, about }) => (
            <button key={slug} type="button" data-scenario={slug} onClick={() => load({ op: "ready", protocol, slug })}>
              <strong>{title}</strong>
              <span>{about}</span>
            </button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
