import type { SystemActor } from "../documents/actor.ts";
import { Refusal } from "../text/words.ts";

/** Who the user is playing: their selected token, or else their assigned character. */
export function currentCharacter(): SystemActor | undefined {
  const { ChatMessage: Message } = foundry.documents;
  return (Message.getSpeakerActor(Message.getSpeaker()) ?? undefined) as SystemActor | undefined;
}

export function actingCharacter(): SystemActor {
  const actor = currentCharacter();
  if (!actor) throw new Refusal("SF.Error.NoCharacter");
  return actor;
}

export function targetedActors(): SystemActor[] {
  return [...new Set([...game.user.targets].map(({ actor }) => actor as SystemActor | null))].filter(
    (actor) => !!actor,
  );
}

/** An unlinked token's actor goes by the token's name, which tells its copies apart. */
export function nameOf(document: { name: string; token?: { name: string } | null }): string {
  return document.token?.name ?? document.name;
}

/** The world document that a card refers to, or undefined once it has been deleted. */
export function lookUp<T = SystemActor>(uuid: string): T | undefined {
  const found: unknown = uuid ? fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof foundry.abstract.Document ? (found as T) : undefined;
}

export function requireDocument<T = SystemActor>({ uuid, name }: Reference): T {
  const document = lookUp<T>(uuid);
  if (!document) throw new Refusal("SF.Error.Gone", { name });
  return document;
}

/** A document as a card remembers it. */
export interface Reference {
  uuid: string;
  name: string;
}

export function referTo(document: Parameters<typeof nameOf>[0] & { uuid: string }): Reference {
  return { uuid: document.uuid, name: nameOf(document) };
}
