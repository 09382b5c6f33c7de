import { byHand, type Die } from "../core/dice-terms.ts";
import { game } from "../core/index.ts";
import { DialogV2 } from "./dialog.ts";

byHand.applies = ({ faces }: Die): boolean => {
  const methods = game.settings.get("core", "diceConfiguration") as Record<string, string>;
  return (methods[`d${faces}`] || methods.default) === "manual" && game.user.hasPermission("MANUAL_ROLLS");
};

/** A box left empty, or a closed window, leaves the die to chance. */
byHand.ask = async (dice: Die[]): Promise<(number | undefined)[]> => {
  const box = ({ faces }: Die, index: number): string =>
    `<label>d${faces} <input type="number" name="die${index}" min="1" max="${faces}" ${index ? "" : "autofocus"}></label>`;
  const config = { classes: ["roll-resolver"], window: { title: "Enter your dice" }, content: dice.map(box).join("") };
  const answer = (await DialogV2.input(config)) as Record<string, unknown> | null;
  return dice.map(({ faces }, index) => {
    const face = Number(answer?.[`die${index}`]);
    return Number.isInteger(face) && face >= 1 && face <= faces ? face : undefined;
  });
};
