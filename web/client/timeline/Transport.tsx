import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { moment, t } from "../boot";
import { useSlowTick } from "../hooks";
import { IconButton } from "../icons";
import { releaseFocus } from "../lab/focus";
import type { Player } from "../run/player";
import { MOST_ZOOM, type Zoomed } from "./window";

/** Virtual time per unit of wall time. */
const SPEEDS = [0.001, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30];
/** New digits cost a layout and a repaint of the page, and nobody reads them faster than this. */
const CLOCK_PERIOD = 250;
const HINT = matchMedia("(pointer: coarse)").matches ? "stage.hint-touch" : "stage.hint";

function Clock({ player }: { player: Player }): JSX.Element {
  const text = useRef<HTMLSpanElement>(null);
  useSlowTick(player, CLOCK_PERIOD, () => text.current?.replaceChildren(moment(player.time)));
  return <span class="clock" ref={text} />;
}

export function Transport({ player, zoom, onZoom }: Zoomed): JSX.Element {
  const { playing } = player;
  const skipping = playing && player.playhead.skipping;
  const speedId = useId();
  return (
    <div class="transport" onClickCapture={releaseFocus}>
      <IconButton
        icon={playing ? "pause" : "play"}
        class="primary"
        label={t(playing ? "time.pause" : "time.play")}
        onClick={() => player.setPlaying(!playing)}
      />
      <IconButton icon="previous" repeats label={t("time.previous")} onClick={() => player.step(false)} />
      <IconButton icon="next" repeats label={t("time.next")} onClick={() => player.step(true)} />
      <IconButton icon="undo" label={t("time.undo")} disabled={!player.branches.length} onClick={() => player.undo()} />
      <IconButton icon="redo" label={t("time.redo")} disabled={!player.undone.length} onClick={() => player.redo()} />
      <label for={speedId}>{t("time.speed")}</label>
      <select
        id={speedId}
        aria-label={t("time.speed")}
        value={player.view.speed}
        onChange={(event) => player.setView({ speed: Number(event.currentTarget.value) })}
      >
        <option value={0}>{t("time.auto")}</option>
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed === 1 ? t("time.real") : `${speed}×`}
          </option>
        ))}
      </select>
      <span class={skipping ? "hint skipping" : "hint"}>{t(skipping ? "time.skipping" : HINT)}</span>
      <IconButton
        icon="minus"
        repeats
        class="zoom"
        label={t("time.zoom-out")}
        disabled={zoom === 0}
        onClick={() => onZoom(zoom - 1)}
      />
      <IconButton
        icon="plus"
        repeats
        class="zoom"
        label={t("time.zoom-in")}
        disabled={zoom === MOST_ZOOM}
        onClick={() => onZoom(zoom + 1)}
      />
      <Clock player={player} />
    </div>
  );
}
