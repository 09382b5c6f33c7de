import { CheckData } from "./checks/check-card.ts";
import { FeedbackData, FunctionData, TraitData } from "./rulesets/feedback/models.ts";

/** The model of each document type that `system.json` declares. */
export const dataModels = {
  Actor: { feedback: FeedbackData },
  Item: { function: FunctionData, resource: FunctionData, trait: TraitData },
  ChatMessage: { check: CheckData },
};
