import { HOLE, shapeName } from "./syntax.ts";

const WORDS = {
  shape: "A(…) is an object: values in the order of A's keys, plus its defaults",
  table: "each row is one such object",
  override: "key=value adds or overrides a key",
  affix: `for a key like "a${HOLE}b" the value fills the ${HOLE}`,
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the notation itself
  template: "${key} is that object's own key's value",
  name: "@N is the value defined as @N",
  embedded: "json(…) is a string holding that JSON",
  block: '""" fences a raw string',
  nested: 'compact""" fences a string in this same notation',
  lines: "lines[…] was one JSON value per line",
} as const;

/** Hands out names that are unique within a result, and explains only the notations it uses. */
export class Legend {
  readonly #used = new Set<keyof typeof WORDS>();
  #shapes = 0;
  #values = 0;

  use(notation: keyof typeof WORDS): void {
    this.#used.add(notation);
  }

  nextShapeName(): string {
    this.use("shape");
    return shapeName(this.#shapes++);
  }

  nextValueName(): string {
    this.use("name");
    return `@${++this.#values}`;
  }

  words(marker: string): string {
    const used = Object.entries(WORDS).filter(([notation]) =>
      this.#used.has(notation as keyof typeof WORDS),
    );
    return [`data after ${marker} omits needless quotes`, ...used.map(([, words]) => words)].join(
      "; ",
    );
  }
}
