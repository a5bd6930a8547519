import { HeadroomError } from "@headroom/core";

type Container = Record<string | number, unknown>;

/** A container that is being walked. `copy` is made when its first item changes. */
interface Visit {
  readonly source: Container;
  /** Absent for an array, which is walked by position. */
  readonly keys: readonly string[] | undefined;
  readonly size: number;
  position: number;
  copy: Container | undefined;
}

/**
 * Maps the strings in arrays and plain objects, in document order, copying only the containers
 * that change. It keeps its own stack, so depth is no limit.
 */
export function mapStrings(value: unknown, map: (text: string) => string): unknown {
  const root = startVisit([value] as unknown as Container);
  const stack = [root];
  const ancestors = new Set<unknown>();

  for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
    if (visit.position === visit.size) {
      stack.pop();
      ancestors.delete(visit.source);
      const parent = stack.at(-1);
      if (parent) advance(parent, visit.copy);
      continue;
    }
    const item = visit.source[keyOf(visit)];
    if (isContainer(item)) {
      if (ancestors.has(item)) {
        throw new HeadroomError("INVALID_INPUT", "The value contains itself, so it is not data.");
      }
      ancestors.add(item);
      stack.push(startVisit(item));
    } else {
      const mapped = typeof item === "string" ? map(item) : undefined;
      advance(visit, mapped === item ? undefined : mapped);
    }
  }
  return root.copy ? root.copy[0] : value;
}

/** A class instance is a leaf, since a copy of it would lose its private state. */
function isContainer(value: unknown): value is Container {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function startVisit(source: Container): Visit {
  const keys = Array.isArray(source) ? undefined : Object.keys(source);
  return { source, keys, size: (keys ?? source).length as number, position: 0, copy: undefined };
}

function keyOf(visit: Visit): string | number {
  return visit.keys?.[visit.position] ?? visit.position;
}

function advance(visit: Visit, replacement: unknown): void {
  if (replacement !== undefined) {
    visit.copy ??= copyOf(visit.source);
    visit.copy[keyOf(visit)] = replacement;
  }
  visit.position++;
}

/** Spreading makes `__proto__` an own key of the copy, so assigning to it is safe. */
function copyOf(source: Container): Container {
  if (Array.isArray(source)) return source.slice() as unknown as Container;
  return Object.setPrototypeOf({ ...source }, Object.getPrototypeOf(source));
}
