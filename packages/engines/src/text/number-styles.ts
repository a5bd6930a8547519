import { corrupt } from "../engine.ts";

/** What hosts put between a line's number and its content. Longer ones come first. */
const SEPARATORS = new Map([
  ["tab", "\t"],
  ["arrow", "→"],
  ["colon", ": "],
  ["spaced", " | "],
  ["pipe", "| "],
  ["bar", "|"],
  ["space", " "],
]);
const CAT_N_WIDTH = 6;
const OPENING = /^(L?)( {0,12})(\d{1,9})(?!\d)/;
const SETTING = /^(L?)(?:(0?)([1-9]\d?))? ?([a-z]*)$/;
/** A style that fewer lines than this share is chance. */
const MIN_COUNTING_LINES = 5;

/** How one host numbers lines: `12<tab>`, `    12→`, `00012| `, `L12: `. */
export interface NumberStyle {
  readonly prefix: string;
  readonly padding: " " | "0";
  /** Of the padding and the digits; 0 where there is no padding. */
  readonly width: number;
  readonly separator: string;
}

/** Whether such numbers are a file's, whatever printed them. Any other style may be a table's ids. */
export function isOnlyUsedByHosts({
  separator,
  width,
}: Pick<NumberStyle, "separator" | "width">): boolean {
  return separator === "→" || (separator === "\t" && width === CAT_N_WIDTH);
}

export function gutterOf(number: number, style: NumberStyle): string {
  return style.prefix + String(number).padStart(style.width, style.padding) + style.separator;
}

export function gutterLengthOf(number: number, { prefix, width, separator }: NumberStyle): number {
  return prefix.length + Math.max(width, String(number).length) + separator.length;
}

/** The number that opens `text`, if it is written in exactly this style. */
export function numberIn(text: string, style: NumberStyle): number | undefined {
  const { prefix, padding, width, separator } = style;
  let at = prefix.length;
  while (at < prefix.length + width - 1 && text[at] === padding) at++;
  const start = at;
  while (text[at]! >= "0" && text[at]! <= "9") at++;
  const isCanonical = at > start && at - start <= 9 && (text[start] !== "0" || at - start === 1);
  const fills = start > prefix.length ? at - prefix.length === width : at - start >= width;
  return isCanonical && fills && text.startsWith(separator, at) && text.startsWith(prefix)
    ? Number(text.slice(start, at))
    : undefined;
}

/** The style of the first lines that count on from each other. */
export function findStyle(texts: readonly string[]): NumberStyle | undefined {
  for (let start = 0; start + MIN_COUNTING_LINES <= texts.length; start++) {
    const opening = OPENING.exec(texts[start]!);
    if (!opening) continue;
    const [{ length }, prefix = "", spaces = "", digits = ""] = opening;
    const padding = digits.length > 1 && digits[0] === "0" ? "0" : " ";
    const width = spaces || padding === "0" ? length - prefix.length : 0;
    const first = Number(digits);
    const run = texts.slice(start, start + MIN_COUNTING_LINES);
    for (const separator of SEPARATORS.values()) {
      // Logs and lists count their lines too, with a bare number and a space.
      if (separator === " " && width === 0) continue;
      const style = { prefix, padding, width, separator } as const;
      if (run.every((text, at) => text.startsWith(gutterOf(first + at, style)))) return style;
    }
  }
  return undefined;
}

/** Such as `6 arrow` or `05 pipe`. Today's commonest style, a bare number and a tab, needs none. */
export function writeStyle({ prefix, padding, width, separator }: NumberStyle): string {
  const name = separator === "\t" ? "" : [...SEPARATORS].find(([, own]) => own === separator)![0];
  return `${prefix}${padding === "0" ? 0 : ""}${width || ""} ${name}`.trim();
}

export function readStyle(setting: string): NumberStyle {
  const [isKnown, prefix = "", zero, width = "0", name] = SETTING.exec(setting) ?? [];
  const separator = SEPARATORS.get(name || "tab");
  if (isKnown === undefined || !separator)
    throw corrupt(`"${setting}" is no style of line numbers`);
  return { prefix, padding: zero ? "0" : " ", width: Number(width), separator };
}
