/**
 * Foundry binds Tab to the next token and Space to the pause, and not every focused control is spared. On ours the
 * two keys stop short of its listener, so that they move on and press as they do anywhere else.
 */
export function keepKeysOnControls(): void {
  document.body.addEventListener("keydown", (event) => {
    if (["Tab", " "].includes(event.key) && (event.target as Element).closest(".sf")) event.stopPropagation();
  });
}

/** The second click of a double click, which must not roll again. */
export function isRepeat(event: MouseEvent): boolean {
  return event.detail > 1;
}
