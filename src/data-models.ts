import { CheckData } from "./checks/check-card.ts";
import { RequestData } from "./checks/request-card.ts";
import { WelcomeData } from "./creation/welcome-card.ts";
import { GearData } from "./models/gear.ts";
import { ComposedData, ProjectData } from "./rulesets/composed/models.ts";
import { SkillData } from "./rulesets/d10/skill.ts";
import { FeedbackData, FunctionData, TraitData } from "./rulesets/feedback/models.ts";
import { WoundData } from "./rulesets/feedback/wound.ts";
import { TaskData } from "./rulesets/task/models.ts";

/** The model of each document type that `system.json` declares. */
export const dataModels = {
  Actor: { feedback: FeedbackData, task: TaskData, composed: ComposedData },
  Item: {
    function: FunctionData,
    resource: FunctionData,
    trait: TraitData,
    wound: WoundData,
    skill: SkillData,
    gear: GearData,
    project: ProjectData,
  },
  ChatMessage: { check: CheckData, request: RequestData, welcome: WelcomeData },
};
