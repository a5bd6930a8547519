export { checkValue } from "./check-value.ts";
export type {
  CompressionResult,
  Elision,
  EngineContext,
  ToolCall,
} from "./contracts.ts";
export { HeadroomError, type HeadroomErrorCode, messageOf } from "./error.ts";
