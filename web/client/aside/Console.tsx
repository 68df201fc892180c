import type { JSX } from "preact";
import { useId, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { t } from "../boot";
import { useManual } from "../dialogs/manual";
import type { Player } from "../run/player";
import type { PaneProps } from "./pane";
import { CLUSTER, recipientOf, withSameVerb } from "./prompt";
import { type Line, lineOf, remark, transcript } from "./transcript";

/** Stands for the command language too, with each command going to every cluster of a comparison. */
const EVERY_CLUSTER = -2;

const HELP = /^(?:help|[?？]|帮助)(?:\s+(.+))?$/i;

/**
 * A goal may wait for a question, and is judged from the run, so beside a goal the run keeps even a
 * question that only reads. A challenge that has been rewound does not, since it would be a move in the past.
 */
function keepsQuestions(player: Player): boolean {
  if (!document.querySelector("[data-task]")) return false;
  return !player.verbs || (player.allows("ask") && player.time >= player.reached);
}

function listing(heading: string, lines: string[]): string {
  return lines.length ? `${t(heading)}\n${lines.map((line) => `  ${line}\n`).join("")}` : "";
}

/** The command language, and each node's own log and console where it has them. */
export default function Console({ player, cluster }: PaneProps): JSX.Element {
  const [chosen, choose] = useState(CLUSTER);
  const [input, setInput] = useState("");
  const [, redraw] = useReducer<number, void>((n) => n + 1, 0);
  const typed = useRef({ lines: [] as string[], at: 0 });
  const sending = useRef("");
  const screen = useRef<HTMLPreElement>(null);
  const prompt = useRef<HTMLInputElement>(null);
  const examples = useId();
  const { manual, problem } = useManual(player);
  const { nodes } = cluster.setup;
  const node = Math.max(chosen, CLUSTER);
  const compared = player.clusters.length > 1;
  const consoles = nodes.flatMap(({ questions }, id) => (questions.length ? [id] : []));
  const usage = manual?.usage ?? [];
  const questions = nodes[node]?.questions ?? [...new Set(nodes.flatMap((each) => each.questions))];
  const lines = transcript(cluster, node, player.time);
  useLayoutEffect(() => {
    screen.current?.scrollTo(0, lines.length || problem ? screen.current.scrollHeight : 0);
  }, [lines.length, lines.at(-1)?.text, node, usage.length, problem]);

  /** What can be typed here, or the part of it that is about a topic. */
  const help = (topic = ""): string => {
    const about = (all: string[]): string[] => (topic ? withSameVerb(all, topic) : all);
    if (node !== CLUSTER) return listing("console.try", about(questions));
    return listing("console.try", about(usage)) + listing("console.try-node", about(questions));
  };
  const print = (line: Line, at = Math.floor(player.time), answeredBy = node): void => {
    remark(cluster, at, [node, answeredBy], line);
    redraw();
  };

  /** Carries out a line, and returns its refusal if it got one. */
  const execute = async (line: string): Promise<string | undefined> => {
    const wantsHelp = HELP.exec(line);
    if (wantsHelp) {
      print({ text: `> ${line}\n${(help(wantsHelp[1]) || help()).trimEnd()}`, kind: "help" });
      return;
    }
    const to = recipientOf(cluster, node, line, usage);
    const act = {
      command: to === CLUSTER ? line : `ask ${cluster.name(to)} ${line}`,
      cluster: chosen === EVERY_CLUSTER && to === CLUSTER ? 0 : cluster.index + 1,
    };
    if (/^ask\s/i.test(act.command) && !keepsQuestions(player)) {
      const { answers, error } = await player.askConsoles(act);
      for (const answer of answers ?? []) print(lineOf(answer), answer.at, answer.node);
      if (answers || error) return error;
    }
    return (await player.act(act)).error;
  };
  const send = async (): Promise<void> => {
    const line = input.trim();
    if (!line || line === sending.current) return;
    typed.current = { lines: [...typed.current.lines, line], at: typed.current.lines.length + 1 };
    sending.current = line;
    player.showToast();
    const refusal = await execute(line);
    sending.current = "";
    if (refusal) print({ text: `> ${line}\n${refusal}`, kind: "refusal" });
    else setInput((now) => (now.trim() === line ? "" : now));
  };
  const browseHistory = (event: KeyboardEvent): void => {
    const history = typed.current;
    const at = history.at + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0);
    if (at === history.at || at < 0 || at > history.lines.length || event.isComposing) return;
    event.preventDefault();
    history.at = at;
    setInput(history.lines[at] ?? "");
  };
  return (
    <div class="pane split">
      {(consoles.length > 0 || compared) && (
        <select aria-label={t("console.whose")} value={chosen} onChange={(event) => choose(Number(event.currentTarget.value))}>
          <option value={CLUSTER}>{t(compared ? "console.this-cluster" : "console.cluster")}</option>
          {compared && <option value={EVERY_CLUSTER}>{t("console.every-cluster")}</option>}
          {consoles.map((id) => (
            <option key={id} value={id}>
              {t("console.node", { name: cluster.name(id) })}
            </option>
          ))}
        </select>
      )}
      <pre class="terminal" ref={screen} role="log" tabindex={0} aria-label={t("pane.console")}>
        <span class="help">{help()}</span>
        {lines.map(({ text, kind }, i) => (
          <span key={i} class={kind}>{`\n${text}`}</span>
        ))}
        {problem && <span class="refusal">{`\n${problem}`}</span>}
      </pre>
      <form
        class="filters"
        onSubmit={(event) => {
          event.preventDefault();
          prompt.current?.focus();
          send();
        }}
      >
        <input
          class="prompt"
          ref={prompt}
          list={examples}
          aria-label={t("console.input")}
          placeholder={nodes[node]?.questions[0] ?? "kill leader"}
          autocapitalize="off"
          autocomplete="off"
          enterkeyhint="send"
          spellcheck={false}
          value={input}
          onInput={(event) => setInput(event.currentTarget.value)}
          onKeyDown={browseHistory}
        />
        <button type="submit">{t("console.send")}</button>
      </form>
      <datalist id={examples}>
        {nodes[node]?.questions.map((question) => (
          <option key={question} value={question} />
        ))}
      </datalist>
    </div>
  );
}
