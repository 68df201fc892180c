/** Takes the focus off a control, to the lab around it if there is one, where the shortcuts work. */
export function focusLab(control: HTMLElement | null): void {
  control?.blur();
  control?.closest<HTMLElement>(".lab")?.focus({ preventScroll: true });
}

/** After a click with the pointer, Space should pause and not press that button again. */
export function releaseFocus(event: MouseEvent): void {
  if (event.detail) focusLab((event.target as Element).closest("button"));
}

/** Makes a press of Tab go round the controls of a box, and not leave it. */
export function keepFocusIn(box: HTMLElement, event: KeyboardEvent): void {
  const controls = [...box.querySelectorAll<HTMLElement>("button, select")].filter((control) => control.offsetParent);
  if (event.shiftKey) controls.reverse();
  const next = controls.indexOf(document.activeElement as HTMLElement) + 1;
  event.preventDefault();
  controls[next % controls.length]?.focus();
}
