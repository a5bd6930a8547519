import { checkOptions } from "@headroom/core";
import {
  createHeadroom,
  type Headroom,
  type HeadroomOptions,
  RECALL_TOOL_NAME,
  type Stage,
} from "headroom";
import {
  validateCompactOptions,
  validateOptions,
  validateRestoreOptions,
} from "./generated/validators.ts";
import type { ReadSettings, Source } from "./history/read-history.ts";
import type { Redact } from "./history/redact.ts";
import type { Shape } from "./shapes/shape.ts";
import type { MessagesStats } from "./stats.ts";

/** A result in a history: its call's id and tool, and the position of its message. */
export interface ResultPlace {
  readonly id: string | undefined;
  readonly tool: string;
  readonly at: number;
}

export interface MessagesOptions
  extends Pick<HeadroomOptions, "references" | "exclude" | "verbatim" | "lineNumbers" | "plain"> {
  /** The chain. Default: `defaultStages()`. A history is never persisted, whatever this holds. */
  readonly stages?: readonly Stage[] | undefined;
  /** Gives the output to use for each result, before anything else. If it fails, so does the call. */
  readonly redact?: Redact | undefined;
  /** Whose text may be rewritten. Default `["tool"]`. */
  readonly include?: readonly Source[] | undefined;
  /** Estimated tokens for all tool results together. Past it, the oldest are set aside. */
  readonly budget?: number | undefined;
  /** More tools whose calls are never set aside. They are still compressed. `*` is a wildcard. */
  readonly protect?: readonly string[] | undefined;
  /** The recall tool's name as the model knows it, where a host adds a prefix. */
  readonly recallToolName?: string | undefined;
  /** A step leaves out the signed thinking before it. With `false`, no such step is taken. */
  readonly allowSignedEdits?: boolean | undefined;
  /** Picks results to send exactly as they came, such as those sent before Headroom was on. */
  readonly untouched?: ((result: ResultPlace) => boolean) | undefined;
  /** Readers for more shapes of message. They are tried before the built-in ones. */
  readonly shapes?: readonly Shape[] | undefined;
  /** Reports what would be saved, and changes nothing. */
  readonly dryRun?: boolean | undefined;
  /** The size of the cache of recent conversations. Each size has its own. Default 64,000,000. */
  readonly cacheBytes?: number | undefined;
  /** What `headroomFetch` sends with. Default: the global `fetch`. */
  readonly fetch?: typeof fetch | undefined;
  /** Gets the figures of each history. What it throws is ignored, and the request goes on. */
  readonly onResult?: ((stats: MessagesStats) => void) | undefined;
}

export interface Settings
  extends ReadSettings,
    Pick<
      MessagesOptions,
      "budget" | "allowSignedEdits" | "untouched" | "dryRun" | "cacheBytes" | "redact"
    > {
  /** Two settings with the same key have chains that give the same bytes. */
  readonly key: string;
  /** Two settings with the same `stepKey` set the same results aside, with the same stubs. */
  readonly stepKey: string;
  readonly chain: Headroom;
  /** The same chain with references off. */
  readonly standalone: Headroom;
  readonly exclude: readonly string[];
  readonly recallToolName: string;
  excludes(tool: string): boolean;
  protects(tool: string): boolean;
  report(stats: MessagesStats): void;
}

const VALIDATORS = {
  compress: validateOptions,
  restore: validateRestoreOptions,
  compact: validateCompactOptions,
};

/** Checks the options of one kind of function, and fills in the defaults. */
export function resolveOptions(
  options: MessagesOptions = {},
  kind: keyof typeof VALIDATORS = "compress",
): Settings {
  checkOptions(VALIDATORS[kind], options);
  const { references = true, exclude = [], verbatim = [], lineNumbers = "sparse" } = options;
  const { plain = false, stages, redact, include = ["tool"], shapes = [], onResult } = options;
  const { protect = [], recallToolName = RECALL_TOOL_NAME } = options;
  const { budget, allowSignedEdits, untouched, dryRun, cacheBytes } = options;
  // The chains get no `redact`: it has to run before the cache is asked, so it has run by then.
  const chainOptions = { exclude, verbatim, lineNumbers, plain, stages, persist: false };
  const chain = createHeadroom({ ...chainOptions, references });
  const functions = [redact && identityOf(redact), stages?.map(identityOf)];
  return {
    include: [...include],
    shapes: [...shapes],
    exclude: [...exclude],
    budget,
    allowSignedEdits,
    untouched,
    dryRun,
    cacheBytes,
    redact,
    recallToolName,
    chain,
    standalone: createHeadroom({ ...chainOptions, references: false }),
    key: JSON.stringify([references, exclude, verbatim, lineNumbers, plain, functions]),
    stepKey: JSON.stringify([protect, recallToolName]),
    excludes: chain.excludes,
    // Names are matched as those of `exclude` are.
    protects: createHeadroom({ exclude: protect, persist: false }).excludes,
    report(stats: MessagesStats): void {
      // An async function turns a throw and a rejection into the same thing.
      (async (): Promise<void> => onResult?.(stats))().catch(() => {});
    },
  };
}

const identities = new WeakMap<object, number>();
let identitiesGiven = 0;

/** A number for a function or a stage, so that two different ones never share a cache entry. */
function identityOf(object: object): number {
  if (!identities.has(object)) identities.set(object, ++identitiesGiven);
  return identities.get(object) as number;
}
