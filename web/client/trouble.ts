/** Shows one of the messages that the page holds ready. */
export function showTrouble(kind: "sandbox" | "file" | "engine"): void {
  document.querySelector(`[data-trouble="${kind}"]`)?.removeAttribute("hidden");
}
