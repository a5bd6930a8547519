import { checkOptions, HeadroomError } from "@headroom/core";
import { outputDelta } from "@headroom/output-delta";
import {
  DEFAULT_MAX_RESULT_SIZE_CHARS,
  defaultStore,
  type PersistOptions,
  type ResultStore,
  type ScopedStore,
  scopedStore,
} from "@headroom/persist";
import type { Stage } from "@headroom/types";
import type { Redact } from "./calls.ts";
import { defaultStages, withDefaultStages } from "./default-stages.ts";
import { validateOptions } from "./generated/validators.ts";
import type { ProcessOptions, ResultFigures } from "./receipt.ts";
import { namesTool } from "./tool-names.ts";

export interface HeadroomOptions {
  /** Persist what is still longer than this after compression. Default 50,000. */
  readonly maxChars?: number | undefined;
  /** `false`: never withhold anything. Default `true`. */
  readonly persist?: boolean | undefined;
  /** Where withheld results are saved. Default: private files in the temporary folder. */
  readonly store?: ResultStore | undefined;
  /** What a preview may offer. Default `["path"]`, or `["tool"]` for a store without paths. */
  readonly recover?: readonly ("path" | "tool")[] | "path" | "tool" | undefined;
  /** The name under which the model is offered the retrieve tool. Default `headroom_retrieve`. */
  readonly retrieveToolName?: string | undefined;
  /** A tenant's name. What is saved under one scope cannot be found from another. */
  readonly scope?: string | undefined;
  /** `false`: each result stands alone. Default `true`. */
  readonly references?: boolean | undefined;
  /** Tools whose results are left untouched, and never persisted. `*` is a wildcard. */
  readonly exclude?: readonly string[] | undefined;
  /** More tools whose output is a file, so that no line of it may be altered. `*` is a wildcard. */
  readonly verbatim?: readonly string[] | undefined;
  /** A file read shows every tenth line number, or `"all"` for tools that edit by number. */
  readonly lineNumbers?: "sparse" | "all" | undefined;
  /** `true`: only the simplest notations, for small models. */
  readonly plain?: boolean | undefined;
  /** The chain. Default `defaultStages()`. */
  readonly stages?: readonly Stage[] | undefined;
  /** Runs first, on every result. What it returns is the original from there on. */
  readonly redact?: Redact | undefined;
  /** Called with the figures of each result that a session processes. */
  readonly onResult?: ((figures: ResultFigures) => void) | undefined;
}

/** The options, checked and with their defaults. */
export interface Settings
  extends Pick<HeadroomOptions, "redact" | "onResult" | "retrieveToolName"> {
  /** What a session applies. */
  readonly stages: readonly Stage[];
  /** What a restore undoes: those stages, and all of ours. */
  readonly decoders: readonly Stage[];
  readonly maxChars: number;
  /** Where withheld results are saved: a `ScopedStore` if the option `scope` is set. */
  store(): ResultStore | ScopedStore;
  excludes(tool: string): boolean;
  /** What the stages are told for one call of this tool. */
  optionsFor(tool: string, own?: ProcessOptions): PersistOptions;
}

/** Checks the options and fills in their defaults. Throws if one is unknown or ill-typed. */
export function resolveOptions(given: HeadroomOptions): Settings {
  const recover = typeof given?.recover === "string" ? [given.recover] : given?.recover;
  checkOptions(validateOptions, recover === undefined ? given : { ...given, recover });
  const { maxChars = DEFAULT_MAX_RESULT_SIZE_CHARS, scope, lineNumbers, plain } = given;
  const { retrieveToolName, redact, onResult } = given;
  const listed = given.stages ?? defaultStages();
  const stages = listed.filter(
    ({ name, withholds }) =>
      !(given.persist === false && withholds) &&
      !(given.references === false && name === outputDelta().name),
  );
  const mayWithhold = stages.some(({ withholds }) => withholds);

  // Finding the default folder reads the environment, for which a sandbox may ask its user.
  const scoped = (all: ResultStore): ResultStore => (scope ? scopedStore(all, scope) : all);
  let made = given.store && scoped(given.store);
  const store = (): ResultStore => {
    made ??= scoped(defaultStore());
    return made;
  };
  if (mayWithhold) store();
  if (recover?.includes("path") && made && !made.pathOf) {
    const cause = scope ? 'a "scope" offers no paths' : "the store keeps no files";
    const message = `Option "recover" names "path", but ${cause}. Use ["tool"].`;
    throw new HeadroomError("INVALID_OPTIONS", message);
  }

  const [exclude, verbatim] = [lowerCased(given.exclude), lowerCased(given.verbatim)];
  return {
    stages,
    decoders: withDefaultStages(listed),
    maxChars,
    redact,
    onResult,
    retrieveToolName,
    store,
    excludes: (tool) => namesTool(exclude, tool),
    optionsFor: (tool, own = {}) => ({
      verbatim: namesTool(verbatim, tool),
      lineNumbers,
      plain,
      alone: own.alone,
      maxChars: mayWithhold ? (own.maxChars ?? maxChars) : Infinity,
      recover,
      retrieveToolName,
      store: made ?? (scope ? store() : undefined),
    }),
  };
}

function lowerCased(names: readonly string[] = []): Set<string> {
  return new Set(names.map((name) => name.toLowerCase()));
}
