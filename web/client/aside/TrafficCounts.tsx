import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../boot";
import { useSlowTick } from "../hooks";
import type { KindTraffic, Reply, Traffic, TrafficRequest } from "../wire";
import type { PaneProps } from "./pane";

/** How often the counts follow a run that is playing, in milliseconds. */
const REFRESH = 1000;

/** A typed number of milliseconds, in microseconds. It is undefined for an empty box, and NaN for anything else. */
function parseMoment(typed: string): number | undefined {
  const plain = typed.normalize("NFKC").trim();
  if (!plain) return undefined;
  const [, number, unit] = /^(\d{1,9}(?:\.\d*)?)\s*(ms|s)?$/.exec(plain) ?? [];
  return Math.round(Number(number) * (unit === "s" ? 1e6 : 1e3));
}

function milliseconds(time: number): number {
  return Number((time / 1e3).toFixed(2));
}

function verdictOf({ finished, finish }: Traffic): string {
  if (!finished) return t("network.unfinished");
  return finish ? t("network.finish", { n: milliseconds(finish) }) : t("network.quiet");
}

function Row({ name, sent, routine }: KindTraffic): JSX.Element {
  return (
    <tr>
      <td>{name}</td>
      <td>{sent}</td>
      <td>{sent - routine}</td>
    </tr>
  );
}

/** The messages of each kind in a stretch of the run, which is from the last command until now unless another is typed. */
export function TrafficCounts({ player, cluster }: Omit<PaneProps, "onTarget">): JSX.Element {
  const [typedFrom, setTypedFrom] = useState("");
  const [typedTo, setTypedTo] = useState("");
  const [now, setNow] = useState(Math.floor(player.time));
  const [answer, setAnswer] = useState<{ asked: string; reply: Reply }>();
  const asking = useRef(false);
  useSlowTick(player, REFRESH, () => setNow(Math.floor(player.time)));

  const from = parseMoment(typedFrom);
  const to = parseMoment(typedTo) ?? now;
  const valid = !Number.isNaN(from) && !Number.isNaN(to);
  // The stretch ends where the viewer has got to, so that it gives nothing away.
  const request: TrafficRequest = {
    cluster: cluster.index + 1,
    from,
    to: Math.min(to, Math.max(now, Math.floor(player.reached))),
  };
  const wanted = JSON.stringify([player.link, request]);
  // One request is under way at a time. Its answer redraws this, which asks again if the stretch has moved.
  useEffect(() => {
    if (!valid || asking.current || answer?.asked === wanted) return;
    asking.current = true;
    player.ask({ op: "traffic", traffic: request }).then((reply) => {
      asking.current = false;
      setAnswer({ asked: wanted, reply });
    });
  });

  const box = (label: string, placeholder: string, value: string, setValue: (typed: string) => void): JSX.Element => (
    <label>
      {label}
      <input
        inputMode="decimal"
        placeholder={placeholder}
        value={value}
        onInput={(event) => setValue(event.currentTarget.value)}
      />
    </label>
  );
  const traffic = valid ? answer?.reply.traffic : undefined;
  const problem = valid ? answer?.reply.error : t("network.bad-time");
  return (
    <section class="traffic">
      <h3>{t("network.sent")}</h3>
      <div>
        {box(t("network.from"), t("network.last-command"), typedFrom, setTypedFrom)}
        {box(t("network.to"), t("network.now"), typedTo, setTypedTo)}
      </div>
      {problem && <p role="status">{problem}</p>}
      {traffic && (
        <>
          <table>
            <thead>
              <tr>
                <th>{t("network.stretch", { from: milliseconds(traffic.from), to: milliseconds(traffic.to) })}</th>
                <th>{t("network.all")}</th>
                <th>{t("network.not-routine")}</th>
              </tr>
            </thead>
            <tbody>
              {traffic.kinds.map((kind) => (
                <Row key={kind.name} {...kind} />
              ))}
              <Row {...traffic.total} name={t("network.total")} />
            </tbody>
          </table>
          <p>{verdictOf(traffic)}</p>
        </>
      )}
    </section>
  );
}
