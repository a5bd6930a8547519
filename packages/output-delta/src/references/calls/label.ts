import type { ToolCall } from "@headroom/types";

// Stored references carry a check value of their own call's label, and those of format 1 find their
// base by labels too, so what this computes must never change.
const PATH_KEYS = ["file_path", "path", "filePath", "absolute_path", "filename", "file"];
const SUBJECT_KEYS = ["command", "cmd", "pattern", "query", "url"];
const LONE_SURROGATE_AT_END = /[\ud800-\udfff]$/u;
const MAX_PATH_CHARS = 32;
const MAX_SUBJECT_CHARS = 48;

/**
 * A short label for a call: its tool, and the start of its command or the end of its path.
 *
 * @example
 * labelOf({ tool: "Bash", input: { command: "make" } }); // 'Bash "make"'
 */
export function labelOf({ tool, input }: Pick<ToolCall, "tool" | "input">): string {
  const name = excerpt(tool.replace(/[\s",]+/g, " "), 80) || "tool";
  const subject = subjectOf(input)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replaceAll('"', "'");
  return subject ? `${name} "${subject}"` : name;
}

function subjectOf(input: unknown): string {
  if (typeof input !== "object" || input === null) return excerpt(words(input), MAX_SUBJECT_CHARS);
  const fields = input as Record<string, unknown>;
  const keys = Object.keys(fields);
  const path = firstText(fields, keys, PATH_KEYS);
  const subject = firstText(fields, keys, SUBJECT_KEYS);
  // An editor's one-word command, such as "view", says less than its path.
  if (path && (!subject || /^\w+$/.test(words(fields.command)))) return pathEnd(path);
  if (subject) return excerpt(subject, MAX_SUBJECT_CHARS);
  const values = keys.sort().map((key) => words(fields[key]));
  return excerpt(values.filter(Boolean).join(" "), MAX_SUBJECT_CHARS);
}

function firstText(
  fields: Record<string, unknown>,
  keys: readonly string[],
  wanted: readonly string[],
): string {
  for (const key of wanted) {
    const text = keys.includes(key) ? words(fields[key]) : "";
    if (text !== "") return text;
  }
  return "";
}

function words(value: unknown): string {
  if (Array.isArray(value)) return value.filter((item) => typeof item === "string").join(" ");
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

function pathEnd(path: string): string {
  const parts = path.split(/[/\\]/);
  let end = parts.pop()!;
  while (parts.length > 0 && end.length + parts.at(-1)!.length < MAX_PATH_CHARS) {
    end = path.slice(-(end.length + parts.pop()!.length + 1));
  }
  return excerpt(end, 2 * MAX_PATH_CHARS);
}

/** The start of `text`, never cut inside a surrogate pair. */
export function excerpt(text: string, limit: number): string {
  const trimmed = text.trim();
  if (trimmed.length <= limit) return trimmed.toWellFormed();
  const cut = trimmed.slice(0, limit);
  return `${cut.isWellFormed() ? cut : cut.replace(LONE_SURROGATE_AT_END, "").toWellFormed()}…`;
}
