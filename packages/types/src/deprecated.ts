// The helpers that this package released. They live in `@headroom/core` now.

export {
  /** @deprecated Import it from `@headroom/core`. */
  assertKnownVersion,
  checkValue,
  codeAt,
  estimateTokens,
  FORMAT_VERSION,
  type Frame,
  type FrameNote,
  findGutters,
  type Gutters,
  gutterLength,
  gutterNumber,
  guttersIfAny,
  HeadroomError,
  type HeadroomErrorCode,
  isClearSaving,
  lengthOf,
  messageOf,
  parseFrame,
  readFrame,
  toUtf8,
  writeFrame,
} from "@headroom/core";
