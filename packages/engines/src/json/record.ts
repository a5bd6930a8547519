import { corrupt } from "../engine.ts";

/** Escaped text and labels of columns, by turns. */
export type Template = readonly string[];
/** JSON text, or a string that the record's other values complete. */
export type Value = string | Template;

export interface Field {
  readonly label: string;
  /** Each key on the way to the value, as JSON text. */
  readonly path: readonly string[];
  /** Escaped text around the cell. */
  readonly affixes?: readonly [prefix: string, suffix: string];
  readonly usual?: Value;
}

/** A shape as the decoder knows it: turns a row's values into an object's JSON text. */
export class RecordShape {
  readonly fields: readonly Field[];
  readonly cellCount: number;
  readonly positions: ReadonlyMap<string, number>;
  /** The fields in the order they are written, each after the text that leads up to it. */
  readonly #steps: { lead: string; position: number }[] = [];
  readonly #tail: string;

  constructor(fields: readonly Field[], cellCount: number, order = [...fields.keys()]) {
    this.fields = fields;
    this.cellCount = cellCount;
    this.positions = new Map(fields.map(({ label }, position) => [label, position]));
    this.#tail = this.#lay(order, 0, "{");
  }

  #lay(positions: readonly number[], depth: number, opening: string): string {
    const byKey = new Map<string, number[]>();
    for (const position of positions) {
      const key = this.fields[position]!.path[depth]!;
      if (!byKey.get(key)?.push(position)) byKey.set(key, [position]);
    }
    let lead = opening;
    let separator = "";
    for (const [key, inner] of byKey) {
      lead += `${separator}${key}:`;
      separator = ",";
      if (this.fields[inner[0]!]!.path.length > depth + 1) {
        lead = `${this.#lay(inner, depth + 1, `${lead}{`)}}`;
      } else {
        this.#steps.push({ lead, position: inner[0]! });
        lead = "";
      }
    }
    return lead;
  }

  /** `extras` is the JSON text of further members, each after a comma. */
  write(values: (Value | undefined)[], extras: string): string {
    let text = "";
    for (const { lead, position } of this.#steps) text += lead + this.#resolve(values, position, 0);
    return `${text}${this.#tail}${extras}}`;
  }

  #resolve(values: (Value | undefined)[], position: number | undefined, hops: number): string {
    const value =
      position === undefined ? undefined : (values[position] ?? this.fields[position]!.usual);
    if (typeof value === "string") return value;
    if (!value || hops > this.fields.length)
      throw corrupt("a value is built from one that is not there");
    let text = `"${value[0]}`;
    for (let index = 1; index < value.length; index += 2) {
      const source = this.#resolve(values, this.positions.get(value[index]!), hops + 1);
      text += (source[0] === '"' ? source.slice(1, -1) : source) + value[index + 1]!;
    }
    values[position!] = `${text}"`;
    return `${text}"`;
  }
}
