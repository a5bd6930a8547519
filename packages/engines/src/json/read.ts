import { corrupt } from "../engine.ts";
import { Cursor } from "./cursor.ts";
import { type Field, RecordLayout, type Value } from "./record.ts";
import { DEFINITION_START, END_OF_DEFINITIONS, HOLE } from "./syntax.ts";

const BARE_KEY = /[\w$@/+-]+/y;
const BARE_TEXT = /[^,()[\]{}"\n]+/y;
const LITERAL = /^(?:null|true|false|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
const VALUE_NAME = /@\d+/y;
const SHAPE_NAME = /[A-Z]+/y;
const FENCE = /"{3,}(?=\n)/y;
const TABLE = /\d+ rows of (?=[A-Z]+:\n)/y;
const INDENT = /[^\S\n]*/y;
/** Adding strings copies nothing but keeps every piece alive. Joining this many lets them go. */
const BATCH_ITEMS = 256;
const REST_OF_LINE = /[^\n]*\n?/y;

/** Gives back text whose documents, each after `marker`, are plain JSON again. */
export function readDocuments(text: string, marker: string): string {
  return new DocumentReader(text, marker).read();
}

class DocumentReader {
  readonly #cursor: Cursor;
  readonly #marker: string;
  readonly #values = new Map<string, Value>();
  readonly #layouts = new Map<string, RecordLayout>();

  constructor(text: string, marker: string) {
    this.#cursor = new Cursor(text);
    this.#marker = marker;
  }

  read(): string {
    const cursor = this.#cursor;
    if (DEFINITION_START.test(cursor.text.split("\n", 1)[0]!)) {
      while (!cursor.skip(`${END_OF_DEFINITIONS}\n`)) this.#readDefinition();
    }
    let text = "";
    while (cursor.at < cursor.text.length) {
      text += cursor.match(INDENT);
      if (cursor.skip(this.#marker)) {
        text += cursor.skip("lines[") ? this.#readItems("\n") : this.#readJson();
      }
      text += cursor.match(REST_OF_LINE);
    }
    return text;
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
      this.#layouts.set(name, new RecordLayout(listed.concat(defaults), listed.length));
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
        return `{${this.#readEnclosed("}", ",", () => this.#readMember())}}`;
      case "[":
        cursor.at++;
        return `[${this.#readItems(",")}]`;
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
          .split(/\$\{([^}]*)\}/);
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
    if (next === '"' && word === "compact") {
      return JSON.stringify(readDocuments(this.#readBlock() ?? "", this.#marker));
    }
    if (next !== "(") return LITERAL.test(word) ? word : `"${word}"`;
    cursor.at++;
    const value =
      word === "json" ? this.#readEmbedded() : this.#readRow(defined(this.#layouts, word));
    cursor.expect(")");
    return value;
  }

  #readEmbedded(): string {
    const json = this.#readJson();
    return JSON.stringify(this.#cursor.skip(",") ? json + JSON.parse(this.#readJson()) : json);
  }

  /** The items of a table or a list, after its opening bracket. */
  #readItems(separator: string): string {
    const cursor = this.#cursor;
    const count = cursor.match(TABLE);
    const layout = count ? defined(this.#layouts, cursor.until(":")) : undefined;
    return this.#readEnclosed("]", separator, () =>
      layout ? this.#readRow(layout) : this.#readJson(),
    );
  }

  /** Items after commas or, if a line break comes first, one on each line. */
  #readEnclosed(end: string, separator: string, readOne: () => string): string {
    const cursor = this.#cursor;
    const hasLines = cursor.skip("\n");
    if (cursor.skip(end)) return "";
    let done = "";
    let batch = readOne();
    for (let count = 1; ; count++) {
      if (hasLines) cursor.expect("\n");
      if (cursor.skip(end)) return done + batch;
      if (!hasLines) cursor.expect(",");
      if (count % BATCH_ITEMS === 0) {
        done += [batch, ""].join(separator);
        batch = readOne();
      } else batch += separator + readOne();
    }
  }

  #readRow(layout: RecordLayout): string {
    const cursor = this.#cursor;
    const { fields, cellCount } = layout;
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
      const position = layout.positions.get(label);
      if (position === undefined) extras += `,${path[0]}:${this.#readJson()}`;
      else values[position] = this.#readValue();
    }
    return layout.write(values, extras);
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
