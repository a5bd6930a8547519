import { estimateTokens, hasHostTag } from "@headroom/core";
import { shouldEmitDelta } from "../diff/should-emit-delta.ts";
import { definitionsUsed } from "./definitions.ts";
import type { Base, Described } from "./line-index.ts";
import { phrasesOfWhole, writeDiffIntro } from "./notation.ts";
import {
  ESTIMATE_TRUSTED,
  MARKER,
  type Present,
  type Rendering,
  referenceTo,
} from "./rendering.ts";
import { isNumbered, type SeenText } from "./seen-text.ts";

/** A text without its header, if it has one. */
export function bodyOf({ text, frame }: SeenText): string {
  return frame?.body ?? text;
}

/** A result that differs a little from an earlier one, where all lines mean what they did there. */
export function asDiff(target: Described, base: Base, present: Present): Rendering | undefined {
  const { text } = target.seen;
  const name = present.nameOf(base.turn.call);
  // A hunk counts positions, which are not a file's own numbers; and a host's block may not move.
  if (!name || [target, base].some(hasNumbers) || hasHostTag(text)) return undefined;
  if (
    base.seen !== base.turn.call.outputs.at(-1) ||
    definitionsOf(base) !== definitionsOf(target)
  ) {
    return undefined;
  }
  const [before, now] = [bodyOf(base.seen), bodyOf(target.seen)];
  const { body } = shouldEmitDelta(before, now);
  if (body === undefined) return undefined;

  // A failure that the diff itself shows need not stand twice.
  const failures = linesWhere(target, (at) => target.facts[at]!.role === "notice").filter(
    (line) => !body.includes(`\n+${line}\n`),
  );
  const lead = [...definitionsUsed(body, target, present.bodyStart), ...failures];
  const lines = [...lead, writeDiffIntro(name), ...body.slice(0, -1).split("\n")];
  return {
    lines,
    facts: lines.map(() => MARKER),
    references: [referenceTo(base, present, lead.length, [1, base.facts.length])],
    phrases: phrasesOfWhole(lead.length > 0),
    gain: estimateTokens(now) * ESTIMATE_TRUSTED - estimateTokens(lines.join("\n")),
  };
}

function hasNumbers({ seen }: Described): boolean {
  return seen.lines.some(isNumbered);
}

function linesWhere({ seen }: Described, isWanted: (index: number) => boolean): string[] {
  return seen.lines.filter((_, index) => isWanted(index)).map(({ content }) => content);
}

/** All that the meaning of other lines may hang on, the header's settings included. */
function definitionsOf(described: Described): string {
  const notes = described.seen.frame?.notes ?? [];
  const lines = linesWhere(described, (at) => {
    const { role } = described.facts[at]!;
    return role === "definition" || role === "heading" || (role === "marker" && at > 0);
  });
  return [...notes.map(({ id, setting }) => `${id}(${setting})`), ...lines].join("\n");
}
