import { parseFrame } from "@headroom/core";
import { compressCall, expand } from "@headroom/engines";
import { type History, resolveReferences } from "@headroom/output-delta";
import type { SentLine, ToolCall } from "@headroom/types";
import { type Chain, runChain } from "./chain.ts";
import type { Settings } from "./settings.ts";
import { namesTool } from "./tool-names.ts";

/** Gives a new history the calls that the model already sees. */
export function resume(seen: readonly ToolCall[], history: History, settings: Settings): void {
  for (const call of seen) adopt(call, history, settings);
}

/**
 * Gives a new history the calls from `from` on, and returns their texts. One that leaned on a
 * dropped call, for its lines or for an explanation, is written anew.
 */
export async function keepSurvivors(
  sent: readonly ToolCall[],
  from: number,
  chain: Chain & { readonly history: History },
): Promise<string[]> {
  const { history, settings } = chain;
  const unresolved = new Set<number>();
  const resolved = resolveReferences(sent, { onError: (_, index) => unresolved.add(index) });
  const rewriting = {
    ...chain,
    settings: { ...settings, persist: false },
    history: settings.references ? history : undefined,
  };
  const texts: string[] = [];
  for (let index = from; index < sent.length; index++) {
    const call = sent[index]!;
    const mayRewrite = !unresolved.has(index) && !namesTool(settings.exclude, call.tool);
    const original =
      mayRewrite && !standsAlone(call, history, settings) && expanded(resolved[index]!);
    if (original) texts.push((await runChain({ ...call, output: original }, rewriting, {})).text);
    else texts.push(adopt(call, history, settings));
  }
  return texts;
}

function adopt(call: ToolCall, history: History, settings: Settings): string {
  if (namesTool(settings.exclude, call.tool)) history.count(call);
  else history.adopt(call, (text) => compressAgain(call, text, settings).lines);
  return call.output;
}

/** Whether the model has all that it needs to read this call's output. */
function standsAlone(call: ToolCall, history: History, settings: Settings): boolean {
  const reading = history.read(call);
  if (!reading?.isExplained) return false;
  // A reference to a whole result has no notes of its own, and that result has been seen to.
  const ids = parseFrame(call.output)?.notes.map(({ id }) => id) ?? [];
  return compressAgain(call, reading.text, settings).leftOut.every(
    ([id, phrase]) => !ids.includes(id) || history.explains(id, phrase),
  );
}

interface Recompressed {
  /** Absent where the engines now write something else. */
  readonly lines: readonly SentLine[] | undefined;
  /** The explanations that its header went without. */
  readonly leftOut: readonly (readonly [id: string, phrase: string])[];
}

/** What the engines knew when they wrote `text`, found by having them write it again. */
function compressAgain(call: ToolCall, text: string, settings: Settings): Recompressed {
  const frame = parseFrame(text);
  const output = frame && frame.version > 1 && expanded(text);
  if (!output || output === text) return { lines: undefined, leftOut: [] };
  const leftOut: [string, string][] = [];
  const again = compressCall(
    { ...call, output },
    {
      verbatim: namesTool(settings.verbatim, call.tool),
      lineNumbers: settings.lineNumbers,
      explained(id, phrase) {
        const isLeftOut = !frame.notes.some(
          (note) => note.id === id && note.words.includes(phrase),
        );
        if (isLeftOut) leftOut.push([id, phrase]);
        return isLeftOut;
      },
    },
  );
  return { lines: again.text === text ? again.lines : undefined, leftOut };
}

function expanded(text: string): string | undefined {
  try {
    return expand(text);
  } catch {
    return undefined;
  }
}
