import type { JSX } from "preact";
import { moment, t } from "../boot";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { knows, viewerOf } from "../stage/eyes";
import { Stage } from "../stage/Stage";
import type { Target } from "../stage/target";
import { plain, Sentence, toneClass } from "../text";
import type { Event, Gate } from "../wire";
import { Scoreboard } from "./Scoreboard";
import { StateTable } from "./StateTable";

/** How far back the headline is looked for. */
const RECENT = 400;

/** The latest event worth a headline, and the finding or lesser event that goes with it. */
function headlineOf(cluster: Cluster, viewer?: number): { main?: Event; finding?: Event; minor?: Event } {
  const recent = cluster.events.slice(Math.max(0, cluster.past - RECENT), cluster.past).filter((event) => knows(viewer, event));
  const last = recent.findLast((event) => event.major || viewer !== undefined);
  if (last?.evidence) {
    const cause = recent.findLast((event) => event.major && !event.evidence && event.at === last.at);
    return { main: cause, finding: last };
  }
  const newest = recent.at(-1);
  return { main: last, minor: newest !== last && newest?.source === "node" ? newest : undefined };
}

function Gates({ gates }: { gates: Gate[] }): JSX.Element {
  return (
    <ol class="gates">
      {gates.map((gate) => (
        <li key={gate.title} class={gate.state} data-gate={gate.state}>
          <small>
            {gate.title} <span class="unseen">{t(`gate.${gate.state}`)}</span>
          </small>
          <strong>{plain(gate.value)}</strong>
          <span title={plain(gate.note)}>{plain(gate.note)}</span>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  player: Player;
  cluster: Cluster;
  selected?: number;
  onTarget: (target?: Target) => void;
}

export function ClusterCard({ player, cluster, selected, onTarget }: Props): JSX.Element {
  const { picture, setup } = cluster;
  const viewer = viewerOf(player, cluster);
  const showsEverything = viewer === undefined;
  const { main, finding, minor } = headlineOf(cluster, viewer);
  const aside = finding && main ? finding.text : (showsEverything && picture.waiting) || minor?.text || "";
  const compared = player.clusters.length > 1;
  const next = showsEverything ? player.nextCommand(cluster) : undefined;
  return (
    <section class="card cluster" data-protocol={setup.protocol}>
      <header>
        <h2>{cluster.title}</h2>
        {next !== undefined && (
          <p class="pill coming" data-coming>
            {t("coming.next", { time: moment(next) })}
          </p>
        )}
        {showsEverything ? (
          picture.verdicts.map((verdict, i) => (
            <span key={i} class={`pill ${toneClass(verdict.tone)}`} data-verdict={verdict.tone}>
              {plain(verdict.text)}
            </span>
          ))
        ) : (
          <button type="button" class="pill tone-elect" onClick={() => player.setView({ focus: "" }, false)}>
            {t("eyes.leave", { name: cluster.name(viewer) })}
          </button>
        )}
      </header>
      {picture.rules.broken.map((rule) => (
        <p key={rule} class="broken">
          {rule}
        </p>
      ))}
      {showsEverything && picture.gates.length > 0 && <Gates gates={picture.gates} />}
      <Stage
        player={player}
        cluster={cluster}
        selected={selected}
        evidence={finding?.evidence?.nodes ?? []}
        onTarget={onTarget}
      />
      <div class="narration">
        <p class={main || !finding ? "headline" : "headline tone-bad"} aria-live="polite">
          <Sentence
            text={
              (main ?? finding)?.text ?? (showsEverything ? setup.summary : t("eyes.nothing", { name: cluster.name(viewer) }))
            }
          />
        </p>
        <p class={finding ? "aside-line tone-bad" : "aside-line"} aria-live={finding ? "polite" : "off"}>
          <Sentence text={aside} />
        </p>
      </div>
      {compared && showsEverything && <Scoreboard score={picture.score} />}
      <StateTable player={player} cluster={cluster} viewer={viewer} />
    </section>
  );
}
