import { DEFAULT_MAX_RESULT_SIZE_CHARS, type ResultStore } from "@headroom/persist";
import type { Step } from "./receipt.ts";

/** What one result cost before and after. Tokens are estimates. */
export interface ResultFigures {
  readonly tool: string;
  readonly id?: string;
  readonly charsBefore: number;
  readonly charsAfter: number;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  readonly lossless: boolean;
  readonly steps: readonly Step[];
}

export interface HeadroomOptions {
  /** Persist what is still longer than this after compression. Default 50,000. */
  readonly maxChars?: number;
  /** `false`: never withhold anything. Default `true`. */
  readonly persist?: boolean;
  /** Where withheld results are saved. Default: private files in the temporary folder. */
  readonly store?: ResultStore;
  /** What a preview may offer. Default `["path"]`, or `["tool"]` for a store without paths. */
  readonly recover?: readonly ("path" | "tool")[] | "path" | "tool";
  /** `false`: each result stands alone. Default `true`. */
  readonly references?: boolean;
  /** Tools whose results are left untouched, and never persisted. `*` is a wildcard. */
  readonly exclude?: readonly string[];
  /** More tools whose output is a file, so that no line of it may be altered. `*` is a wildcard. */
  readonly verbatim?: readonly string[];
  /** A file read shows every tenth line number, or `"all"` for tools that edit by number. */
  readonly lineNumbers?: "sparse" | "all";
  /** Called with the figures of each result that a session processes. */
  readonly onResult?: (figures: ResultFigures) => void;
}

export interface Settings {
  readonly maxChars: number;
  readonly persist: boolean;
  readonly store: ResultStore | undefined;
  readonly recover: readonly ("path" | "tool")[] | undefined;
  readonly references: boolean;
  readonly exclude: ReadonlySet<string>;
  readonly verbatim: ReadonlySet<string>;
  readonly lineNumbers: "sparse" | "all";
  readonly onResult: ((figures: ResultFigures) => void) | undefined;
}

/** For options that have been checked. */
export function withDefaults(options: HeadroomOptions): Settings {
  const { recover } = options;
  return {
    maxChars: options.maxChars ?? DEFAULT_MAX_RESULT_SIZE_CHARS,
    persist: options.persist ?? true,
    store: options.store,
    recover: typeof recover === "string" ? [recover] : recover && [...recover],
    references: options.references ?? true,
    exclude: new Set(options.exclude?.map((name) => name.toLowerCase())),
    verbatim: new Set(options.verbatim?.map((name) => name.toLowerCase())),
    lineNumbers: options.lineNumbers ?? "sparse",
    onResult: options.onResult,
  };
}
