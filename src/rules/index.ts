export * as composed from "./composed.ts";
export * as feedback from "./feedback.ts";
export * as task from "./task.ts";
