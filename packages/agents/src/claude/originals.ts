import { restoreMessages } from "@headroom/messages";
import { type Block, isToolResult, isToolUse, type Message } from "./host.ts";

/**
 * A conversation as it would be without Headroom: each message once, with its results restored.
 * A transcript repeats the conversation after each compaction, and holds results as they were sent.
 */
export class Originals {
  readonly #messages: Message[] = [];
  /** Of each block that an earlier context window had. */
  readonly #earlierKeys = new Set<string>();
  #windowsTaken = 0;
  #reading: Promise<unknown> = Promise.resolve();

  /** `windows` may only grow from call to call. All but the last are restored once. */
  of(windows: readonly (readonly Message[])[]): Promise<Message[]> {
    const read = async (): Promise<Message[]> => {
      for (; this.#windowsTaken < windows.length - 1; this.#windowsTaken++) {
        const news = await this.#newsIn(windows[this.#windowsTaken]!);
        for (const message of news) {
          this.#messages.push(message);
          for (const block of message.content) this.#earlierKeys.add(keyOf(block));
        }
      }
      return this.#messages.concat(await this.#newsIn(windows[this.#windowsTaken] ?? []));
    };
    // In turn, since calls of the recall tool may run side by side.
    const result = this.#reading.then(read, read);
    this.#reading = result;
    return result;
  }

  /** The copies go only after restoring, since a new result may point at one. */
  async #newsIn(window: readonly Message[]): Promise<Message[]> {
    const restored = await restoreMessages(window, { onError() {} });
    return restored.flatMap(({ role, content }) => {
      const news = content.filter((block) => !this.#earlierKeys.has(keyOf(block)));
      return news.length > 0 ? [{ role, content: news }] : [];
    });
  }
}

function keyOf(block: Block): string {
  if (isToolUse(block)) return `call ${block.id}`;
  return isToolResult(block) ? `result ${block.tool_use_id}` : JSON.stringify(block);
}
