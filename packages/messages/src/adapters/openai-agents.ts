import { parseJson } from "@headroom/core";
import { retrievePage, retrieveTool } from "../compaction/retrieve.ts";
import { compressInLoop } from "../compress-messages.ts";
import { fieldsOf } from "../json.ts";
import { type MessagesOptions, resolveOptions } from "../options.ts";
import type { Item } from "../replay/context-window.ts";
import { termsOf } from "./request-terms.ts";

/** The SDK's `CallModelInputFilter`, as far as it is used, so that the SDK is no dependency. */
export type InputFilter = <Data extends { input: unknown[] }>(call: {
  readonly modelData: Data;
  readonly agent: unknown;
  readonly context: unknown;
}) => Promise<Data>;

/** The SDK's `FunctionTool`. */
export interface AgentsTool {
  readonly type: "function";
  readonly name: string;
  readonly description: string;
  readonly parameters: typeof retrieveTool.inputSchema;
  readonly strict: false;
  invoke(run: { readonly context: unknown }, input: string): Promise<string>;
  needsApproval(): Promise<boolean>;
  isEnabled(): Promise<boolean>;
}

/** What the filter withheld, by id, least recently withheld first. */
interface Shelf {
  readonly contents: Map<string, string>;
  chars: number;
  budget: number | undefined;
}

/** For runs that share a context and so keep one shelf alive. One run's own results always stay. */
const MAX_SHELF_CHARS = 32_000_000;
const NO_CONTEXT = {};

/** The SDK shows a tool no history. All that it shares with the filter is the run's context. */
const shelves = new WeakMap<object, Shelf>();

/** For `callModelInputFilter`. The model gets compressed results; the run keeps the originals. */
export function headroomInputFilter(options?: MessagesOptions): InputFilter {
  const settings = resolveOptions(options);
  const filter: InputFilter = async ({ modelData, agent, context }) => {
    const { modelSettings, tools } = fieldsOf(agent);
    const terms = termsOf([modelSettings, fieldsOf(modelSettings).providerData], tools);
    const { messages, items } = await compressInLoop(modelData.input, settings, terms);
    shelve(shelfOf(context), items, settings.budget);
    return { ...modelData, input: messages };
  };
  // No item is changed in place, so the SDK need not copy the history first.
  return Object.assign(filter, { preserveInputIdentity: true });
}

/** The tool that gives back what `headroomInputFilter` set aside in the same run. */
export function headroomRetrieveTool(): AgentsTool {
  const { name, description, inputSchema: parameters } = retrieveTool;
  return {
    type: "function",
    name,
    description,
    parameters,
    strict: false,
    async invoke({ context }, input) {
      const { contents, budget } = shelfOf(context);
      return (await retrievePage(parseJson(input), (id) => contents.get(id), budget)).text;
    },
    needsApproval: async () => false,
    isEnabled: async () => true,
  };
}

function shelfOf(context: unknown): Shelf {
  const key = Object(context) === context ? (context as object) : NO_CONTEXT;
  const shelf = shelves.get(key) ?? { contents: new Map(), chars: 0, budget: undefined };
  shelves.set(key, shelf);
  return shelf;
}

function shelve(shelf: Shelf, items: readonly Item[], budget: number | undefined): void {
  const { contents } = shelf;
  const current = new Set<string>();
  for (const { job, outcome } of items) {
    if (!outcome.standIn) continue;
    const { id } = outcome.standIn;
    const content = job.content ?? job.output;
    if (!contents.delete(id)) shelf.chars += content.length;
    contents.set(id, content);
    current.add(id);
    shelf.budget = budget;
  }
  for (const [id, content] of contents) {
    if (shelf.chars <= MAX_SHELF_CHARS || current.has(id)) break;
    contents.delete(id);
    shelf.chars -= content.length;
  }
}
