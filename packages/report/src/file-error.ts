import { getSystemErrorMap } from "node:util";
import { HeadroomError, messageOf } from "headroom";

/** The cause in plain words: "no such file or directory", without Node's code and call. */
export function causeOf(thrown: unknown): string {
  const errno = (thrown as NodeJS.ErrnoException | undefined)?.errno;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(thrown);
}

export function fileError(file: string, cause: unknown): HeadroomError {
  const code = cause instanceof HeadroomError ? cause.code : "INVALID_INPUT";
  return new HeadroomError(code, `${file}: ${causeOf(cause)}`, { cause });
}
