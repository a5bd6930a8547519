import { HeadroomError, isRecord } from "@headroom/core";
import { createLosslessHeadroom, type LosslessHeadroom } from "headroom";
import type { ReadSettings, Source } from "./history/read-history.ts";
import type { Shape } from "./shapes/shape.ts";
import type { MessagesStats } from "./stats.ts";

/** A result in a history: its call's id and tool, and the position of its message. */
export interface ResultPlace {
  readonly id: string | undefined;
  readonly tool: string;
  readonly at: number;
}

export interface MessagesOptions {
  /** False: each result stands alone. Default true. */
  readonly references?: boolean | undefined;
  /** Tools whose results are left untouched. `*` is a wildcard. */
  readonly exclude?: readonly string[] | undefined;
  /** More tools whose output is a file, so that no line of it may change. */
  readonly verbatim?: readonly string[] | undefined;
  /** A file read shows every tenth line number, or `"all"` for tools that edit by number. */
  readonly lineNumbers?: "sparse" | "all" | undefined;
  /** Whose text may be rewritten. Default `["tool"]`. */
  readonly include?: readonly Source[] | undefined;
  /** Estimated tokens for all tool results together. Past it, the oldest are set aside. */
  readonly budget?: number | undefined;
  /** Lets the budget edit messages that come before signed thinking. Default false. */
  readonly allowSignedEdits?: boolean | undefined;
  /** Picks results to send exactly as they came, such as those sent before Headroom was on. */
  readonly untouched?: ((result: ResultPlace) => boolean) | undefined;
  /** Readers for more shapes of message. They are tried before the built-in ones. */
  readonly shapes?: readonly Shape[] | undefined;
  /** Reports what would be saved, and changes nothing. */
  readonly dryRun?: boolean | undefined;
  /** The memory that the process may spend on recent conversations. Default 64,000,000. */
  readonly cacheBytes?: number | undefined;
  /** What `headroomFetch` sends with. Default: the global `fetch`. */
  readonly fetch?: typeof fetch | undefined;
  /** Gets the figures of each history. What it throws is ignored, and the request goes on. */
  readonly onResult?: ((stats: MessagesStats) => void) | undefined;
}

export interface Settings
  extends ReadSettings,
    Pick<MessagesOptions, "budget" | "allowSignedEdits" | "untouched" | "dryRun" | "cacheBytes"> {
  /** Two settings with the same key have chains that give the same bytes. */
  readonly key: string;
  readonly chain: LosslessHeadroom;
  /** The same chain with references off. */
  readonly standalone: LosslessHeadroom;
  report(stats: MessagesStats): void;
}

type Rule = readonly [mustBe: string, isValid: (value: unknown) => boolean];

const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];
const listOf = (isItem: Rule[1]) => (value: unknown) => Array.isArray(value) && value.every(isItem);
const TOOL_NAMES: Rule = [
  "a list of tool names",
  listOf((name) => typeof name === "string" && name !== ""),
];

const RULES: Record<keyof MessagesOptions, Rule> = {
  references: FLAG,
  exclude: TOOL_NAMES,
  verbatim: TOOL_NAMES,
  lineNumbers: ['"sparse" or "all"', (value) => value === "sparse" || value === "all"],
  include: ['a list of "tool" and "user"', listOf((item) => item === "tool" || item === "user")],
  budget: ["a positive number of tokens", (value) => Number.isFinite(value) && Number(value) > 0],
  allowSignedEdits: FLAG,
  untouched: FUNCTION,
  shapes: ["a list of functions", listOf(FUNCTION[1])],
  dryRun: FLAG,
  cacheBytes: ["a number of bytes, 0 or more", (value) => typeof value === "number" && value >= 0],
  fetch: FUNCTION,
  onResult: FUNCTION,
};

export function resolveOptions(options: MessagesOptions = {}): Settings {
  check(options);
  const { references = true, exclude = [], verbatim = [], lineNumbers = "sparse" } = options;
  const { include = ["tool"], shapes = [], onResult } = options;
  const { budget, allowSignedEdits, untouched, dryRun, cacheBytes } = options;
  const chainWith = (references: boolean): LosslessHeadroom =>
    createLosslessHeadroom({ references, exclude, verbatim, lineNumbers });
  return {
    include: [...include],
    shapes: [...shapes],
    budget,
    allowSignedEdits,
    untouched,
    dryRun,
    cacheBytes,
    chain: chainWith(references),
    standalone: chainWith(false),
    key: JSON.stringify([references, exclude, verbatim, lineNumbers]),
    report(stats: MessagesStats): void {
      // An async function turns a throw and a rejection into the same thing.
      (async (): Promise<void> => onResult?.(stats))().catch(() => {});
    },
  };
}

function check(options: unknown): void {
  if (!isRecord(options)) refuse("options must be an object");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) {
      refuse(`unknown option "${name}"; a history takes ${Object.keys(RULES).join(", ")}`);
    }
    const [mustBe, isValid] = RULES[name as keyof MessagesOptions];
    if (value !== undefined && !isValid(value)) refuse(`option "${name}" must be ${mustBe}`);
  }
}

export function refuse(message: string): never {
  throw new HeadroomError("INVALID_OPTIONS", message);
}
