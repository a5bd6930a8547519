const FIELDS = ["session", "result", "pointer", "find", "tool", "show", "everywhere"] as const;

/**
 * Where the reader is. It lives in the address, so that Back and a reload keep it. Sessions, results
 * and pointers are counted from 1.
 */
export type Place = { readonly [Field in (typeof FIELDS)[number]]?: string | undefined };

/** A place with no field set. Passed to `go` or `adjust`, it clears them all. */
export const NOWHERE: Place = Object.fromEntries(FIELDS.map((field) => [field, undefined]));

export function currentPlace(): Place {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function addressOf(place: Place): string {
  const given = FIELDS.flatMap((field) => (place[field] ? [[field, place[field]]] : []));
  return `#${new URLSearchParams(given)}`;
}
