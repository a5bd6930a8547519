import { HeadroomError } from "@headroom/core";

/** Fills in defaults. Each option has the type of its default, and numbers are whole and positive. */
export function settleOptions<T extends Record<string, string | number>>(
  store: string,
  given: Partial<T>,
  defaults: T,
): T {
  const refuse = (problem: string): never => {
    throw new HeadroomError("INVALID_OPTIONS", `${store}: ${problem}.`);
  };
  if (typeof given !== "object" || given === null) refuse("the options must be an object");

  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(defaults, name)) {
      refuse(`unknown option "${name}"; it takes ${Object.keys(defaults).join(", ")}`);
    } else if (typeof defaults[name] === "string") {
      if (typeof value !== "string") refuse(`"${name}" must be a string`);
    } else if (!Number.isSafeInteger(value) || value < 1) {
      refuse(`"${name}" must be a whole number above 0`);
    }
  }
  return { ...defaults, ...Object.fromEntries(entries) };
}
