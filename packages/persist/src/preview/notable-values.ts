import { isFailureLine, type JsonNode, readJsonAt } from "@headroom/core";
import { isLongString } from "../json-lines.ts";
import { isStructure } from "../json-paths.ts";
import type { Lines } from "../lines.ts";
import { fieldsOf, rareValues } from "./record-fields.ts";

const FAILED_STATUS =
  /^"(?:fail(?:ed|ure|ing)?|error(?:ed)?|fatal|critical|crashed|broken|timed[ _]?out|unhealthy)"$/i;
const SUCCESS_KEY = /^(?:ok|success(?:ful)?|succeeded|passed|healthy)$/i;
const FAILURE_KEY = /^(?:(?:is_?)?errors?|exception|fail(?:ed|ures?)|(?:exit|return)_?code)$/i;
const NOTHING = /^(?:null|false|0|""|\[\s*\]|\{\s*\})$/;

const MAX_NOTABLE_LINES = 3;
/** Bounds the values that are held at once. */
const MAX_JSON_LINES_CHARS = 4_000_000;

interface Notable {
  readonly value: JsonNode;
  /** 0 for a failed status, 1 for a string with a failure in it, 2 for a value that is only rare. */
  readonly rank: number;
  /** The fraction of its siblings that are like it. Rarer values are shown first. */
  readonly share: number;
}

/**
 * Values that a preview must not hide, at any depth: failures, then those that differ from their
 * siblings. Siblings are all that one path with `*` selects, so the tests of 200 suites are compared
 * with each other.
 */
export function notableValues(roots: readonly JsonNode[]): JsonNode[] {
  const found: Notable[] = [];

  const visit = (siblings: readonly JsonNode[]): void => {
    for (const [rank, isFailure] of [hasFailedStatus, holdsFailureLine].entries()) {
      const failed = siblings.filter(isFailure);
      if (failed[0]) found.push({ value: failed[0], rank, share: failed.length / siblings.length });
    }
    const records = siblings.filter(isStructure);
    for (const { first, count } of rareValues(fieldsOf(records), records.length)) {
      found.push({ value: first, rank: 2, share: count / records.length });
    }

    // The items of lists and maps go under the key 0, which no field has.
    const groups = new Map<string | number, JsonNode[]>();
    for (const parent of siblings) {
      const hasFields = isStructure(parent);
      for (const child of parent.children) {
        const key = hasFields ? child.key : 0;
        if (!groups.get(key)?.push(child)) groups.set(key, [child]);
      }
    }
    for (const group of groups.values()) visit(group);
  };

  visit(roots);
  return found.sort((a, b) => a.rank - b.rank || a.share - b.share).map(({ value }) => value);
}

/** Where the first few notable values stand in JSON Lines. Any other text has none. */
export function notableLines(lines: Lines): { line: number; position: number }[] {
  const { text } = lines;
  const records: JsonNode[] = [];
  for (let at = 0; text[at] === "{" && at < MAX_JSON_LINES_CHARS; ) {
    const { root } = readJsonAt(text, at);
    if (!root) break;
    records.push(root);
    at = text.indexOf("\n", root.end) + 1 || text.length;
  }
  return notableValues(records)
    .slice(0, MAX_NOTABLE_LINES)
    .map(({ start }) => ({ line: lines.lineAt(start), position: start }));
}

/** Like `"status": "failed"`, `"ok": false` or `"error": {...}`. */
function hasFailedStatus(node: JsonNode): boolean {
  if (node.kind === "string" && FAILED_STATUS.test(node.source)) return true;
  if (typeof node.key !== "string" || isLongString(node)) return false;
  if (node.kind === "boolean" && SUCCESS_KEY.test(node.key)) return node.source === "false";
  return FAILURE_KEY.test(node.key) && !NOTHING.test(node.source);
}

/** Whether a short string reports a failure. Long strings are searched by the text preview. */
function holdsFailureLine(node: JsonNode): boolean {
  return node.kind === "string" && !isLongString(node) && failureLineOf(node) !== undefined;
}

export function failureLineOf(node: JsonNode): string | undefined {
  return node.string?.split("\n").find(isFailureLine);
}
