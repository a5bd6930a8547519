// For programs that study recorded conversations. No adapter needs these.
export { type SimulatedRequest, simulateBudget } from "./compaction/simulate.ts";
export {
  createMessageReader,
  type MadeCall,
  type MessageEvent,
  type MessageReader,
} from "./history/message-reader.ts";
