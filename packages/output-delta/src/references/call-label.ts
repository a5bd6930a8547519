import type { ToolCall } from "@headroom/types";

// Stored references find their base by these labels, so what they compute must never change.
const PATH_KEYS = ["file_path", "path", "filePath", "absolute_path", "filename", "file"];
const SUBJECT_KEYS = ["command", "cmd", "pattern", "query", "url"];
const MAX_PATH_CHARS = 32;
const MAX_SUBJECT_CHARS = 48;

/** How a reference names a call: its tool, and the part of its input that a reader would know it by. */
export function labelOf({ tool, input }: Pick<ToolCall, "tool" | "input">): string {
  const name = excerpt(tool.replace(/[\s",]+/g, " "), 80) || "tool";
  const subject = subjectOf(input).replace(/\s+/g, " ").replaceAll('"', "'");
  return subject ? `${name} "${subject}"` : name;
}

function subjectOf(input: unknown): string {
  if (typeof input !== "object" || input === null) return excerpt(words(input), MAX_SUBJECT_CHARS);
  const fields = input as Record<string, unknown>;
  const textAt = (keys: readonly string[]): string | undefined => {
    const key = keys.find((name) => Object.hasOwn(fields, name) && words(fields[name]) !== "");
    return key && words(fields[key]);
  };
  const path = textAt(PATH_KEYS);
  const subject = textAt(SUBJECT_KEYS);
  // An editor's one-word command, such as "view", says less than its path.
  if (path && (!subject || /^\w+$/.test(words(fields.command)))) return pathEnd(path);
  const values = (): string[] =>
    Object.keys(fields)
      .sort()
      .map((key) => words(fields[key]));
  return excerpt(subject ?? values().filter(Boolean).join(" "), MAX_SUBJECT_CHARS);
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
  const cut =
    trimmed.length <= limit ? trimmed : `${trimmed.slice(0, limit).replace(/\p{Cs}$/u, "")}…`;
  return cut.replace(/\p{Cs}/gu, "\uFFFD");
}

const MAX_INPUT_DEPTH = 4;
const MAX_INPUT_VALUES = 2000;

/** The strings of several lines in a call's input, by their dotted path. */
export function inputTexts(input: unknown): Map<string, string> {
  const texts = new Map<string, string>();
  let budget = MAX_INPUT_VALUES;
  const visit = (value: unknown, path: string, depth: number): void => {
    if (typeof value === "string" && value.includes("\n")) texts.set(path || "input", value);
    if (typeof value !== "object" || value === null || depth === MAX_INPUT_DEPTH) return;
    for (const key of Object.keys(value).sort()) {
      if (budget-- <= 0) return;
      if (!/^[\w-]{1,60}$/.test(key)) continue;
      visit((value as Record<string, unknown>)[key], path ? `${path}.${key}` : key, depth + 1);
    }
  };
  visit(input, "", 0);
  return texts;
}
