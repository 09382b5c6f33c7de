import type { Choices } from "./checks/choices.ts";
import type { SystemActor } from "./documents/actor.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    "singularity-feedback.rollAtOnce": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      "singularity-feedback.preCheck": (actor: SystemActor, choices: Choices) => boolean | void;
      "singularity-feedback.check": (actor: SystemActor, message: ChatMessage.Implementation) => void;
    }
  }
}
