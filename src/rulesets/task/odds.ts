import { houseRows } from "../../house/tables.ts";
import { totals } from "../../rules/d10.ts";
import { grade, isUnconscious } from "../../rules/task.ts";
import { describeTable } from "../d10/reference.ts";
import type { Odds } from "../rule-set.ts";
import { bonusOf, type TaskSetup } from "./setup.ts";

export const odds: Odds<TaskSetup> = {
  distribution: (setup) => totals(bonusOf(setup)),
  isSure: (difficulty) => isUnconscious(difficulty, { difficulties: houseRows("taskDifficulties") }),

  band(total, difficulty) {
    const grades = houseRows("grades");
    const reached = grade(total - difficulty, { grades });
    return grades.find(({ key }) => key === reached)?.name ?? "";
  },

  tables: () => ["taskDifficulties", "taskModifiers", "grades", "skillLevels", "attributeBonus"].map(describeTable),
};
