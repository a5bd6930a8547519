export type {
  CompressionResult,
  Elision,
  EngineContext,
  SentLine,
  ToolCall,
} from "./contracts.ts";
export * from "./deprecated.ts";
