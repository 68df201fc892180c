import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../boot";
import { usePlayer, useSize } from "../hooks";
import { releaseFocus } from "../lab/focus";
import { Lab } from "../lab/Lab";
import { roomClass, Unseated } from "./Cards";
import { AskDialog, FinishDialog, type RoomDialogProps, ShowDialog } from "./dialogs";
import { cardOf, Invitation, Onward } from "./Panel";
import type { Presenter } from "./presenter";

const DIALOGS: Record<string, ComponentType<RoomDialogProps>> = { show: ShowDialog, ask: AskDialog, finish: FinishDialog };

/** The shares of its full size to which the panel's type may shrink. */
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** Shows a text as large as it fits, since nobody in a hall can scroll it. */
function Sheet({ content, children }: { content: unknown; children: JSX.Element }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  useLayoutEffect(() => {
    const sheet = root.current;
    for (const scale of SCALES) {
      sheet?.style.setProperty("--fit", String(scale));
      if (!sheet || sheet.scrollHeight <= sheet.clientHeight) break;
    }
  }, [content, size.height]);
  return (
    <div class="sheet" ref={root} tabindex={0}>
      {children}
    </div>
  );
}

/** The presenter's screen, which the whole hall sees. */
export function Projector({ presenter }: { presenter: Presenter }): JSX.Element {
  usePlayer(presenter);
  const { room, board, desk } = presenter;
  // The invitation stays until the class moves on from what was on the board when it came up.
  const place = JSON.stringify([desk.item, desk.next, board.poll?.number]);
  const [invitedAt, setInvitedAt] = useState(board.poll || desk.joined ? "" : place);
  const inviting = invitedAt === place;
  const [dialog, setDialog] = useState("");
  const OpenDialog = DIALOGS[dialog];
  const card = cardOf(presenter);

  const begin = (): void => {
    setInvitedAt("");
    // A lesson's first step has been playing while the hall came in.
    const untouched = board.slide?.number === 1 && !board.poll && !desk.back && !presenter.branches.length;
    if (untouched) presenter.order({ verb: "show", item: desk.item });
  };

  useLayoutEffect(() => {
    if (!inviting) setInvitedAt("");
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest("input, textarea, dialog")) return;
      if (event.key === "PageDown" || event.key === "PageUp") {
        if (inviting) begin();
        if (!inviting || !card) presenter.click(event.key === "PageDown");
      } else if (event.key === "f") toggleFullScreen();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (presenter.over) return <Unseated member={presenter} />;

  const shown = inviting ? <Invitation room={room} /> : card;
  return (
    <div class={roomClass(presenter, !!shown)} data-next={desk.next?.verb}>
      <div class="bar" onClickCapture={releaseFocus}>
        <p class="address">
          {room.join?.replace(/^https?:\/\//, "").slice(0, -room.code.length)}
          <b data-room-code>{room.code}</b>
        </p>
        <span class="status" data-joined={desk.joined}>
          {t("room.joined", { n: desk.joined })}
        </span>
        <button type="button" class="quiet" aria-pressed={inviting} onClick={() => setInvitedAt(inviting ? "" : place)}>
          {t("room.code")}
        </button>
        {Object.keys(DIALOGS).map((name) => (
          <button key={name} type="button" class={name === "finish" ? "quiet" : ""} onClick={() => setDialog(name)}>
            {t(`room.${name}`)}
          </button>
        ))}
        <button type="button" class="quiet wide-only" aria-keyshortcuts="f" onClick={toggleFullScreen}>
          {t("room.full-screen")}
        </button>
      </div>
      <div class="run">
        <Lab player={presenter} whole details={!!board.slide?.details && !presenter.frozen} />
      </div>
      {shown && (
        <section class="card panel" aria-label={t("room.panel")}>
          <Sheet content={JSON.stringify([inviting, board, desk.solutions])}>{shown}</Sheet>
          <div class="onward" onClickCapture={releaseFocus}>
            {inviting ? (
              <button type="button" class="primary" onClick={begin}>
                {t("next.begin")}
              </button>
            ) : (
              <Onward presenter={presenter} />
            )}
          </div>
        </section>
      )}
      {OpenDialog && <OpenDialog presenter={presenter} onClose={() => setDialog("")} />}
    </div>
  );
}
