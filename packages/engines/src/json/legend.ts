import { HOLE } from "../affixes.ts";
import { type MeaningOf, Namer, numbersAfter } from "../naming.ts";
import { SHAPE_NAMES } from "./syntax.ts";

const WORDS = {
  shape: "each XY(…) or row of XY is an object, its values in XY's key order",
  override: "key=value overrides or adds",
  affix: `a value fills its key's ${HOLE}`,
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the notation itself
  template: "${key} is the object's own",
  name: "@N is defined below",
  embedded: "json(…) is JSON in a string",
  block: '""" fences a raw string',
  nested: 'compact""" fences a string in this notation',
  ascii: "ascii means its other characters were \\u escapes",
  lines: "lines[…] was one value per line",
  joined: "joined[…] was values back to back",
  order: "order(…) is where the keys stood",
} as const;

/** Hands out names that are unique within a result, and explains only the notations it uses. */
export class Legend {
  readonly #used = new Set<keyof typeof WORDS>();
  readonly #shapes: Namer;
  readonly #values: Namer;

  constructor(meaningOf: MeaningOf | undefined) {
    this.#shapes = new Namer(SHAPE_NAMES, meaningOf);
    this.#values = new Namer(numbersAfter("@"), meaningOf);
  }

  use(notation: keyof typeof WORDS): void {
    this.#used.add(notation);
  }

  nameShape(definition: string): string {
    this.use("shape");
    return this.#shapes.nameFor(definition);
  }

  nameValue(text: string): string {
    this.use("name");
    return this.#values.nameFor(text);
  }

  words(marker: string): string {
    const used = Object.entries(WORDS).filter(([notation]) =>
      this.#used.has(notation as keyof typeof WORDS),
    );
    return [`${marker} starts compact data`, ...used.map(([, words]) => words)].join("; ");
  }
}
