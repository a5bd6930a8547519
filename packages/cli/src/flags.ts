import { InvalidArgumentError, Option } from "commander";

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

/** For a flag that may be repeated, and may hold several names between commas. */
function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((name) => name.trim())];
}

/** On and off, with no default, so that the config file decides when neither is given. */
function toggle(name: string, on: string, off: string): Option[] {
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
