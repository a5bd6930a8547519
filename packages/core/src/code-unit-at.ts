/**
 * `text.charCodeAt(at)`, or -1 outside the text. V8 stores strings in many ways, and code that has
 * met more than four looks up each method and `length` anew. This form compiles to a plain read.
 */
export function codeUnitAt(text: string, at: number): number {
  // biome-ignore lint/style/useTemplate: a template calls a conversion, and this is only a check
  return at >= 0 && at < (text + "").length ? String.prototype.charCodeAt.call(text, at) : -1;
}
