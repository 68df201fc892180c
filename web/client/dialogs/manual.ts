import { useEffect, useState } from "preact/hooks";
import { t } from "../boot";
import type { Player } from "../run/player";
import type { Design, Manual, Reply } from "../wire";

export interface Described {
  manual?: Manual;
  /** Why the manual does not come, if that is more than a moment's wait. */
  problem?: string;
}

/** The description of the run's clusters, or of those that some designs would make of them. */
export function useManual(player: Player, designs?: Design[]): Described {
  const [reply, setReply] = useState<Reply>();
  useEffect(() => {
    player.ask({ op: "manual", designs }).then(setReply);
  }, [player, player.clusters, JSON.stringify(designs)]);
  const { failures, bye } = player.socket;
  return { manual: reply?.manual, problem: failures > 1 ? bye || t("socket.waiting") : reply?.error };
}
