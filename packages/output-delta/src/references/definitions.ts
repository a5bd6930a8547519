// The lines that open a compressed result: short names, named values and the shapes of tables.
import type { Described, LineFacts } from "./line-index.ts";

const MAX_REPEATED_CHARS = 600;

/**
 * Where the opening definitions end. A host's lines may stand before them. Lines that a marker
 * repeats have their role, but not their kind.
 */
export function dataStart({ facts }: Described, bodyStart: number): number {
  const isOpening = ({ role, kind }: LineFacts): boolean =>
    role === "notice" || (role === "definition" && (kind === "fixed" || kind === "data"));
  return facts.findIndex((own, at) => at >= bodyStart && !isOpening(own));
}

/** The name that a line defines, as in `@1 = …`; none for a table's shape. */
export function definedName(line: string): string | undefined {
  return /^(\S{1,20}) = /.exec(line)?.[1];
}

/** The definitions that a diff may use, so that it reads without its base. */
export function definitionsUsed(diff: string, target: Described, bodyStart: number): string[] {
  const used = target.seen.lines
    .slice(bodyStart, Math.min(dataStart(target, bodyStart), MAX_REPEATED_CHARS))
    .map(({ content }) => content)
    .filter((line, offset) => {
      if (target.facts[bodyStart + offset]!.role !== "definition") return false;
      const name = definedName(line);
      if (name !== undefined) return diff.includes(name);
      return target.facts[bodyStart + offset]!.hangsOn !== "" && line.includes("(");
    });
  return used.join("").length <= MAX_REPEATED_CHARS ? used : [];
}
