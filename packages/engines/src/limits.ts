/** Longer text is passed on as it is. */
export const MAX_INPUT_CHARS = 32_000_000;
/** JSON nested deeper than this is passed on as it is. */
export const MAX_JSON_DEPTH = 200;
/** Shorter text cannot pay for a frame. */
export const MIN_INPUT_CHARS = 200;
