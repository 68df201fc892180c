/** After a click with the pointer, Space should pause and not press that button again. */
export function releaseFocus(event: MouseEvent): void {
  if (event.detail) (event.target as Element).closest("button")?.blur();
}
