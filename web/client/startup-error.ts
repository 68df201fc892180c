/** Shows why the page cannot start. The messages are in the page already, hidden. */
export function showStartupError(kind: "sandbox" | "file"): void {
  document.querySelector(`[data-trouble="${kind}"]`)?.removeAttribute("hidden");
}
