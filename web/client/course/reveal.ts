/** Scrolls an element into sight. In a frame that also scrolls the page around it, so there it does so only if the frame has the focus. */
export function reveal(element?: Element | null): void {
  if (window === parent || document.hasFocus()) element?.scrollIntoView({ block: "nearest" });
}
