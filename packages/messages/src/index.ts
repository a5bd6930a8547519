export { headroomFetch } from "./adapters/headroom-fetch.ts";
export { type HeadroomMiddleware, headroomMiddleware } from "./adapters/headroom-middleware.ts";
export {
  createRequestCompressor,
  type RequestCompressor,
  type RequestHead,
} from "./adapters/request-compressor.ts";
export { isSignatureRefusal } from "./adapters/signature-refusal.ts";
export {
  type CompactedMessages,
  type CompactOptions,
  type CompactStats,
  compactMessages,
} from "./compaction/compact-messages.ts";
export {
  lenientRetrieveTool,
  type Recalled,
  type RecalledMedia,
  recallFromMessages,
  retrieveFromMessages,
  retrieveTool,
} from "./compaction/retrieve.ts";
export { type CompressedMessages, compressMessages } from "./compress-messages.ts";
export { guardMessages } from "./guard-messages.ts";
export { type HistoryCall, listToolCalls } from "./history/list-tool-calls.ts";
export type { Edit, JsonObject, Path } from "./json.ts";
export type { MessagesOptions, ResultPlace } from "./options.ts";
export { type RestoreMessagesOptions, restoreMessages } from "./restore-messages.ts";
export {
  type CallRewrite,
  callAt,
  type DataSlot,
  dataSlot,
  type MediaSlot,
  mediaSlots,
  type PackedSlot,
  type ResultRewrite,
  resultAt,
  type Shape,
  type ShapeCall,
  type ShapeReader,
  type ShapeResult,
  type Slot,
  type TextSlot,
  textSlots,
} from "./shapes/shape.ts";
export { withoutSignedReasoning } from "./shapes/signed-thinking.ts";
export type { MessagesStats, NewStats, ResultStats, SetAside, TokenFigures } from "./stats.ts";
