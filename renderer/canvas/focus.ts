/** Hands the keys to the map, where Space and the arrows work the timeline. */
export function focusMap(): void {
  document.querySelector<HTMLElement>('[role=application]')?.focus({ focusVisible: false });
}
