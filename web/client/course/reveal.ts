/** Scrolls an element into sight. In a frame that also scrolls the page around it, so there it waits to be invited. */
export function reveal(element?: Element | null): void {
  if (window === parent || document.hasFocus()) element?.scrollIntoView({ block: "nearest" });
}
