/**
 * `text.charCodeAt(at)`, for loops over characters. V8 stores strings in many ways, and code that
 * has met more than four looks the method up on each use. This form needs no look-up.
 */
export function unitAt(text: string, at: number): number {
  return String.prototype.charCodeAt.call(text, at);
}
