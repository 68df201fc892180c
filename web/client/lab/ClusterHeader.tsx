import type { JSX } from "preact";
import { moment, t } from "../boot";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { plain, toneClass } from "../text";
import { releaseFocus } from "./focus";
import { shows } from "./show";

const HINT = matchMedia("(pointer: coarse)").matches ? "stage.hint-touch" : "stage.hint";

interface Props {
  player: Player;
  cluster: Cluster;
  viewer?: number;
  /** When the run's next command is due. */
  next?: number;
  logs: boolean;
  onLogs: (logs: boolean) => void;
}

/** The line above the stage: the choice of view, the cluster's name and the verdicts. */
export function ClusterHeader({ player, cluster, viewer, next, logs, onLogs }: Props): JSX.Element {
  const { picture } = cluster;
  const untouched = player.ownFrom === undefined;
  const hinted = untouched && !logs && player.clusters.length === 1 && shows(player, "partition") && player.allows("partition");
  return (
    <header>
      <h2>{cluster.title}</h2>
      {cluster.setup.logs && shows(player, "logs") && (
        <div class="tabs views" onClickCapture={releaseFocus}>
          {["cluster", "logs"].map((name, i) => (
            <button key={name} type="button" data-view={name} aria-pressed={logs === !!i} onClick={() => onLogs(!!i)}>
              {t(`view.${name}`)}
            </button>
          ))}
        </div>
      )}
      <p class="hint">{hinted && <span>{t(HINT)}</span>}</p>
      {next !== undefined && (
        <p class="pill coming" data-coming>
          {t("coming.next", { time: moment(next) })}
        </p>
      )}
      {viewer === undefined ? (
        shows(player, "verdicts") &&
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
  );
}
