/** For each document's UUID, the ids of the drawn cards that show something of it. */
const watching = new Map<string, Set<string>>();

export function redrawWith(uuid: string, { id }: ChatMessage.Implementation): void {
  if (id) watching.set(uuid, (watching.get(uuid) ?? new Set<string>()).add(id));
}

/** Draws a card again on this client. Nothing is written. */
export function redraw(id: string): void {
  const message = game.messages.get(id);
  const log = ui.chat as unknown as { updateMessage(message: object): Promise<void> };
  if (message?.visible) void log.updateMessage(message);
}

export function watchDocuments(): void {
  const changed = (document: { uuid: string; parent: { uuid: string } | null }): void => {
    // A token's own actor has a UUID that starts with the token's.
    for (const [uuid, ids] of watching) {
      if (!uuid.startsWith(document.uuid) && uuid !== document.parent?.uuid) continue;
      watching.delete(uuid);
      ids.forEach(redraw);
    }
  };
  for (const hook of ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem", "deleteToken"] as const)
    Hooks.on(hook, changed);
}
