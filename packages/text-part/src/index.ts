export type { Stage } from "@headroom/types";
export { liftTextPart } from "./lift.ts";
export { type ReplyPart, TEXT_PART_KEY, type TextPartNote, type TextParts } from "./note.ts";
export { restoreTextPart, restoreTextPartJson } from "./restore.ts";
export { expandTextPart, TEXT_PART_NOTE_ID, textPart } from "./stage.ts";
