import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { duration, t } from "../boot";
import { useTick } from "../hooks";
import { IconButton } from "../icons";
import type { Player } from "../run/player";
import { acts, moveCommands } from "../stage/gestures";
import type { Target } from "../stage/target";
import { Sentence } from "../text";
import type { Gauge } from "../wire";
import { focusLab, keepFocusIn } from "./focus";

const MARGIN = 8;
const DRIFTS = [-50, -10, 0, 10, 50];

interface Props<T = Target> {
  player: Player;
  target: T;
  onClose: () => void;
}

type Aimed<Kind> = Props<Extract<Target, { kind: Kind }>>;

interface CommandProps extends Props {
  command: string | string[];
  children: ComponentChildren;
}

function Command({ player, target, onClose, command, children }: CommandProps): JSX.Element | null {
  if (![command].flat().every((each) => player.allows(each))) return null;
  const run = (): void => {
    onClose();
    // A message exists only in the cluster where it was clicked.
    const own = { command: String(command), cluster: target.cluster.index + 1 };
    player.act(...(target.kind === "message" ? [own] : acts(player, target.cluster, [command].flat())));
  };
  return (
    <button type="button" onClick={run}>
      {children}
    </button>
  );
}

function Countdown({ player, gauge }: { player: Player; gauge: () => Gauge | undefined }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useTick(player, () => {
    const now = gauge();
    const [name, value] = row.current?.children ?? [];
    if (!row.current || !name || !value) return;
    row.current.hidden = !now;
    name.textContent = now?.label ?? "";
    value.textContent = now ? duration(Math.max(0, now.to - player.time) * (now.rate ?? 1)) : "";
  });
  return (
    <div ref={row}>
      <dt />
      <dd />
    </div>
  );
}

function LinkCommands(props: Props & { ends: [number, number] }): JSX.Element {
  const { cluster } = props.target;
  const [a, b] = props.ends.map((id) => cluster.name(id)) as [string, string];
  const cut = cluster.picture.cuts.some(({ from, to }) => props.ends.includes(from) && props.ends.includes(to));
  return (
    <div class="buttons">
      <Command {...props} command={`cut ${a} ${b}`}>
        {t("link.cut")}
      </Command>
      <Command {...props} command={`cut ${a} -> ${b}`}>
        {t("link.cut-one-way", { from: a, to: b })}
      </Command>
      <Command {...props} command={`cut ${b} -> ${a}`}>
        {t("link.cut-one-way", { from: b, to: a })}
      </Command>
      {cut && (
        <Command {...props} command={`mend ${a} ${b}`}>
          {t("link.mend")}
        </Command>
      )}
    </div>
  );
}

function NodeMenu(props: Aimed<"node">): JSX.Element {
  const { player, target, onClose } = props;
  const { cluster, node: id } = target;
  const [other, setOther] = useState(-1);
  const name = cluster.name(id);
  const [node, spec] = [cluster.picture.nodes[id], cluster.setup.nodes[id]];
  const facts = cluster.picture.focus?.node === id ? cluster.picture.focus.facts : [];
  const sides = cluster.picture.sides.map((side) => side.nodes);
  const own = sides.find((side) => side.includes(id)) ?? [];
  const verbs = node?.dead ? ["restart"] : ["kill", node?.paused ? "resume" : "pause", ...(spec?.verbs ?? [])];
  const look = (): void => {
    player.setView({ focus: name }, true);
    onClose();
  };
  return (
    <>
      <h2>
        {name} <small>{node?.dead ? t("node.down") : cluster.setup.roles[node?.role ?? 0]?.label}</small>
      </h2>
      <div class="buttons">
        {verbs.map((verb) => (
          <Command {...props} key={verb} command={`${verb} ${name}`}>
            {t(`verb.${verb}`)}
          </Command>
        ))}
        {own.length > 1 && (
          <Command {...props} command={player.allows("partition") ? moveCommands(cluster, id, -1) : `isolate ${name}`}>
            {t("node.cut-off")}
          </Command>
        )}
        {sides.map(
          (side, i) =>
            side !== own &&
            i < 6 && (
              <Command {...props} key={i} command={moveCommands(cluster, id, i)}>
                {t("node.join", { name: cluster.name(side[0] ?? 0) })}
              </Command>
            ),
        )}
        {spec?.host && (
          <Command {...props} command={`kill ${spec.host}`}>
            {t("node.kill-host", { host: spec.host })}
          </Command>
        )}
        {spec?.host && (
          <Command {...props} command={`isolate ${spec.host}`}>
            {t("node.isolate-host", { host: spec.host })}
          </Command>
        )}
        {!node?.dead && (
          <button type="button" onClick={look}>
            {t("node.eyes")}
          </button>
        )}
      </div>
      <div class="choices">
        <label hidden={!player.allows("drift")}>
          {t("node.clock")}
          <select
            value={Math.round((node?.drift ?? 0) * 100)}
            onChange={(event) => player.act(...acts(player, cluster, [`drift ${name} ${event.currentTarget.value}%`]))}
          >
            {DRIFTS.map((n) => (
              <option key={n} value={n}>
                {n ? t(n > 0 ? "node.fast" : "node.slow", { n: Math.abs(n) }) : t("node.true-time")}
              </option>
            ))}
          </select>
        </label>
        <label hidden={!player.allows("cut") && !player.allows("mend")}>
          {t("node.link-to")}
          <select value={other} onChange={(event) => setOther(Number(event.currentTarget.value))}>
            <option value={-1}>…</option>
            {own.map(
              (peer) =>
                peer !== id && (
                  <option key={peer} value={peer}>
                    {cluster.name(peer)}
                  </option>
                ),
            )}
          </select>
        </label>
      </div>
      {other >= 0 && <LinkCommands {...props} ends={[id, other]} />}
      <dl>
        {facts.map(([fact, value]) => (
          <div key={fact}>
            <dt>
              <Sentence text={fact} />
            </dt>
            <dd>
              <Sentence text={value} />
            </dd>
          </div>
        ))}
        <Countdown player={player} gauge={() => cluster.timers[id]?.ring} />
        <Countdown player={player} gauge={() => cluster.timers[id]?.bar} />
      </dl>
    </>
  );
}

function MessageMenu(props: Aimed<"message">): JSX.Element {
  const { cluster, flight } = props.target;
  const kind = cluster.setup.messages[flight.kind];
  const [from, to] = [cluster.name(flight.from), cluster.name(flight.to)];
  const which = `${from} -> ${to} ${kind?.name}`;
  // About one and about six seconds of watching.
  const delays = [1, 6].map((seconds) => seconds * cluster.setup.cruise);
  return (
    <>
      <h2>
        {kind?.name} <small>{`${from} → ${to}`}</small>
      </h2>
      <blockquote>
        <Sentence text={flight.says} />
      </blockquote>
      <p>{kind?.help}</p>
      {flight.landing === 1 || flight.arrives <= props.player.time ? (
        <p>{t(flight.landing ? "message.lost" : "message.arrived")}</p>
      ) : (
        <div class="buttons">
          <Command {...props} command={`drop ${which}`}>
            {t("message.drop")}
          </Command>
          {delays.map((by) => (
            <Command {...props} key={by} command={`delay ${which} ${by}us`}>
              {t("message.delay", { time: duration(by) })}
            </Command>
          ))}
        </div>
      )}
    </>
  );
}

/** What can be read of, and done to, the thing that was clicked. */
export function Popover({ player, target, onClose }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popover = root.current;
    if (!popover) return;
    const opener = document.activeElement as HTMLElement | null;
    const byKeyboard = opener?.matches(":focus-visible");
    popover.focus({ preventScroll: true });
    const outside = (event: PointerEvent): unknown => (event.target as Element).closest(".popover, .stage") || onClose();
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") onClose();
      if (event.key === "Tab") keepFocusIn(popover, event);
    };
    addEventListener("pointerdown", outside);
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("pointerdown", outside);
      removeEventListener("keydown", onKey);
      if (byKeyboard) opener?.focus({ preventScroll: true });
      else focusLab(opener);
    };
  }, [target]);
  useLayoutEffect(() => {
    if (!root.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = root.current;
    const right = target.at.x + target.clear;
    const left = right + width + MARGIN < innerWidth ? right : target.at.x - target.clear - width;
    style.setProperty("--left", `${Math.max(MARGIN, left)}px`);
    style.setProperty("--top", `${Math.max(MARGIN, Math.min(target.at.y - 40, innerHeight - height - MARGIN))}px`);
  });
  const props = { player, onClose };
  return (
    <div class="popover" ref={root} role="dialog" aria-label={t(`popover.${target.kind}`)} tabindex={-1}>
      <IconButton icon="close" class="close" label={t("close")} onClick={onClose} />
      {target.kind === "node" && <NodeMenu {...props} key={target.node} target={target} />}
      {target.kind === "message" && <MessageMenu {...props} target={target} />}
      {target.kind === "link" && (
        <>
          <h2>{t("link.title", { a: target.cluster.name(target.ends[0]), b: target.cluster.name(target.ends[1]) })}</h2>
          <LinkCommands {...props} target={target} ends={target.ends} />
        </>
      )}
    </div>
  );
}
