import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../boot";
import { type Size, useSize, useTick } from "../hooks";
import { shows } from "../lab/show";
import { useTables } from "../lab/tables";
import { useWatchOnTick } from "../lab/watch";
import { type Loader, useLazy } from "../lazy";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import type { Target } from "../stage/target";
import { chipClass, toneClass } from "../text";
import type { Log, LogPointer, Logs as LogRows } from "../wire";
import { type Column, columnsOf } from "./columns";
import type { StudyProps, Topic } from "./Study";

const loadStudy: Loader<StudyProps> = () => import("./Study");

/** The grid has room for at least so many indexes, so that its cells keep their size while a log is short. */
const FEWEST_COLUMNS = 6;
/** The least and the most that a cell's side can be, in pixels, and the least that has room for a value. */
const SMALLEST = 19;
const LARGEST = 84;
const WITH_VALUES = 28;
/** The least height of a row that has room for a node's role under its name. */
const WITH_ROLES = 32;

/** The side of a cell with which the grid fills its box. The names and each pointer are as wide as a few cells. */
function cellSize({ width, height }: Size, rows: number, columns: number, pointers: number): number {
  const fitted = Math.min((width - 36 - 8 * pointers) / (columns + 1.6 + pointers), (height - 8) / (rows * 1.2 + 0.9));
  return Math.floor(Math.max(SMALLEST, Math.min(LARGEST, fitted)));
}

/** Through one node's eyes, only its own log and pointers are known. */
function isKnown(viewer: number | undefined, owner: number): boolean {
  return viewer === undefined || owner === viewer;
}

function Cell({ log, column, pointer }: { log: Log; column: Column; pointer?: string }): JSX.Element {
  const { from, to, place } = column;
  const held = Math.min(to, log.last) - from + 1;
  const term = log.terms[place ?? -1];
  const committed = from <= log.commit;
  return (
    <td class={pointer && "pointed"} title={pointer} data-index={from}>
      {held > 0 && term === undefined && (
        <span class="left-out" title={t("logs.left-out", { n: held })}>
          +{held}
        </span>
      )}
      {term !== undefined && (
        <span class={`entry ${chipClass({ label: "", hue: term, hollow: !committed })}`}>
          <span class="unseen">{t("logs.term-of-entry")} </span>
          <b>{term}</b> <small>{log.values[place ?? -1]}</small>
          <span class="unseen"> {t(committed ? "logs.committed" : "logs.uncommitted")}</span>
        </span>
      )}
    </td>
  );
}

export interface LogsProps {
  player: Player;
  cluster: Cluster;
  viewer?: number;
  editable: boolean;
  onTarget: (target?: Target) => void;
}

interface SheetProps extends LogsProps {
  logs: LogRows;
}

interface RowProps extends Pick<SheetProps, "cluster" | "logs" | "onTarget"> {
  log: Log;
  columns: Column[];
  pointers: LogPointer[];
}

function Row({ cluster, logs, log, columns, pointers, onTarget }: RowProps): JSX.Element {
  const node = cluster.picture.nodes[log.node];
  const role = node?.dead ? undefined : cluster.setup.roles[node?.role ?? 0];
  const row = logs.rows.indexOf(log);
  const indexOf = (pointer: LogPointer): number => pointer.indexes[row] ?? -1;
  const pointerAt = ({ from, to }: Column): string | undefined =>
    pointers.find((pointer) => pointer.marked && indexOf(pointer) >= from && indexOf(pointer) <= to)?.name;
  const select = (event: MouseEvent): void => {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    onTarget({ kind: "node", cluster, node: log.node, at: { x: left + width / 2, y: top + height / 2 }, clear: width / 2 });
  };
  return (
    <tr class={toneClass(role?.tone)}>
      <th scope="row">
        <button type="button" data-node={cluster.name(log.node)} data-role={role?.name ?? "down"} onClick={select}>
          <b>{cluster.name(log.node)}</b>{" "}
          <small>
            <span>{node?.paused ? t("state.paused") : (role?.label ?? t("state.down"))}</span>{" "}
            <span>{t("logs.term", { term: log.term })}</span>
          </small>
        </button>
      </th>
      {columns.map((column) => (
        <Cell key={column.from} log={log} column={column} pointer={pointerAt(column)} />
      ))}
      {pointers.map((pointer, i) => (
        <td key={i} class="pointer">
          {indexOf(pointer) >= 0 && indexOf(pointer)}
        </td>
      ))}
    </tr>
  );
}

function Grid({ cluster, logs, viewer, onTarget, size }: SheetProps & { size: Size }): JSX.Element {
  const rows = logs.rows.filter((log) => isKnown(viewer, log.node));
  const pointers = logs.pointers.filter((pointer) => isKnown(viewer, pointer.leader));
  // A leader does not know the others' logs, but it does have its pointers into them.
  const listed = logs.rows.filter((log) => rows.includes(log) || pointers.length > 0);
  const last = Math.max(0, ...rows.map((log) => log.last));
  const columns = columnsOf(logs.indexes, last);
  // Empty columns follow: one at least, for the entry that comes next.
  do {
    const index = (columns.at(-1)?.to ?? 0) + 1;
    columns.push({ from: index, to: index });
  } while (columns.length < FEWEST_COLUMNS);
  const cell = cellSize(size, listed.length, columns.length, pointers.length);
  const rowHeight = Math.floor(Math.max(cell * 1.2, Math.min(cell * 1.2 + 16, (size.height - 40) / listed.length)));
  const rivals = pointers.some((pointer) => pointer.leader !== pointers[0]?.leader);
  return (
    <table
      data-narrow={cell < WITH_VALUES || undefined}
      data-low={rowHeight < WITH_ROLES || undefined}
      style={{ "--cell": `${cell}px`, "--row": `${rowHeight}px` }}
    >
      <caption class="unseen">{t("view.logs")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("logs.index")}</th>
          {columns.map(({ from, to }) => (
            <th key={from} scope="col" class={from < to ? "stretch" : undefined}>
              {from < to ? `${from}–\u200b${to}` : from}
            </th>
          ))}
          {pointers.map(({ name, leader }, i) => (
            <th key={i} scope="col" class="pointer">
              {rivals && <b>{cluster.name(leader)} </b>}
              {name.split(/(?=[A-Z])/).map((word) => (
                <span key={word}>{word}</span>
              ))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {listed.map((log, row) =>
          rows.includes(log) ? (
            <Row
              key={log.node}
              cluster={cluster}
              logs={logs}
              log={log}
              columns={columns}
              pointers={pointers}
              onTarget={onTarget}
            />
          ) : (
            <tr key={log.node}>
              <th scope="row">{cluster.name(log.node)}</th>
              <td class="unknown" colSpan={columns.length}>
                {t("logs.unknown", { name: cluster.name(viewer ?? -1) })}
              </td>
              {pointers.map((pointer, i) => (
                <td key={i} class="pointer">
                  {pointer.indexes[row]}
                </td>
              ))}
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

/** The grid, with its key and the questions that can be asked of it. */
function Sheet(props: SheetProps): JSX.Element {
  const { player, cluster, logs, viewer, onTarget } = props;
  const { nodes } = cluster.picture;
  const box = useRef<HTMLElement>(null);
  const size = useSize(box);
  const grid = useMemo(() => <Grid {...props} size={size} />, [logs, viewer, size, onTarget, ...nodes]);
  // Where the grid is too wide, the newest entries are those in sight.
  useLayoutEffect(() => box.current?.scrollTo({ left: box.current.scrollWidth }), [size.width]);
  const marked = logs.pointers.find((pointer) => pointer.marked && isKnown(viewer, pointer.leader));
  const known = logs.rows.filter((log) => isKnown(viewer, log.node));
  const shortened = known.some((log) => log.last > log.terms.length);
  const [topic, setTopic] = useState<Topic>();
  const Study = useLazy(topic && loadStudy);
  // The answers rest on every log, which no single node can see.
  const offersQuestions = viewer === undefined && shows(player, "tools");
  const editable = offersQuestions && props.editable;
  const topics: Topic["name"][] = editable ? ["win", "safe", "edit"] : ["win", "safe"];
  const editCell = (event: MouseEvent): void => {
    const cell = (event.target as Element).closest<HTMLElement>("[data-index]");
    const row = cell?.closest("tr")?.sectionRowIndex;
    if (editable && row !== undefined) setTopic({ name: "edit", place: { row, index: Number(cell?.dataset.index) } });
  };
  return (
    <>
      <div class="logs" data-logs data-editable={editable || undefined}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: a button below opens the same editor. */}
        <section ref={box} onClick={editCell} tabindex={0} aria-label={t("logs.of", { title: cluster.title })}>
          {grid}
        </section>
        <p>
          {t(known.some((log) => log.last > 0) ? "logs.key" : "logs.empty")}{" "}
          {marked && t("logs.key-pointer", { name: marked.name })} {shortened && t("logs.key-shortened")}
        </p>
        {offersQuestions && (
          <div class="logs-tools">
            {topics.map((name) => (
              <button key={name} type="button" onClick={() => setTopic({ name })}>
                {t(`logs.${name}`)}
              </button>
            ))}
          </div>
        )}
      </div>
      {topic && Study && (
        <Study player={player} cluster={cluster} topic={topic} editable={editable} onClose={() => setTopic(undefined)} />
      )}
    </>
  );
}

/** The nodes' logs, lined up by index. It takes the stage's place. */
export default function Logs(props: LogsProps): JSX.Element | null {
  const { player, cluster } = props;
  useTables(player, cluster, "logs");
  useWatchOnTick(player, () => [cluster.picture.logs]);
  // The stage forgets each message once it has landed, and is not there to do so.
  useTick(player, () => {
    for (const [id, flight] of cluster.flights) if (flight.arrives < player.time) cluster.flights.delete(id);
  });
  const { logs } = cluster.picture;
  return logs ? <Sheet {...props} logs={logs} /> : null;
}
