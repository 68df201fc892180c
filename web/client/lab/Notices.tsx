import type { JSX } from "preact";
import { t } from "../boot";
import { IconButton } from "../icons";
import type { Player } from "../run/player";
import { startAfresh } from "./Controls";

/** After this many failed attempts, the network is more likely at fault than a restart. */
const PERSISTENT = 5;

/** What the viewer must know that is not about the cluster. */
export function Notices({ player }: { player: Player }): JSX.Element {
  const { failures, bye } = player.socket;
  return (
    <div class="notices" role="status">
      {failures > 1 && (
        <p class="toast">
          {bye && failures < PERSISTENT ? bye : t(failures < PERSISTENT ? "socket.reconnecting" : "socket.blocked")}
        </p>
      )}
      {player.ended && (
        <p class="toast">
          {player.endReason}
          <button type="button" onClick={() => startAfresh(player)}>
            {t("afresh")}
          </button>
        </p>
      )}
      {player.toast && (
        <p class={player.toast.bad ? "toast bad" : "toast"}>
          {player.toast.text}
          <IconButton icon="close" label={t("close")} onClick={() => player.say()} />
        </p>
      )}
    </div>
  );
}
