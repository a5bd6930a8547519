/**
 * `text.charCodeAt(at)`, or -1 outside the text. V8 stores strings in many ways, and code that has
 * met more than four looks up `length` and every method anew on each use. This form needs no
 * look-up, and is about four times as fast.
 */
export function codeAt(text: string, at: number): number {
  return at >= 0 && at < `${text}`.length ? String.prototype.charCodeAt.call(text, at) : -1;
}
