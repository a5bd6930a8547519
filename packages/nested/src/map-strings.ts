import { HeadroomError } from "@headroom/core";

type Container = Record<string | number, unknown>;

interface Frame {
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
  const root = frameOf([value] as unknown as Container);
  const stack = [root];
  const ancestors = new Set<unknown>();

  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    if (frame.position === frame.size) {
      stack.pop();
      ancestors.delete(frame.source);
      const parent = stack.at(-1);
      if (parent) advance(parent, frame.copy);
      continue;
    }
    const item = frame.source[keyOf(frame)];
    if (isContainer(item)) {
      if (ancestors.has(item)) {
        throw new HeadroomError("INVALID_INPUT", "The value contains itself, so it is not data.");
      }
      ancestors.add(item);
      stack.push(frameOf(item));
    } else {
      const mapped = typeof item === "string" ? map(item) : undefined;
      advance(frame, mapped === item ? undefined : mapped);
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

function frameOf(source: Container): Frame {
  const keys = Array.isArray(source) ? undefined : Object.keys(source);
  return { source, keys, size: (keys ?? source).length as number, position: 0, copy: undefined };
}

function keyOf(frame: Frame): string | number {
  return frame.keys?.[frame.position] ?? frame.position;
}

function advance(frame: Frame, replacement: unknown): void {
  if (replacement !== undefined) {
    frame.copy ??= copyOf(frame.source);
    frame.copy[keyOf(frame)] = replacement;
  }
  frame.position++;
}

/** Spreading makes `__proto__` an own key of the copy, so assigning to it is safe. */
function copyOf(source: Container): Container {
  if (Array.isArray(source)) return source.slice() as unknown as Container;
  return Object.setPrototypeOf({ ...source }, Object.getPrototypeOf(source));
}
