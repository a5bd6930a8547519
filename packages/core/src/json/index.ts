export { appendMember, compactJson, removeMember, type Splice, spliceText } from "./edit.ts";
export type { JsonKind, JsonNode } from "./node.ts";
export {
  type JsonFault,
  type JsonReading,
  type ReadJsonOptions,
  readJson,
  readJsonAt,
} from "./read.ts";
export { isRecord, parseJson, valueAt } from "./values.ts";
