import { HOLE, shapeName } from "./syntax.ts";

const WORDS = {
  shape: "each A(…) or row of A is an object, its values in A's key order",
  override: "key=value overrides or adds",
  affix: `a value fills its key's ${HOLE}`,
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the notation itself
  template: "${key} is the object's own",
  name: "@N is defined below",
  embedded: "json(…) is JSON in a string",
  block: '""" fences a raw string',
  nested: 'compact""" fences a string in this notation',
  lines: "lines[…] was one value per line",
  joined: "joined[…] was values back to back",
  order: "order(…) is where the keys stood",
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
    return [`${marker} starts compact data`, ...used.map(([, words]) => words)].join("; ");
  }
}
