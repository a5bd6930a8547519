import { commonPrefixLength, estimateTokens, unitAt } from "@headroom/core";
import { type Engine, isFreeProse, type Line, line } from "../engine.ts";
import { isSeam as isBoundary } from "../seams.ts";
import { decodeSections } from "./sections.ts";

const HEADING = /^\[(\d+) lines, each starting with "(.*)" after its indent:\]$/s;
const END = "[end of tree]";
const MIN_LINES = 12;
const MAX_LEAD_CHARS = 40;
const HEADING_TOKENS = 18;
const MIN_SAVING = 30;

/** States once what every node of an indented tree starts with, as in a page's accessibility snapshot. */
export const tree: Engine = {
  id: "tree",
  reads: [],

  encode(lines) {
    const pruned: Line[] = [];
    let copied = 0;
    let saving = 0;
    for (let start = 0; start + MIN_LINES <= lines.length; ) {
      const { end, lead } = findTree(lines, start);
      const gain = end - start < MIN_LINES ? 0 : tokensOf(lead) * (end - start) - HEADING_TOKENS;
      if (gain > 0) {
        while (copied < start) pruned.push(lines[copied++]!);
        const heading = `[${end - start} lines, each starting with "${lead}" after its indent:]`;
        pruned.push(line(heading, "fixed", "heading"));
        for (const { text, hangsOn } of lines.slice(start, end)) {
          const indent = indentOf(text);
          pruned.push(
            line(
              text.slice(0, indent) + text.slice(indent + lead.length),
              "prose",
              "member",
              hangsOn + lead,
            ),
          );
        }
        pruned.push(line(END, "fixed", "member", lead));
        copied = end;
        saving += gain;
      }
      start = Math.max(end, start + 1);
    }
    if (saving < MIN_SAVING || lines.some(({ text }) => HEADING.test(text))) return undefined;
    return {
      lines: pruned.concat(lines.slice(copied)),
      words: "a start that lines share is stated once",
    };
  },

  decode(body) {
    return decodeSections(body.lines(), HEADING, ([, count, lead], section) => {
      const nodes = section.take(Number(count));
      section.skip(END);
      return nodes.map((text) => text.slice(0, indentOf(text)) + lead + text.slice(indentOf(text)));
    });
  },
};

function indentOf(text: string): number {
  let indent = 0;
  while (unitAt(text, indent) === 32) indent++;
  return indent;
}

/** A space at the end of a lead is not saved: it was part of the next word's token. */
function tokensOf(lead: string): number {
  const tokens = lead === "" ? 0 : estimateTokens(lead.trimEnd());
  return lead.endsWith(" ") ? tokens : tokens - 1.5;
}

/** The lines from `start` that begin alike at several depths. Lines at one depth are for templates. */
function findTree(lines: readonly Line[], start: number): { end: number; lead: string } {
  if (!isFreeProse(lines[start + MIN_LINES - 1]) || !isFreeProse(lines[start]))
    return { end: start, lead: "" };

  // The first and last of the fewest lines that pay turn most text away.
  const probe = lines[start + MIN_LINES - 1]!.text;
  const top = lines[start]!.text;
  const [topIndent, probeIndent] = [indentOf(top), indentOf(probe)];
  if (unitAt(top, topIndent) !== unitAt(probe, probeIndent)) return { end: start, lead: "" };
  const first = top.slice(topIndent);
  let shared = commonPrefixLength(first, probe.slice(probeIndent), MAX_LEAD_CHARS);
  if (shared < 2) return { end: start, lead: "" };
  const depths = new Set<number>();
  let end = start;
  for (; isFreeProse(lines[end]); end++) {
    const { text } = lines[end]!;
    const indent = indentOf(text);
    const node = text.slice(indent);
    let length = commonPrefixLength(first, node, Math.min(shared, node.length - 1));
    while (length > 0 && (!isBoundary(node, length) || node[length] === " ")) length--;
    if (length < 2) break;
    shared = length;
    depths.add(indent);
  }
  const lead = first.slice(0, shared);
  const isTree =
    depths.size > 2 &&
    lines.slice(start, end).every(({ text }) => text[indentOf(text) + shared] !== " ");
  return { end, lead: isTree ? lead : "" };
}
