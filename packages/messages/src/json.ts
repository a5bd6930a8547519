export type JsonObject = Readonly<Record<string, unknown>>;

/** Keys and array positions, from the outside in. */
export type Path = readonly (string | number)[];

/** A new value for the place that `path` names. `undefined` removes that list item or field. */
export interface Edit {
  readonly path: Path;
  readonly value: unknown;
}

const NO_ITEMS: readonly unknown[] = [];

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NO_ITEMS;
}

/** The value at `path` inside `value`. */
export function valueAtPath(value: unknown, path: Path): unknown {
  return path.reduce((parent, key) => Object(parent)[key], value);
}

/** Undefined for what JSON cannot hold, such as a cycle or a bigint. */
export function toJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

type Container = Record<string | number, unknown>;

/**
 * A new list with the edits made. Only what lies on the way to an edit is copied, and only once.
 * Every path names a place in the list as given: items are removed last.
 */
export function withEdits<Item>(list: readonly Item[], edits: readonly Edit[]): Item[] {
  const root = [...list];
  const copies = new Set<unknown>();
  const removals: [parent: Container, key: string | number][] = [];
  for (const { path, value } of edits) {
    let parent = root as unknown as Container;
    for (let depth = 0; depth < path.length - 1; depth++) {
      const key = path[depth] as string | number;
      const child = parent[key];
      if (!copies.has(child)) {
        parent[key] = copyOf(child as Container);
        copies.add(parent[key]);
      }
      parent = parent[key] as Container;
    }
    const key = path.at(-1) as string | number;
    if (value === undefined) removals.push([parent, key]);
    // A copy owns every key, so even `__proto__` is assigned as data.
    else parent[key] = value;
  }
  for (const [parent, key] of removals) delete parent[key];
  for (const parent of new Set(removals.map(([parent]) => parent))) {
    if (Array.isArray(parent)) closeGaps(parent);
  }
  return root;
}

function closeGaps(list: unknown[]): void {
  let length = 0;
  // `forEach` passes over the gaps.
  list.forEach((item) => {
    list[length++] = item;
  });
  list.length = length;
}

/** Edits whose paths start at one message, as edits to the list in which it has position `at`. */
export function inMessage(at: number, edits: readonly Edit[]): Edit[] {
  return edits.map(({ path, value }) => ({ path: [at, ...path], value }));
}

/** A shallow copy that keeps the prototype, since frameworks call methods on their messages. */
function copyOf(container: Container): unknown {
  if (Array.isArray(container)) return [...container];
  const prototype = Object.getPrototypeOf(container);
  const copy = { ...container };
  return prototype === Object.prototype ? copy : Object.setPrototypeOf(copy, prototype);
}

/** Every string in a value, at any depth, with the path that leads to it from `path`. */
export function stringsWithPaths(value: unknown, path: Path): { path: Path; text: string }[] {
  const strings: { path: Path; text: string }[] = [];
  const ancestors = new Set<unknown>();
  const visit = (item: unknown, at: Path): void => {
    if (typeof item === "string") strings.push({ path: at, text: item });
    if (typeof item !== "object" || !item || ArrayBuffer.isView(item) || ancestors.has(item))
      return;
    ancestors.add(item);
    for (const [key, child] of Array.isArray(item) ? item.entries() : Object.entries(item)) {
      visit(child, [...at, key]);
    }
    ancestors.delete(item);
  };
  visit(value, path);
  return strings;
}
