import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pageQuery, t } from "../boot";
import type { Question } from "../socket";
import type { Reply, File as TextFile } from "../wire";
import { Dialog, type DialogProps } from "./Dialog";
import { ImportActions, Imported } from "./Imported";
import { useManual } from "./manual";
import { Boxes, FilePicker, pastedFiles, sendable, tooBig, Uploads } from "./OwnFiles";

/** An import that succeeded, with the question that can be asked again for another master. */
interface Import {
  question: Question;
  reply: Reply;
}

/** Where a run comes from: the gallery, a scenario file, or a real system's configuration. */
export default function Scenarios({ player, onClose }: DialogProps): JSX.Element {
  const { manual, problem } = useManual(player);
  const [boxes, setBoxes] = useState([""]);
  const [refusedBoxes, setRefusedBoxes] = useState<string[]>();
  const [uploads, setUploads] = useState<TextFile[]>([]);
  const [error, setError] = useState<string>();
  const [imported, setImported] = useState<Import>();
  const [cameBack, setCameBack] = useState(false);
  const protocols = player.clusters.map((cluster) => cluster.setup.protocol);
  const distinct =
    manual?.clusters
      .map((described, i) => ({ ...described, protocol: protocols[i] }))
      .filter(({ protocol }, i) => protocols.indexOf(protocol ?? "") === i) ?? [];
  const importer = distinct.find((described) => described.import);

  /** Opens the run that a question leads to, and reports whether there was one. */
  const load = async (question: Question): Promise<boolean> => {
    const files = sendable(question.files ?? []);
    const reply: Reply = files ? await player.ask({ ...question, files }) : { id: 0, error: tooBig() };
    setError(reply.error);
    if (!reply.link) return false;
    await player.open(reply.link);
    if (reply.assumed) setImported({ question, reply });
    else onClose();
    return true;
  };
  const loadPasted = async (question: Question): Promise<void> => {
    const opened = await load(question);
    setRefusedBoxes(opened ? undefined : boxes);
  };
  const pasted = pastedFiles(boxes);
  const importOf = (files: TextFile[]): Question => ({ op: "import", protocol: importer?.protocol, files });
  // New files join the earlier ones, and the pasted text too unless that has just been refused.
  const upload = async (chosen: TextFile[]): Promise<void> => {
    const earlier = uploads.filter((old) => !chosen.some((file) => file.name === old.name && file.content === old.content));
    const files = [...earlier, ...chosen];
    const opened = await load(importOf(boxes === refusedBoxes ? files : [...pasted, ...files]));
    if (opened) setUploads(files);
  };
  const open = async (files: TextFile[]): Promise<void> => {
    if (await load({ op: "files", files })) setUploads(files);
  };

  if (imported) {
    const goBack = (): void => {
      setImported(undefined);
      setCameBack(true);
    };
    return (
      <Dialog
        title={t("import.done")}
        onClose={onClose}
        error={error}
        footer={<ImportActions link={imported.reply.link ?? ""} onClose={onClose} />}
      >
        <Imported reply={imported.reply} onMaster={(master) => load({ ...imported.question, master })} onBack={goBack} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("tool.scenarios")} onClose={onClose} error={problem ?? error}>
      <details class="own" open={pageQuery.has("import") || cameBack || undefined}>
        <summary>{t(importer ? "scenarios.own-or-import" : "scenarios.own")}</summary>
        {importer && (
          <p>
            {importer.import} {t("import.private")}
          </p>
        )}
        <Boxes boxes={boxes} onChange={setBoxes} />
        <Uploads files={uploads} onChange={setUploads} />
        {importer && (
          <div class="buttons">
            <button
              type="button"
              class="primary"
              disabled={pasted.length + uploads.length === 0}
              onClick={() => loadPasted(importOf([...pasted, ...uploads]))}
            >
              {t("import.pasted")}
            </button>
            <FilePicker onRefusal={setError} label={t("import.files")} onFiles={upload} />
            <button type="button" disabled={!boxes.at(-1)} onClick={() => setBoxes([...boxes, ""])}>
              {t("import.another")}
            </button>
          </div>
        )}
        <div class="buttons">
          <button type="button" disabled={pasted.length === 0} onClick={() => loadPasted({ op: "files", files: pasted })}>
            {t("scenarios.open-pasted")}
          </button>
          <FilePicker onRefusal={setError} label={t("scenarios.open-file")} onFiles={open} />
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
