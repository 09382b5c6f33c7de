export * as feedback from "./feedback.ts";
