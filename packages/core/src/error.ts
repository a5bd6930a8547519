export type HeadroomErrorCode =
  | "INVALID_OPTIONS"
  | "INVALID_INPUT"
  | "LIMIT_EXCEEDED"
  | "CORRUPT_TEXT"
  | "UNSUPPORTED_FORMAT"
  | "BASE_MISMATCH"
  | "MISSING_BASE"
  | "RESULT_NOT_FOUND"
  | "REDACT_FAILED"
  | "STORE_FAILED";

const BRAND = Symbol.for("headroom.error");

/**
 * Every error that Headroom throws on purpose. Branch on `code`; the message is for people.
 *
 * @example
 * if (error instanceof HeadroomError && error.code === "RESULT_NOT_FOUND") runToolAgain();
 */
export class HeadroomError extends Error {
  /** A user's minifier renames the class, and Node prints that name for an uncaught error. */
  static override readonly name = "HeadroomError";
  override readonly name = "HeadroomError";
  readonly code: HeadroomErrorCode;

  constructor(code: HeadroomErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Keeps `instanceof` true when two copies of this package are installed. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/**
 * The message of an error, or any other thrown value as a string.
 *
 * @example
 * messageOf(new Error("no such file")); // "no such file"
 */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
