import type { JSX } from "preact";
import { boot, href, t } from "../boot";
import type { Player } from "../run/player";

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
