import type { JSX } from "preact";
import { duration, t } from "../boot";
import { references } from "../on-demand";
import { Fields } from "../story/Fields";
import { Command, type MenuProps } from "./Command";

export function MessageMenu(props: MenuProps<"message">): JSX.Element {
  const { cluster, flight } = props.target;
  const kind = cluster.setup.messages[flight.kind];
  const [from, to] = [cluster.name(flight.from), cluster.name(flight.to)];
  const which = `${from} -> ${to} ${kind?.name}`;
  // At the usual speed, these delays take about one second and about six seconds to watch.
  const delays = [1, 6].map((seconds) => seconds * cluster.setup.cruise);
  return (
    <>
      <h2>
        {kind?.name} <small>{`${from} → ${to}`}</small>
      </h2>
      <Fields {...props} key={flight.id} />
      <p>{references[props.target.cluster.setup.protocol]?.messages[kind?.name ?? ""]}</p>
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
