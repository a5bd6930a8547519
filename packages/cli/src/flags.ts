import { InvalidArgumentError, Option } from "commander";

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

/** For a flag that may be repeated, and may hold several names between commas. */
export function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((name) => name.trim())];
}

/** On and off, with no default, so that the config file decides when neither is given. */
export function toggle(name: string, on: string, off: string): Option[] {
  return [new Option(`--${name}`, on), new Option(`--no-${name}`, off)];
}

export const persistFlags = (): Option[] => [
  ...toggle(
    "persist",
    "save what is still too large, and send a preview",
    "never withhold anything",
  ),
  new Option("--max-chars <n>", "what counts as too large (default: 50000)").argParser(wholeNumber),
];

export const referenceFlags = (): Option[] =>
  toggle("references", "point at lines in earlier results", "make each result stand alone");

export const toolFlags = (): Option[] => [
  new Option("--exclude <tools>", "leave these tools' results untouched").argParser(names),
  new Option("--verbatim <tools>", "treat these tools' results as files").argParser(names),
];

export const verbatimFlag = (): Option =>
  new Option("--verbatim", "treat the text as a file: change no line's content");

export const configFlag = (): Option =>
  new Option("--config <file>", "read options from here instead of ./headroom.config.json");

export const lineNumbersFlag = (): Option =>
  new Option("--line-numbers <which>", "in a file read: every tenth, or all").choices([
    "sparse",
    "all",
  ]);

export const plainFlags = (): Option[] =>
  toggle("plain", "use only the simplest notations, for small models", "use every notation");

export const scopeFlag = (): Option =>
  new Option("--scope <name>", "a tenant's name: saved results open only with the same one");

const budgetFlag = (): Option =>
  new Option(
    "--budget <tokens>",
    "set the oldest results aside past this, if the request has the recall tool",
  ).argParser(wholeNumber);

export const statsFlags = (): Option[] =>
  toggle("stats", "record the savings, for `headroom stats` (default)", "record nothing");

/** For the commands that rewrite a history on its way to a model. */
export const historyFlags = (): Option[] => [
  ...referenceFlags(),
  ...toolFlags(),
  lineNumbersFlag(),
  ...plainFlags(),
  budgetFlag(),
  new Option("--protect <tools>", "never set these tools' results aside").argParser(names),
  ...statsFlags(),
  configFlag(),
];

/** Its value is a `Date`. */
export const sinceFlag = (): Option =>
  new Option("--since <when>", "only from then on: 30m, 12h, 7d, 2w, or 2026-12-01").argParser(
    (text) => parseSince(text, Date.now()),
  );

const MINUTES_IN: Record<string, number> = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 };

export function parseSince(text: string, now: number): Date {
  const [, count, unit = ""] = /^(\d{1,6})([mhdw])$/.exec(text) ?? [];
  const minutes = MINUTES_IN[unit];
  if (minutes !== undefined) return new Date(now - Number(count) * minutes * 60_000);
  const [, day, time] = /^\d{4}-\d\d-(\d\d)(T.+)?$/.exec(text) ?? [];
  const midnight = new Date(`${text.slice(0, 10)}T00:00`);
  const date = time === undefined ? midnight : new Date(text);
  // Date would take 30 February for a day in March.
  if (midnight.getDate() === Number(day) && !Number.isNaN(date.getTime())) return date;
  throw new InvalidArgumentError("It must be like 30m, 12h, 7d or 2w, or a date like 2026-12-01.");
}

/** The block that ends a command's help. */
export function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
