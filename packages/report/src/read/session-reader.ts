import {
  createMessageReader,
  type MadeCall,
  type MessageEvent,
} from "@headroom/messages/transcripts";
import type { ToolCall } from "headroom";
import {
  type ContextWindow,
  type Ending,
  type Item,
  type SessionSource,
  UNPAIRED_TOOL,
} from "./context-window.ts";
import { proseOf, wordsOf } from "./message-content.ts";
import type { Entry, Summary } from "./recording.ts";
import { showsToolResult } from "./signs.ts";

/** What a held item costs beside its text, so that many short ones are bounded too. */
const OVERHEAD_CHARS = 200;
/**
 * Items that stay in the context when a window ends are compressed again in the next. To keep that
 * work linear, a session may replay this many times its own size. Then it starts afresh.
 */
const MAX_REPLAYS = 10;
/** A longer pause before a summary was the user's own, and says nothing of their wait. */
const MAX_SUMMARY_SECONDS = 600;

/** Whether an entry's text, given with its call's id, counts in this report. */
export type Counts = (entry: Entry, content: string) => boolean;

/** Follows one session's context, and gives each window as it ends. */
export class SessionReader {
  heldChars = 0;
  results = 0;
  /** Records that seem to hold a result, but that no reader understood. */
  unread = 0;
  readonly #session: SessionSource;
  readonly #counts: Counts;
  readonly #messages = createMessageReader();
  readonly #callOrder = new WeakMap<MadeCall | Item, number>();
  #callsMade = 0;
  #replayRoom = 0;
  #lastResultPlace = -1;
  #lastTime: number | undefined;
  #lastRequest: ContextWindow["lastRequest"];
  #after: Ending = "nothing";
  #items: Item[] = [];

  constructor(session: SessionSource, counts: Counts) {
    this.#session = session;
    this.#counts = counts;
  }

  *read(entry: Entry): Generator<ContextWindow> {
    const { folder, compactTo, cleared, rewindTo, contextTokens, message, prose, call, unread } =
      entry;
    this.#session.project ??= folder?.split(/[/\\]/).findLast(Boolean);
    if (compactTo !== undefined && compactTo > (this.#items[0]?.place ?? 0)) {
      const summary = this.#summaryIn(entry);
      yield { ...this.close("compaction", ({ place }) => place >= compactTo), summary };
    } else if (rewindTo !== undefined && rewindTo <= this.#lastResultPlace) {
      yield this.close("rewind", ({ place }) => place < rewindTo);
    } else if (cleared && this.#items.some(({ place }) => cleared.has(place))) {
      yield this.close("compaction", ({ place }) => !cleared.has(place));
    }
    if (contextTokens) this.#lastRequest = { tokens: contextTokens, items: this.#items.length };
    if (message !== undefined) this.#lastTime = entry.time;
    if (prose) this.#add(entry, { prose });
    if (call) this.#add(entry, { call });
    if (message !== undefined) yield* this.#readMessage(entry, message);
    if (unread !== undefined && this.results === 0) this.#checkUnread(unread);
  }

  /** Ends the window. What `keeps` accepts is the start of the next. */
  close(cause: Ending, keeps: (item: Item) => boolean = () => false): ContextWindow {
    const window = {
      session: this.#session,
      after: this.#after,
      until: cause,
      lastRequest: this.#lastRequest,
      items: this.#items,
    };
    this.#lastRequest = undefined;
    const kept = this.#items.filter(keeps).map((item) => ({ ...item, counts: false }));
    const keptChars = kept.reduce((sum, item) => sum + charsOf(item), 0);
    const fits = keptChars <= this.#replayRoom;
    this.#items = fits ? kept : [];
    this.heldChars = fits ? keptChars : 0;
    this.#replayRoom -= this.heldChars;
    this.#lastResultPlace = this.#items.findLast((item) => item.call)?.place ?? -1;
    this.#after = cause;
    return window;
  }

  /** Where the host does not say how long it took, that is the time since the last message. */
  #summaryIn(entry: Entry): Summary | undefined {
    if (!entry.summary || !this.#counts(entry, "summary")) return undefined;
    const pause = (Number(entry.time) - Number(this.#lastTime)) / 1000;
    const isWait = pause >= 0 && pause <= MAX_SUMMARY_SECONDS;
    return { ...entry.summary, seconds: entry.summary.seconds ?? (isWait ? pause : undefined) };
  }

  *#readMessage(entry: Entry, message: unknown): Generator<ContextWindow> {
    const events = this.#messages.read(message);
    const hasResults = events.some(({ kind }) => kind === "result");
    for (const event of events) {
      if (event.kind === "compaction") yield this.close("compaction");
      else if (event.kind === "call") this.#callOrder.set(event.call, this.#callsMade++);
      else if (event.kind === "result") this.#addResult(entry, event);
      else if (event.kind === "unknown") this.#checkUnread(message);
    }
    const said = hasResults
      ? events.flatMap((event) => (event.kind === "user" ? event.texts : []))
      : message;
    const prose = proseOf(said);
    const role = events.some(({ kind }) => kind === "user") ? "user" : "assistant";
    if (prose) this.#add(entry, { prose, words: { role, text: wordsOf(said) } });
  }

  #addResult(
    entry: Entry,
    { id, call: made, isError, texts }: MessageEvent & { kind: "result" },
  ): void {
    const order = made && this.#callOrder.get(made);
    const asked = made ?? { ...(id !== undefined && { id }), tool: UNPAIRED_TOOL };
    // Parallel calls may be answered in any order, but count in the order they were made.
    const isLater = (item: Item): boolean =>
      (this.#callOrder.get(item) ?? -1) > (order ?? Infinity);
    let at = this.#items.findLastIndex((item) => !isLater(item)) + 1;
    for (const [part, output] of (texts.length > 0 ? texts : [""]).entries()) {
      const call: ToolCall = {
        ...asked,
        output,
        ...(isError && { isError }),
        ...(part > 0 && { part }),
      };
      const item = this.#add(entry, { call }, at++);
      if (order !== undefined) this.#callOrder.set(item, order);
    }
  }

  #add(
    entry: Entry,
    content: Pick<Item, "call" | "prose" | "words">,
    at = this.#items.length,
  ): Item {
    const { call, prose } = content;
    // An answer without text, such as an image, is no result, but pointers count it as a call.
    const hasText = call?.output !== "" || entry.call !== undefined;
    const counts =
      hasText &&
      !entry.isCopy &&
      this.#counts(entry, call ? `${call.id} ${call.part} ${call.output}` : `${prose}`);
    const item = { ...content, place: entry.place ?? 0, counts };
    this.#items.splice(at, 0, item);
    const chars = charsOf(item);
    this.heldChars += chars;
    this.#replayRoom += MAX_REPLAYS * chars;
    if (call) {
      this.results++;
      this.#lastResultPlace = Math.max(this.#lastResultPlace, item.place);
    }
    if (counts && entry.time) this.#session.startedAt ??= new Date(entry.time).toISOString();
    return item;
  }

  #checkUnread(record: unknown): void {
    if (showsToolResult(JSON.stringify(record))) this.unread++;
  }
}

/** A call's input is counted in the prose of the message that made it. */
function charsOf({ call, prose }: Item): number {
  return (call?.output ?? prose ?? "").length + OVERHEAD_CHARS;
}
