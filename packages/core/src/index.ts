export { splitByteLines } from "./byte-lines.ts";
export { checkValue } from "./check-value.ts";
export { codeUnitAt } from "./code-unit-at.ts";
export { HeadroomError, type HeadroomErrorCode, messageOf } from "./error.ts";
export {
  failureIndex,
  failureKind,
  failuresInView,
  isFailureLine,
  onlyMentionsFailure,
} from "./failure-lines.ts";
export {
  assertKnownVersion,
  bodyUnder,
  FORMAT_VERSION,
  type Frame,
  type FrameNote,
  parseFrame,
  phrasesOf,
  readFrame,
  withFirstNotes,
  withoutExplained,
  writeFrame,
} from "./frame.ts";
export { findGutters, type Gutters, gutterLength, gutterNumber, guttersIfAny } from "./gutter.ts";
export { hasHostTag, hostBlockLines } from "./host-blocks.ts";
export {
  headerIn,
  imitatesOurText,
  markedAsOwn,
  markedIfImitation,
  OWN_NOTE,
  stubsIn,
  unmarked,
} from "./imitation.ts";
export { causeOf, fitsInBlock, parseJsonFile, printable, textOf } from "./input.ts";
export {
  type Documents,
  holdsJson,
  jsonChars,
  margins,
  mayHoldDocument,
  type Piece,
  plain,
  splitDocuments,
} from "./json/documents.ts";
export {
  appendMember,
  compactJson,
  isRecord,
  type JsonFault,
  type JsonKind,
  type JsonNode,
  type JsonReading,
  parseJson,
  type ReadJsonOptions,
  readJson,
  readJsonAt,
  removeMember,
  type Splice,
  spliceText,
  valueAt,
} from "./json/index.ts";
export { hasKeysOfMap, hasValuesOfMap } from "./json/maps.ts";
export { isSameContent, matchesPieces } from "./json/same-content.ts";
export {
  charsIn,
  fieldsOf,
  hasMoreValuesThan,
  inputAsData,
  MAX_CALL_INPUT_CHARS,
  stringOf,
  stringsIn,
} from "./json/values.ts";
export {
  MAX_DECODED_CHARS,
  MAX_INPUT_CHARS,
  MAX_INPUT_LINES,
  MAX_JSON_DEPTH,
  MAX_JSON_VALUES,
  MIN_INPUT_CHARS,
  sizeLimitPassed,
} from "./limits.ts";
export {
  fillNumbers,
  forEachNumber,
  NUMBERS_ID,
  numberedLine,
  readNumbered,
  showsNumber,
  thinNumbers,
} from "./line-numbers.ts";
export { checkOptions, describeProblems, type Validator } from "./options.ts";
export {
  isFileName,
  mayBeFileText,
  namesFile,
  pathIn,
  pathsNamedIn,
} from "./origin/file-text.ts";
export { isEditedType, isJsonType } from "./origin/look.ts";
export {
  FILE,
  isExact,
  isQuoted,
  type Origin,
  originOf,
  originOfText,
  UNKNOWN,
} from "./origin/origin.ts";
export { commonPrefixLength, matchesIn } from "./text.ts";
export { estimateTokens, isClearSaving } from "./token-estimate.ts";
export { MAX_TURN_CALLS, restoringOrder } from "./turn-order.ts";
