/** For each document's UUID, the ids of the drawn cards that show something of it. */
const watching = new Map<string, Set<string>>();

export function redrawWith(uuid: string, { id }: ChatMessage.Implementation): void {
  if (id) watching.set(uuid, (watching.get(uuid) ?? new Set<string>()).add(id));
}

/** Draws those cards again on this client. Nothing is written. */
export function redrawWatchers(uuid: string): void {
  const ids = watching.get(uuid) ?? [];
  const log = ui.chat as unknown as { updateMessage(message: object): Promise<void> };
  watching.delete(uuid);
  for (const id of ids) {
    const message = game.messages.get(id);
    if (!message?.visible) continue;
    void log.updateMessage(message);
    // A popped-out message is a window of its own, outside the log.
    message.render();
  }
}

export function watchDocuments(): void {
  const changed = (document: { uuid: string; parent: { uuid: string } | null }): void => {
    // The UUID of an item, or of a token's own actor, starts with its holder's.
    const affected = [...watching.keys()].filter(
      (uuid) => uuid.startsWith(document.uuid) || uuid === document.parent?.uuid,
    );
    affected.forEach(redrawWatchers);
  };
  for (const hook of ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem", "deleteToken"] as const)
    Hooks.on(hook, changed);
}
