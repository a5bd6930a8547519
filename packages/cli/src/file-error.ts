import { causeOf, HeadroomError } from "@headroom/core";

export function fileError(file: string, cause: unknown): HeadroomError {
  const code = cause instanceof HeadroomError ? cause.code : "INVALID_INPUT";
  return new HeadroomError(code, `${file}: ${causeOf(cause)}`, { cause });
}
