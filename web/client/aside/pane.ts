import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import type { Target } from "../stage/target";

/** What each pane of the side panel is given. */
export interface PaneProps {
  player: Player;
  cluster: Cluster;
  onTarget: (target: Target) => void;
}
