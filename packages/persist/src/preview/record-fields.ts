import type { JsonNode } from "@headroom/core";
import { nameOf } from "../json-paths.ts";

const MAX_DISTINCT_VALUES = 12;
const MAX_LISTED_VALUES = 4;
const MAX_VALUE_CHARS = 24;
const RARE_SHARE = 0.1;

/** The records that have one key, or one value of it. */
interface Group {
  /** The member, in the first of those records. */
  readonly first: JsonNode;
  count: number;
}

export interface Field extends Group {
  readonly key: string | number;
  /** Kept only while the field has a few short values, like a status. */
  values: Map<string, Group> | undefined;
}

export function fieldsOf(records: readonly JsonNode[]): Field[] {
  const fields = new Map<string | number, Field>();
  for (const record of records) {
    if (record.kind !== "object") continue;
    for (const member of record.children) {
      const { key, source, children } = member;
      const field = fields.get(key) ?? { key, first: member, count: 0, values: new Map() };
      fields.set(key, field);
      field.count++;
      if (children.length > 0 || source.length > MAX_VALUE_CHARS) field.values = undefined;
      const group = field.values?.get(source) ?? { first: member, count: 0 };
      group.count++;
      field.values?.set(source, group);
      if ((field.values?.size ?? 0) > MAX_DISTINCT_VALUES) field.values = undefined;
    }
  }
  return [...fields.values()];
}

/** `id`, `error (in 3)` or `status ("ok" in 499, "failed" in 1)`. */
export function describeField({ key, count, values }: Field, records: number): string {
  const name = nameOf(key);
  if (values && values.size > 1 && values.size <= MAX_LISTED_VALUES && values.size < count) {
    return `${name} (${[...values].map(([value, group]) => `${value} in ${group.count}`).join(", ")})`;
  }
  return count < records ? `${name} (in ${count})` : name;
}

/**
 * The rarest key or value of each field that has one. A field whose values mostly differ, such as
 * an id, has no odd value.
 */
export function rareValues(fields: readonly Field[], records: number): Group[] {
  return fields.flatMap((field) => {
    const values = [...(field.values?.values() ?? [])];
    const repeats = values.length <= Math.max(2, field.count * RARE_SHARE * 2);
    const [rarest] = [field, ...(repeats ? values : [])].sort((a, b) => a.count - b.count);
    return rarest!.count <= records * RARE_SHARE ? [rarest!] : [];
  });
}
