import { createHeadroom, type Headroom, HeadroomError } from "headroom";
import { isObject } from "./json.ts";
import type { ReadSettings, Source } from "./read-history.ts";
import type { Shape } from "./shapes/shape.ts";
import type { MessagesStats } from "./stats.ts";

export interface MessagesOptions {
  /** False: each result stands alone. Default true. */
  readonly references?: boolean | undefined;
  /** Tools whose results are left untouched. */
  readonly exclude?: readonly string[] | undefined;
  /** More tools whose output is a file, so that no line of it may change. */
  readonly verbatim?: readonly string[] | undefined;
  /** Whose text may be rewritten. Default `["tool"]`. */
  readonly include?: readonly Source[] | undefined;
  /** Readers for more shapes of message. They are tried before the built-in ones. */
  readonly shapes?: readonly Shape[] | undefined;
  /** What `headroomFetch` sends with. Default: the global `fetch`. */
  readonly fetch?: typeof fetch | undefined;
  /** Gets the figures of each history. What it throws is ignored, and the request goes on. */
  readonly onResult?: ((stats: MessagesStats) => void) | undefined;
}

/** A configured chain. Two with the same `key` give the same bytes. */
export interface Chain {
  readonly key: string;
  readonly headroom: Headroom;
}

export interface Settings extends ReadSettings {
  readonly chain: Chain;
  /** The same chain with references off. */
  readonly standalone: Chain;
  report(stats: MessagesStats): void;
}

export function resolveOptions(options: MessagesOptions = {}): Settings {
  if (!isObject(options as unknown)) refuse("options must be an object");
  const {
    references = true,
    exclude = [],
    verbatim = [],
    include,
    shapes,
    fetch,
    onResult,
    ...others
  } = options;
  for (const name of Object.keys(others)) {
    refuse(
      `unknown option "${name}"; a history takes references, exclude, verbatim, include, fetch and onResult`,
    );
  }
  for (const [name, value] of Object.entries({ fetch, onResult })) {
    if (value !== undefined && typeof value !== "function") {
      refuse(`option "${name}" must be a function`);
    }
  }

  const chainWith = (references: boolean): Chain => ({
    headroom: createHeadroom({ persist: false, references, exclude, verbatim }),
    key: JSON.stringify([references, exclude, verbatim]),
  });
  return {
    ...resolveReadOptions({ include, shapes }),
    chain: chainWith(references),
    standalone: chainWith(false),
    report(stats: MessagesStats): void {
      // An async function turns a throw and a rejection into the same thing.
      (async (): Promise<void> => onResult?.(stats))().catch(() => {});
    },
  };
}

export function resolveReadOptions(options: MessagesOptions = {}): ReadSettings {
  const { include = ["tool"], shapes = [] } = options;
  if (!Array.isArray(include) || include.some((source) => source !== "tool" && source !== "user")) {
    refuse('option "include" must be a list of "tool" and "user"');
  }
  if (!Array.isArray(shapes) || shapes.some((shape) => typeof shape !== "function")) {
    refuse('option "shapes" must be a list of functions');
  }
  return { include: [...include], shapes: [...shapes] };
}

function refuse(message: string): never {
  throw new HeadroomError("INVALID_OPTIONS", message);
}
