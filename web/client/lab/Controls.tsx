import type { JSX } from "preact";
import { boot, href, t } from "../boot";
import type { Player } from "../run/player";
import { releaseFocus } from "./focus";

/** The main buttons: each one's key, command and name. */
export const FAULTS: [key: string, command: string, name: string][] = [
  ["k", "kill leader", "kill"],
  ["p", "partition", "partition"],
  ["h", "heal", "heal"],
  ["w", "write", "write"],
  ["r", "restart", "restart"],
];

/** Carries out a main button's command. Restart is for every dead node. */
export function strike(player: Player, command: string): void {
  const dead = player.clusters
    .filter((cluster) => cluster.picture.nodes.some((node) => node.dead))
    .map((cluster) => ({ command, cluster: cluster.index + 1 }));
  if (command !== "restart") player.act(command);
  else if (dead.length) player.act(...dead);
}

export function Faults({ player }: { player: Player }): JSX.Element {
  const kills = new Set(player.clusters.map((cluster) => cluster.setup.kill));
  // Through one node's eyes, even a button must not give a crash away.
  const anyDead = player.eyes || player.clusters.some((cluster) => cluster.picture.nodes.some((node) => node.dead));
  return (
    <div class="faults" onClickCapture={releaseFocus}>
      {FAULTS.filter(([, command]) => player.allows(command)).map(([key, command, name]) => (
        <button
          key={key}
          type="button"
          class={name === "kill" ? "primary" : ""}
          aria-keyshortcuts={key}
          data-repeats={name === "write" || undefined}
          disabled={name === "restart" && !anyDead}
          onClick={() => strike(player, command)}
        >
          {name === "kill" && kills.size === 1 ? [...kills][0] : t(`fault.${name}`)}
        </button>
      ))}
    </div>
  );
}

/** Links to each protocol's lab. With inPlace they change this figure instead. */
export function ProtocolTabs({ player, inPlace }: { player: Player; inPlace: boolean }): JSX.Element {
  const current = player.clusters[0]?.setup.protocol;
  const change = async (event: MouseEvent, protocol: string): Promise<void> => {
    event.preventDefault();
    if (protocol === current) return;
    const { link } = await player.ask({ op: "redesign", designs: [{ from: 1, protocol }] });
    if (link) player.open(link);
  };
  return (
    <nav class="tabs" aria-label={t("tabs.protocols")}>
      {boot.protocols.map(([name, title]) => (
        <a
          key={name}
          href={href(`/lab/${name}`)}
          aria-current={name === current ? "page" : undefined}
          onClick={inPlace ? (event) => change(event, name) : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}

/** Plays the run's clusters again from the start, without its commands. */
export async function startAfresh(player: Player): Promise<void> {
  const { link } = await player.ask({ op: "redesign", designs: player.designs });
  if (link) player.open(link);
}
