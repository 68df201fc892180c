import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../boot";
import type { ReportCluster, ReportNode } from "../../wire";
import type { Question } from "../question";

interface Props {
  cluster: ReportCluster;
  nodes: ReportNode[];
  question: Question;
  /** The guess that the form settles. */
  guess?: string;
  onClose?: () => void;
}

/** Asks on which machine some nodes run. A refusal appears in place, and keeps what was typed. */
export function HostForm({ cluster, nodes, question, guess, onClose }: Props): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const list = useId();
  const hosts = new Set(cluster.nodes.map((node) => node.host).filter(Boolean));
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const typed = [...form.querySelectorAll("input")].filter((input) => input.value !== input.defaultValue);
    const host = typed.map((input) => `${input.dataset.of}=${input.value}`);
    const error = await question.correct({ host, answer: guess ? [guess] : [] });
    setRefusal(error);
    if (!error) onClose?.();
  };
  return (
    <form
      class="host-form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {nodes.map(({ name, host }) => (
        <label key={`${name}=${host}`}>
          <span>{t("report.hosts.of", { node: name })}</span>
          <input
            data-of={name}
            defaultValue={host}
            list={list}
            placeholder={t("report.hosts.own")}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
        </label>
      ))}
      <datalist id={list}>
        {[...hosts].map((host) => (
          <option key={host} value={host} />
        ))}
      </datalist>
      <div class="buttons">
        <button type="submit" class={onClose && "primary"}>
          {t("report.hosts.apply")}
        </button>
        {onClose && (
          <button type="button" onClick={onClose}>
            {t("report.hosts.cancel")}
          </button>
        )}
        {onClose && <span class="method">{t("report.hosts.help")}</span>}
      </div>
      <Refusal text={refusal} />
    </form>
  );
}

export function Refusal({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="rejected" role="alert">
      {text}
    </p>
  );
}
