import { MAX_DECODED_CHARS } from "@headroom/core";
import { HOLE } from "../affixes.ts";
import { corrupt } from "../engine.ts";
import { Cursor } from "./cursor.ts";
import { LAYOUT, layOut, withEscapes } from "./layout.ts";
import { type Field, RecordShape, type Value } from "./record.ts";
import { DEFINITION_START, END_OF_DEFINITIONS, readOrder } from "./syntax.ts";

const BARE_KEY = /[\w$@/+-]+/y;
const BARE_TEXT = /[^,()[\]{}"\n]+/y;
const LITERAL = /^(?:null|true|false|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
const VALUE_NAME = /@\d+/y;
const SHAPE_NAME = /[A-Z]+/y;
const FENCE = /"{3,}(?=\n)/y;
const TABLE = /\d+ rows of (?=[A-Z]+:\n)/y;
const INDENT = /[^\S\n]*/y;
const REST_OF_LINE = /[^\n]*\n?/y;
const HOLDER = new RegExp(`^(json|compact)(${LAYOUT.source})$`);

export interface Dialect {
  readonly marker: string;
  /** Format 1 has a marker only at the start of a line. */
  readonly version: number;
}

/** Gives back text whose documents, each after the marker, are plain JSON again. */
export function readDocuments(text: string, dialect: Dialect, layout = ""): string {
  return new DocumentReader(text, dialect).read(layout);
}

class DocumentReader {
  readonly #cursor: Cursor;
  readonly #dialect: Dialect;
  readonly #values = new Map<string, Value>();
  readonly #shapes = new Map<string, RecordShape>();

  constructor(text: string, dialect: Dialect) {
    this.#cursor = new Cursor(text);
    this.#dialect = dialect;
  }

  read(layout: string): string {
    const cursor = this.#cursor;
    const { marker, version } = this.#dialect;
    if (DEFINITION_START.test(cursor.text.split("\n", 1)[0]!)) {
      while (!cursor.skip(`${END_OF_DEFINITIONS}\n`)) this.#readDefinition();
    }
    const parts: string[] = [];
    while (cursor.at < cursor.text.length) {
      parts.push(version === 1 ? cursor.match(INDENT)! : cursor.upTo(marker));
      if (cursor.skip(marker)) {
        const separator = cursor.skip("lines[") ? "\n" : cursor.skip("joined[") ? "" : undefined;
        const documents = separator === undefined ? [this.#readJson()] : this.#readItems();
        parts.push(documents.map((json) => layOut(json, layout)).join(separator));
      }
      parts.push(cursor.match(REST_OF_LINE)!);
    }
    return parts.join("");
  }

  #readDefinition(): void {
    const cursor = this.#cursor;
    const valueName = cursor.match(VALUE_NAME);
    if (valueName) {
      cursor.expect(" = ");
      this.#values.set(valueName, this.#readValue());
    } else {
      const name = cursor.take(SHAPE_NAME, "a definition");
      cursor.expect("(");
      const listed = this.#readSeries(")", (): Field => {
        const field = this.#readField();
        if (!cursor.skip(" like ")) return field;
        const [prefix = "", suffix = ""] = cursor.quoted().slice(1, -1).split(HOLE);
        return { label: field.label, path: field.path, affixes: [prefix, suffix] };
      });
      const readDefault = (): Field => {
        const { label, path } = this.#readField();
        cursor.expect("=");
        return { label, path, usual: this.#readValue() };
      };
      const defaults = cursor.skip(" defaults(") ? this.#readSeries(")", readDefault) : [];
      const fields = listed.concat(defaults);
      const order = cursor.skip(" order(")
        ? readOrder(cursor.until(")"), fields.length)
        : undefined;
      this.#shapes.set(name, new RecordShape(fields, listed.length, order));
    }
    cursor.expect("\n");
  }

  #readSeries<T>(end: string, readOne: () => T): T[] {
    const cursor = this.#cursor;
    const series: T[] = [];
    if (cursor.skip(end)) return series;
    do series.push(readOne());
    while (cursor.skip(","));
    cursor.expect(end);
    return series;
  }

  #readKey(): string {
    const cursor = this.#cursor;
    return cursor.peek() === '"' ? cursor.quoted() : `"${cursor.take(BARE_KEY, "a key")}"`;
  }

  #readField(): Field {
    const cursor = this.#cursor;
    const start = cursor.at;
    const path = [this.#readKey()];
    while (cursor.skip(".")) path.push(this.#readKey());
    return { label: cursor.text.slice(start, cursor.at), path };
  }

  #readJson(): string {
    const value = this.#readValue();
    if (typeof value !== "string") throw corrupt("a template stands outside any record");
    return value;
  }

  #readValue(): Value {
    const cursor = this.#cursor;
    switch (cursor.peek()) {
      case "{":
        cursor.at++;
        return `{${this.#readEnclosed("}", () => this.#readMember()).join()}}`;
      case "[":
        cursor.at++;
        return `[${this.#readItems().join()}]`;
      case '"': {
        const block = this.#readBlock();
        return block === undefined ? cursor.quoted() : JSON.stringify(block);
      }
      case "'":
        cursor.at++;
        return JSON.stringify(cursor.until("'"));
      case "`":
        cursor.at++;
        return cursor
          .until("`")
          .replaceAll('"', '\\"')
          .split(/\$\{([^{}]*)\}/);
      case "@":
        return defined(this.#values, cursor.take(VALUE_NAME, "a name"));
      default:
        return this.#readBare();
    }
  }

  #readMember(): string {
    const key = this.#readKey();
    this.#cursor.expect(":");
    return `${key}:${this.#readJson()}`;
  }

  #readBlock(): string | undefined {
    const cursor = this.#cursor;
    const fence = cursor.match(FENCE);
    if (!fence) return undefined;
    cursor.at++;
    return cursor.until(`\n${fence}`);
  }

  #readBare(): string {
    const cursor = this.#cursor;
    const word = cursor.take(BARE_TEXT, "a value");
    const next = cursor.peek();
    if (next !== "(" && next !== '"') return LITERAL.test(word) ? word : `"${word}"`;
    const [, holder, layout = ""] = HOLDER.exec(word) ?? [];
    if (holder === "compact") {
      const text = readDocuments(this.#readBlock() ?? "", this.#dialect, layout);
      return JSON.stringify(withEscapes(text, layout));
    }
    cursor.expect("(");
    const value = holder ? this.#readEmbedded(layout) : this.#readRow(defined(this.#shapes, word));
    cursor.expect(")");
    return value;
  }

  #readEmbedded(layout: string): string {
    const json = withEscapes(layOut(this.#readJson(), layout), layout);
    return JSON.stringify(this.#cursor.skip(",") ? json + JSON.parse(this.#readJson()) : json);
  }

  /** The items of a table or a list, after its opening bracket. */
  #readItems(): string[] {
    const cursor = this.#cursor;
    const count = cursor.match(TABLE);
    const shape = count ? defined(this.#shapes, cursor.until(":")) : undefined;
    return this.#readEnclosed("]", () => (shape ? this.#readRow(shape) : this.#readJson()));
  }

  /** Items after commas or, if a line break comes first, one on each line. */
  #readEnclosed(end: string, readOne: () => string): string[] {
    const cursor = this.#cursor;
    const hasLines = cursor.skip("\n");
    const items: string[] = [];
    let chars = 0;
    while (!cursor.skip(end)) {
      if (!hasLines && items.length > 0 && !cursor.skip(",\n")) cursor.expect(",");
      const item = readOne();
      chars += item.length;
      // Names that use names could double the text with every line.
      if (chars > MAX_DECODED_CHARS) throw corrupt("it expands past the size limit");
      items.push(item);
      if (hasLines) cursor.expect("\n");
    }
    return items;
  }

  #readRow(shape: RecordShape): string {
    const cursor = this.#cursor;
    const { fields, cellCount } = shape;
    const values: (Value | undefined)[] = new Array(fields.length).fill(undefined);
    for (let position = 0; position < cellCount; position++) {
      if (position > 0) cursor.expect(",");
      const { affixes, label } = fields[position]!;
      const isWhole = !affixes || cursor.skip(`${label}=`);
      values[position] = isWhole ? this.#readValue() : this.#readAffixed(affixes);
    }
    let extras = "";
    let hasMore = cellCount === 0 ? cursor.peek() !== ")" : cursor.skip(",");
    for (; hasMore; hasMore = cursor.skip(",")) {
      const { label, path } = this.#readField();
      cursor.expect("=");
      const position = shape.positions.get(label);
      if (position === undefined) extras += `,${path[0]}:${this.#readJson()}`;
      else values[position] = this.#readValue();
    }
    return shape.write(values, extras);
  }

  #readAffixed([prefix, suffix]: readonly [string, string]): string {
    const cursor = this.#cursor;
    const next = cursor.peek();
    if (next === '"' || next === "'") return `"${prefix}${this.#readJson().slice(1, -1)}${suffix}"`;
    const middle = cursor.take(BARE_TEXT, "a value");
    return middle === "null" ? middle : `"${prefix}${middle}${suffix}"`;
  }
}

function defined<T>(definitions: ReadonlyMap<string, T>, name: string): T {
  const definition = definitions.get(name);
  if (definition === undefined) throw corrupt(`${name} is not defined`);
  return definition;
}
