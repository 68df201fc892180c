import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { moment, t } from "../boot";
import { useManual } from "../dialogs/manual";
import { plain } from "../text";
import type { PaneProps } from "./Aside";

const MOST_LINES = 200;
/** Stands for the command language, in place of one node's console. */
const CLUSTER = -1;

/** The command language, and each node's own log and console where it has them. */
export default function Console({ player, cluster }: PaneProps): JSX.Element {
  const consoles = cluster.setup.nodes.flatMap((node, id) => (node.questions.length ? [id] : []));
  const [node, setNode] = useState(CLUSTER);
  const [input, setInput] = useState("");
  const typed = useRef({ lines: [] as string[], at: 0 });
  const screen = useRef<HTMLPreElement>(null);
  const examples = useId();
  const usage = useManual(player)?.usage ?? [];
  const questions = cluster.setup.nodes[node]?.questions;
  const lines = cluster.events
    .slice(0, cluster.past)
    .filter((event) =>
      node === CLUSTER
        ? event.source === "command" || event.source === "console"
        : event.node === node && (event.log || event.source !== "node"),
    )
    .slice(-MOST_LINES)
    .map((event) => event.log ?? `${moment(event.at)}  ${plain(event.text)}`);
  useLayoutEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [lines.length, lines.at(-1), node]);

  const send = async (line: string): Promise<void> => {
    typed.current = { lines: [...typed.current.lines, line], at: typed.current.lines.length + 1 };
    // A question that only a node could answer goes to the first that can.
    const verb = (text: string): string | undefined => text.trim().toLowerCase().split(/\s/)[0];
    const starts = (others: string[] = []): boolean => others.some((other) => verb(other) === verb(line));
    const able = cluster.setup.nodes.findIndex((each) => starts(each.questions));
    const to = node === CLUSTER && able >= 0 && !starts(usage) ? able : node;
    setNode(to);
    const reply = await player.act(
      to === CLUSTER ? line : { command: `ask ${cluster.name(to)} ${line}`, cluster: cluster.index + 1 },
    );
    if (!reply.error) setInput((now) => (now === line ? "" : now));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const history = typed.current;
    if (event.key === "Enter" && !event.isComposing && input.trim()) send(input);
    if (event.key !== "ArrowUp" || !history.at) return;
    event.preventDefault();
    setInput(history.lines[--history.at] ?? "");
  };
  return (
    <div class="pane split">
      {consoles.length > 0 && (
        <select aria-label={t("console.whose")} value={node} onChange={(event) => setNode(Number(event.currentTarget.value))}>
          <option value={CLUSTER}>{t("console.cluster")}</option>
          {consoles.map((id) => (
            <option key={id} value={id}>
              {t("console.node", { name: cluster.name(id) })}
            </option>
          ))}
        </select>
      )}
      <pre class="terminal" ref={screen} role="log" tabindex={0} aria-label={t("pane.console")}>
        <span>{`${t("console.try")}\n${(questions ?? usage).map((line) => `  ${line}\n`).join("")}\n`}</span>
        {lines.join("\n")}
      </pre>
      <input
        class="prompt"
        list={examples}
        aria-label={t("console.input")}
        placeholder={questions?.[0] ?? "kill leader"}
        autocapitalize="off"
        spellcheck={false}
        value={input}
        onInput={(event) => setInput(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <datalist id={examples}>
        {questions?.map((question) => (
          <option key={question} value={question} />
        ))}
      </datalist>
    </div>
  );
}
