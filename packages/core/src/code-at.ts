// V8 stores strings in many ways, and code that has met more than four looks up `length` and every
// method anew on each use. These two forms need no look-up, and are several times as fast.

/** `text.length`. */
export function lengthOf(text: string): number {
  // biome-ignore lint/style/useTemplate: a template would call a conversion; this compiles to a check
  return (text + "").length;
}

/** `text.charCodeAt(at)`, or -1 outside the text. */
export function codeAt(text: string, at: number): number {
  return at >= 0 && at < lengthOf(text) ? String.prototype.charCodeAt.call(text, at) : -1;
}
