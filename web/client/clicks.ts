// A double click is one click, and a held key is one press, everywhere on the page.
// The guard watches the window and not each control, because the first click often puts another control under the pointer.
// A control that is meant to be pressed again and again opts out with the attribute data-repeats.

/** A finger that comes down this soon after a tap, in milliseconds, and this near it, in pixels, is double-tapping. */
const DOUBLE_TAP = { within: 350, near: 24 };

/** Where repeated clicks and keys select or type text. */
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=submit], [type=button], [type=file])";

/** The controls that act when the mouse button goes down, before there is any click to drop. */
const EAGER = "select, input[type=range], [role=slider]";

function closest(event: Event, selector: string): Element | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function followsTap(press: PointerEvent, tap: MouseEvent): boolean {
  const distance = Math.hypot(press.clientX - tap.clientX, press.clientY - tap.clientY);
  return press.pointerType !== "mouse" && press.timeStamp - tap.timeStamp < DOUBLE_TAP.within && distance < DOUBLE_TAP.near;
}

function guardClicks(): void {
  let lastClick: MouseEvent | undefined;
  /** The control that the last accepted click was on, if it is one that repeats. */
  let repeating: Element | null = null;
  // iOS does not count taps. They are judged as the finger comes down, since one tap on a label makes two clicks.
  let secondTap = false;

  const onPress = (event: PointerEvent): void => {
    secondTap = lastClick !== undefined && followsTap(event, lastClick);
  };
  const onClick = (event: MouseEvent): void => {
    const byPointer = event.detail > 0;
    if (!byPointer) return;
    lastClick = event;
    const control = closest(event, "[data-repeats]");
    if (event.detail === 1 && !secondTap) repeating = control;
    else if (!(control && control === repeating) && !closest(event, FIELDS)) drop(event);
  };
  const onMouseDown = (event: MouseEvent): void => {
    const control = closest(event, EAGER);
    if (event.detail > 1 && control && lastClick && control !== closest(lastClick, EAGER)) drop(event);
  };
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/**
 * The browser counts two clicks as separate if the mouse slips between them. So after a click on a
 * button, the spot under the pointer is covered for a moment, whatever control comes to lie there.
 */
function guardSpot(): void {
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0 || !closest(event, "button:not([data-repeats])")) return;
    const cover = document.createElement("div");
    cover.className = "click-cover";
    cover.style.left = `${event.clientX}px`;
    cover.style.top = `${event.clientY}px`;
    cover.style.padding = `${DOUBLE_TAP.near}px`;
    cover.addEventListener("mousedown", drop);
    document.body.append(cover);
    setTimeout(() => cover.remove(), DOUBLE_TAP.within);
  };
  addEventListener("click", onClick, { capture: true });
}

function guardKeys(): void {
  const onKey = (event: KeyboardEvent): void => {
    if (!event.repeat) return;
    if (event.key === "Enter" && !closest(event, "textarea, [data-repeats]")) drop(event);
    // Shortcuts do not hear a held character, but it still types, and Space still scrolls.
    else if (event.key.length === 1) event.stopImmediatePropagation();
  };
  addEventListener("keydown", onKey, { capture: true });
}

/** Starts to drop the second click of a double click, and the repeats of a held key. */
export function ignoreRepeats(): void {
  guardClicks();
  guardSpot();
  guardKeys();
}
