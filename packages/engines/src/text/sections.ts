import { corrupt } from "../engine.ts";

/** The lines after a heading. */
export interface Section {
  take(count: number): string[];
  /** Drops the next line if it is `text`. */
  skip(text: string): void;
}

/** Replaces each bracketed heading, and the lines that `restore` takes, by what it returns. */
export function decodeSections(
  lines: readonly string[],
  pattern: RegExp,
  restore: (heading: RegExpExecArray, section: Section) => string[],
): string[] {
  const decoded: string[] = [];
  let next = 0;
  const section: Section = {
    take(count) {
      next += count;
      if (count < 0 || next > lines.length) throw corrupt("a heading lacks some of its lines");
      return lines.slice(next - count, next);
    },
    skip(text) {
      if (lines[next] === text) next++;
    },
  };
  while (next < lines.length) {
    const text = lines[next++]!;
    const heading = text[0] === "[" ? pattern.exec(text) : null;
    if (heading) for (const restored of restore(heading, section)) decoded.push(restored);
    else decoded.push(text);
  }
  return decoded;
}
