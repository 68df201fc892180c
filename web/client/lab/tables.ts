import { useEffect } from "preact/hooks";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";

/** Asks for the tables, the logs and the clients' writes if the picture lacks the given one. A lab's frames leave them out until then. */
export function useTables(player: Player, { picture }: Cluster, part: "panels" | "logs" | "clients"): void {
  useEffect(() => {
    if (!picture[part]) player.setView({ tables: true });
  }, [picture]);
}
