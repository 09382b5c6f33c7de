interface Dice3D {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** A module that never reports a landing must not hold a card back for good. */
const LONGEST_FALL_MS = 45_000;

const falling = new Set<string | null>();

export function isFalling({ id }: ChatMessage.Implementation): boolean {
  return falling.has(id);
}

/** Resolves when the message's 3D dice have landed. True if it had to be held back meanwhile. */
export async function awaitLanding({ id }: ChatMessage.Implementation): Promise<boolean> {
  const { dice3d } = game as { dice3d?: Dice3D };
  if (!dice3d || !id) return false;
  const after = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  falling.add(id);
  // The module learns of the message from a hook that has yet to fire.
  await after(0);
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(id), after(LONGEST_FALL_MS)]).finally(() =>
    falling.delete(id),
  );
  return true;
}
