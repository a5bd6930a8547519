export type { CompressionResult, Elision, EngineContext, ToolCall } from "./contracts.ts";
export type { Declaration, SentLine } from "./sent-line.ts";
export type {
  Delivery,
  Draft,
  Findings,
  Note,
  Outcome,
  Recognition,
  Reference,
  Shorthand,
  Stage,
  StageOptions,
  StageWindow,
} from "./stage.ts";
