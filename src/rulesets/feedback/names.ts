import { ADAPTATIONS, levelName } from "../../rules/feedback.ts";
import { wordsFor, type Named } from "../../text/reading.ts";
import { say } from "../../text/words.ts";

export function adaptationNames(): Named[] {
  return wordsFor("SF.Adaptation", ADAPTATIONS);
}

export function describeLevel(level: number): string {
  const name = levelName(level);
  return name ? say(`SF.Level.${name}`) : "";
}
