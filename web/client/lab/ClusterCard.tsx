import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../boot";
import { usePlayer } from "../hooks";
import { type Loader, useLazy } from "../lazy";
import type { LogsProps } from "../logs/Logs";
import { onDemand } from "../on-demand";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { viewerOf } from "../stage/eyes";
import { Stage } from "../stage/Stage";
import type { Target } from "../stage/target";
import { plain } from "../text";
import type { Gate } from "../wire";
import { ClusterHeader } from "./ClusterHeader";
import { evidenceOf, Headline } from "./Headline";
import { Scoreboard } from "./Scoreboard";
import { StateTable } from "./StateTable";
import { shows } from "./show";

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

const loadLogs: Loader<LogsProps> = onDemand(() => import("../logs/Logs"));

interface Props {
  player: Player;
  cluster: Cluster;
  selected?: number;
  onTarget: (target?: Target) => void;
  /** Show the logs in the stage's place, if the cluster has any. */
  logs: boolean;
  /** Let the starting logs be edited. */
  editable: boolean;
  onLogs: (logs: boolean) => void;
}

export function ClusterCard(props: Props): JSX.Element {
  const { player, cluster, selected, onTarget, onLogs } = props;
  usePlayer(player);
  const { picture, setup } = cluster;
  const viewer = viewerOf(player, cluster);
  const showsEverything = viewer === undefined;
  const next = showsEverything ? player.nextCommand(cluster) : undefined;
  const logs = props.logs && !!setup.logs;
  const Logs = useLazy(logs ? loadLogs : undefined);
  // The props are new whenever the whole lab is redrawn.
  const header = useMemo(
    () => <ClusterHeader player={player} cluster={cluster} viewer={viewer} next={next} logs={logs} onLogs={onLogs} />,
    [props, viewer, next, picture.verdicts, picture.variant],
  );
  const gates = useMemo(() => <Gates gates={picture.gates} />, [picture.gates]);
  return (
    <section class="card cluster" data-protocol={setup.protocol}>
      {header}
      {picture.rules.broken.map((rule) => (
        <p key={rule} class="broken">
          {rule}
        </p>
      ))}
      {showsEverything && picture.gates.length > 0 && shows(player, "gates") && gates}
      {logs ? (
        <div class="logs-place">
          {Logs && <Logs player={player} cluster={cluster} viewer={viewer} editable={props.editable} onTarget={onTarget} />}
        </div>
      ) : (
        <Stage
          player={player}
          cluster={cluster}
          selected={selected}
          evidence={evidenceOf(cluster, player.time, viewer)}
          onTarget={onTarget}
        />
      )}
      {shows(player, "headline") && <Headline player={player} cluster={cluster} viewer={viewer} />}
      {player.clusters.length > 1 && showsEverything && shows(player, "verdicts") && (
        <Scoreboard player={player} cluster={cluster} />
      )}
      <StateTable player={player} cluster={cluster} viewer={viewer} />
    </section>
  );
}
