export { splitByteLines } from "./byte-lines.ts";
export { checkValue } from "./check-value.ts";
export { commonPrefixLength } from "./common-prefix.ts";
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
export * from "./json/documents.ts";
export * from "./json/index.ts";
export * from "./json/maps.ts";
export * from "./json/same-content.ts";
export {
  charsIn,
  hasMoreValuesThan,
  inputAsData,
  MAX_CALL_INPUT_CHARS,
  stringsIn,
} from "./json/values.ts";
export * from "./limits.ts";
export {
  fillNumbers,
  forEachNumber,
  NUMBERS_ID,
  numberedLine,
  readNumbered,
  showsNumber,
  thinNumbers,
} from "./line-numbers.ts";
export { matchesIn } from "./matches.ts";
export { checkOptions, describeProblems, type Validator } from "./options.ts";
export * from "./origin/file-text.ts";
export { isEditedType, isJsonType } from "./origin/look.ts";
export * from "./origin/origin.ts";
export { estimateTokens, isClearSaving } from "./token-estimate.ts";
export { MAX_TURN_CALLS, restoringOrder } from "./turn-order.ts";
export { unitAt } from "./unit-at.ts";
