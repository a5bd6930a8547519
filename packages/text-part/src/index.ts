export { liftTextPart } from "./lift.ts";
export { TEXT_PART_KEY, type TextPartNote, type TextParts } from "./note.ts";
export { restoreTextPart, restoreTextPartJson } from "./restore.ts";
