import { type Redact, redactedOutput, type ToolCall } from "headroom";
import { isStandIn, withQuotesChanged } from "../compaction/stand-ins.ts";
import { type Edit, withEdits } from "../json.ts";
import { describeMedia, type Media, textsInMedia } from "../shapes/media.ts";
import { anyTextsIn } from "../shapes/plain.ts";
import { withoutCompressed } from "./originals.ts";
import type { History } from "./read-history.ts";
import { type Part, type Result, toToolCalls } from "./result.ts";

export type { Redact };

type Clean = (text: string) => Promise<string>;

/** The history with every result redacted, also those that are otherwise left alone. */
export async function redacted(history: History, redact: Redact): Promise<History> {
  let hasChanged = false;
  const redactAll = async (results: readonly Result[]): Promise<Result[]> => {
    const done: Result[] = [];
    for (const result of results) {
      const clean = result.isUserText ? result : await redactedResult(result, redact);
      hasChanged ||= clean.parts.some((part, index) => part !== result.parts[index]);
      // A compressed text may hold the secret, or point at lines that have just changed.
      done.push(hasChanged ? withoutCompressed(clean) : clean);
    }
    return done;
  };
  return {
    ...history,
    results: await redactAll(history.results),
    unpaired: await redactAll(history.unpaired),
    leftAlone: await redactAll(history.leftAlone),
  };
}

/** Each part and each of the media that `redact` leaves unchanged is the same object as before. */
export async function redactedResult(result: Result, redact: Redact): Promise<Result> {
  const [call] = toToolCalls(result) as [ToolCall];
  const cleanText: Clean = (text) =>
    keepingIds(text, (output) => redactedOutput({ ...call, output }, redact));
  const clean: Clean = (text) =>
    isStandIn(result.call, text)
      ? withQuotesChanged(result.call, text, cleanText)
      : cleanText(text);

  const parts: Part[] = [];
  for (const part of result.parts) {
    const text = await clean(part.text);
    const content = part.content === undefined ? undefined : await clean(part.content);
    parts.push(text === part.text && content === part.content ? part : { ...part, text, content });
  }
  const media: Media[] = [];
  for (const item of result.media) media.push(await redactedMedia(item, clean));
  return { ...result, parts, media };
}

async function redactedMedia(media: Media, clean: Clean): Promise<Media> {
  const { kind, part } = media;
  const texts = kind === "unknown" ? anyTextsIn(part, [0]) : textsInMedia({ part, path: [0] });
  const edits: Edit[] = [];
  for (const { path, text } of texts) {
    const value = await clean(text);
    if (value !== text) edits.push({ path, value });
  }
  const [changed = part] = withEdits([part], edits);
  return changed === part ? media : describeMedia(changed);
}

const ID_IN_DIGITS = /(?<=\baside-)\d{15}\b/g;
const ID_IN_LETTERS = /(?<=\baside-)[g-p]{15}\b/g;
const LETTER_FOR_DIGIT = "ghijklmnop";

/**
 * Previews and the recall tool's answers name ids, whose fifteen digits a redactor could take for a
 * card's number. The model needs them whole, so the redactor is shown letters in their place.
 */
async function keepingIds(text: string, clean: Clean): Promise<string> {
  if (!text.includes("aside-") || text.search(ID_IN_LETTERS) >= 0) return clean(text);
  const toLetters = (id: string): string =>
    [...id].map((digit) => LETTER_FOR_DIGIT[+digit]).join("");
  const toDigits = (id: string): string =>
    [...id].map((letter) => LETTER_FOR_DIGIT.indexOf(letter)).join("");
  return (await clean(text.replace(ID_IN_DIGITS, toLetters))).replace(ID_IN_LETTERS, toDigits);
}
