import { estimateTokens } from "@headroom/core";
import { HOLE, withoutAffixes } from "../affixes.ts";
import { isNull } from "./columns.ts";
import { isAscii } from "./layout.ts";
import type { Legend } from "./legend.ts";
import { writeKey, writeMiddle, writeOrder, writeString } from "./syntax.ts";
import type { Column, Shape, ValueNode } from "./values.ts";

/** Writes a string as a block of lines, or declines. */
export type BlockWriter = (node: ValueNode, isInRow: boolean) => string | undefined;

const NAME_TOKENS = 2;
const DEFINITION_TOKENS = 4;
const MIN_NAMED_TOKENS = 4;
const MIN_NAME_GAIN = 5;
const MIN_TABLE_ROWS = 4;
const MAX_INLINE_LIST_CHARS = 200;

/** Writes values in the compact notation, and gathers the definitions that they need. */
export class ValueWriter {
  /** Each comes after the ones that it uses. */
  readonly definitions: string[] = [];
  readonly #legend: Legend;
  readonly #writeBlock: BlockWriter;
  /** `undefined` while a shape's own definition is being written. */
  readonly #shapeNames = new Map<Shape, string | undefined>();
  readonly #countedShapes = new Set<Shape>();
  #openRows = 0;

  constructor(legend: Legend, writeBlock: BlockWriter) {
    this.#legend = legend;
    this.#writeBlock = writeBlock;
  }

  /** Counts how often each value will be written. Call it on every root before `write`. */
  count(node: ValueNode): void {
    if (node.uses++ > 0) return;
    const { shape, row } = node;
    if (!shape) {
      for (const item of node.items) this.count(item);
      return;
    }
    const isFirst = !this.#countedShapes.has(shape);
    this.#countedShapes.add(shape);
    for (const { cells, usual, affixes } of shape.columns) {
      if (usual && isFirst) this.count(usual);
      if (cells[row] !== usual && !affixes) this.count(cells[row]!);
    }
    for (const index of extraKeys(node, shape)) this.count(node.items[index]!);
  }

  write(node: ValueNode): string {
    if (node.kind === "literal") return node.text;
    node.written ??= this.#nameIfRepeated(node, this.#spell(node));
    return node.written;
  }

  /** A table where the items are records of one shape, and otherwise a list. */
  writeList(items: readonly ValueNode[]): string {
    const shape = items[0]?.shape;
    const isTable =
      shape !== undefined &&
      shape.cellCount > 0 &&
      items.length >= MIN_TABLE_ROWS &&
      items.every((item) => item.shape === shape) &&
      items.filter(({ uses }) => uses > 1).length * 8 <= items.length;
    const name = isTable ? this.#define(shape) : undefined;
    if (name) {
      const rows = items.map((item) => this.#writeRow(item, item.shape!));
      return `[${items.length} rows of ${name}:\n${rows.join("\n")}\n]`;
    }
    const written: string[] = [];
    for (const item of items) written.push(this.write(item));
    return items.some(isObject) ? enclose("[", written, "]") : `[${written.join(",")}]`;
  }

  #spell(node: ValueNode): string {
    switch (node.kind) {
      case "array":
        return this.writeList(node.items);
      case "object":
        return this.#writeObject(node);
      case "embedded":
        this.#legend.use("embedded");
        if (isAscii(node.text)) this.#legend.use("ascii");
        return `json${node.text}(${node.items.map((item) => this.write(item)).join(",")})`;
      case "template":
        this.#legend.use("template");
        return node.text;
      default:
        return this.#writeBlock(node, this.#openRows > 0) ?? writeString(node.text);
    }
  }

  #writeObject(node: ValueNode): string {
    const { shape, keys, items } = node;
    const name = shape && this.#define(shape);
    if (name) return `${name}(${this.#writeRow(node, shape)})`;
    const members: string[] = [];
    for (let index = 0; index < keys.length; index++) {
      members.push(`${writeKey(keys[index]!)}:${this.write(items[index]!)}`);
    }
    if (items.every(isObject)) return enclose("{", members, "}");
    // A large object gets a line of its own, so that a later reply can point at it.
    const standsAlone = (index: number): boolean =>
      this.#openRows === 0 &&
      items[index]!.kind === "object" &&
      members[index]!.length > MAX_INLINE_LIST_CHARS;
    let written = members[0]!;
    for (let index = 1; index < members.length; index++) {
      written += (standsAlone(index - 1) || standsAlone(index) ? ",\n" : ",") + members[index];
    }
    return `{${written}}`;
  }

  #writeRow(node: ValueNode, shape: Shape): string {
    const cells: string[] = [];
    this.#openRows++;
    for (const column of shape.columns) {
      const cell = column.cells[node.row]!;
      if (!column.usual) cells.push(this.#writeCell(node.row, column));
      else if (cell !== column.usual) cells.push(`${column.label}=${this.write(cell)}`);
    }
    for (const index of extraKeys(node, shape)) {
      cells.push(`${writeKey(node.keys[index]!)}=${this.write(node.items[index]!)}`);
    }
    this.#openRows--;
    if (cells.length > shape.cellCount) this.#legend.use("override");
    return cells.join(",");
  }

  #writeCell(row: number, { label, cells, affixes }: Column): string {
    const cell = cells[row]!;
    if (!affixes || isNull(cell)) return this.write(cell);
    if (affixes.outliers.has(cell)) {
      this.#legend.use("override");
      return `${label}=${writeString(cell.text)}`;
    }
    const middle = withoutAffixes(cell.text, affixes);
    return writeMiddle(middle);
  }

  /** The shape's name. A record inside its own shape's defaults gets none, and is written in full. */
  #define(shape: Shape): string | undefined {
    if (this.#shapeNames.has(shape)) return this.#shapeNames.get(shape);
    this.#shapeNames.set(shape, undefined);
    this.#openRows++;
    const listed = shape.columns.slice(0, shape.cellCount).map(({ label, affixes }) => {
      if (!affixes) return label;
      this.#legend.use("affix");
      return `${label} like ${JSON.stringify(affixes.prefix + HOLE + affixes.suffix)}`;
    });
    const defaults = shape.columns
      .slice(shape.cellCount)
      .map(({ label, usual }) => `${label}=${this.write(usual!)}`);
    this.#openRows--;
    let definition = `(${listed.join(",")})`;
    if (defaults.length > 0) definition += ` defaults(${defaults.join(",")})`;
    if (shape.order) {
      this.#legend.use("order");
      definition += ` order(${writeOrder(shape.order)})`;
    }
    const name = this.#legend.nameShape(definition);
    this.definitions.push(name + definition);
    this.#shapeNames.set(shape, name);
    return name;
  }

  #nameIfRepeated(node: ValueNode, text: string): string {
    if (node.uses < 2 || text.length < 10) return text;
    const tokens = estimateTokens(node.items.length > 0 ? text : node.text || text);
    const gain = (node.uses - 1) * tokens - node.uses * NAME_TOKENS - DEFINITION_TOKENS;
    if (tokens < MIN_NAMED_TOKENS || gain < MIN_NAME_GAIN) return text;
    const name = this.#legend.nameValue(text);
    this.definitions.push(`${name} = ${text}`);
    return name;
  }
}

const NO_KEYS: readonly number[] = [];

/** The positions of a record's keys that its shape lacks. */
function extraKeys({ keys }: ValueNode, shape: Shape): readonly number[] {
  if (keys.length === shape.keys.size) return NO_KEYS;
  return [...keys.keys()].filter((index) => !shape.keys.has(keys[index]!));
}

function isObject({ kind }: ValueNode): boolean {
  return kind === "object";
}

/** Many records get a line each. */
function enclose(open: string, records: readonly string[], close: string): string {
  const chars = records.reduce((sum, record) => sum + record.length, 0);
  const isLong = records.length > 2 && chars > MAX_INLINE_LIST_CHARS;
  return isLong ? `${open}\n${records.join("\n")}\n${close}` : open + records.join(",") + close;
}
