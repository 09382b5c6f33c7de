import { ADAPTATIONS, levelName } from "../../rules/feedback.ts";
import type { Named } from "../../text/reading.ts";
import { say } from "../../text/words.ts";

export function adaptationNames(): Named[] {
  return ADAPTATIONS.map((key) => ({ key, name: say(`SF.Adaptation.${key}`) }));
}

export function describeLevel(level: number): string {
  const name = levelName(level);
  return name ? say(`SF.Level.${name}`) : "";
}
