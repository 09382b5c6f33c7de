import type { Data } from "./core/objects.ts";

export interface Sample {
  /** The user who owns the character and plays it. */
  player?: string;
  actor: Data;
}

export const SAMPLES: Sample[] = [
  {
    player: "player1",
    actor: {
      name: "Mara Voss",
      type: "feedback",
      system: {
        species: "human",
        concept: "Salvage engineer who talks to her drones",
        adaptations: { ingenuity: 4, instinct: 3, interaction: 2 },
      },
      items: [
        { name: "Robotics", type: "function", system: { level: 2, adaptation: "ingenuity" } },
        { name: "Kendo", type: "function", system: { level: 1, adaptation: "instinct" } },
        { name: "Workshop", type: "resource", system: { level: 1 } },
        { name: "Machine whisperer", type: "trait", system: { adaptation: "ingenuity", score: 5 } },
      ],
    },
  },
  {
    player: "player2",
    actor: {
      name: "Tomas Reyl",
      type: "feedback",
      system: {
        species: "cyborg",
        concept: "Retired duellist turned negotiator",
        adaptations: { ingenuity: 3, instinct: 3, interaction: 4 },
      },
      items: [{ name: "Kendo", type: "function", system: { level: 2, adaptation: "instinct" } }],
    },
  },
];
