// Bad input, refused with the code and the field that the service would give.

import { invalid, reasonOf, RummikubError } from "../errors.js";
import type { ErrorCode } from "../generated/messages.js";

export function refuse(code: ErrorCode, field: string, reason: string, cause?: unknown): never {
  throw new RummikubError(code, `${field}: ${reason}`, { field, cause });
}

/** Reads something of the app's, whose getters may throw. */
export function reading<V>(field: string, read: () => V): V {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof RummikubError) throw cause;
    throw invalid(field, `cannot be read: ${reasonOf(cause)}`, cause);
  }
}

/** JSON would leave out a key that is undefined, so the service would not see it. */
export function checkKeys(
  given: Record<string, unknown>,
  known: readonly string[],
  path: string,
): void {
  for (const key of Object.keys(given)) {
    if (!known.includes(key) && given[key] !== undefined) {
      refuse("UNKNOWN_FIELD", `${path}.${key}`, "is not a known field");
    }
  }
}

/** An enum's value, by its name in any case or by its number. */
export function oneOf<V extends string>(names: readonly V[], value: unknown, field: string): V {
  const ascii = typeof value === "string" && /^\w+$/.test(value) && value.toUpperCase();
  const found = names.find((name, index) => name === ascii || index + 1 === value);
  return found ?? refuse("INVALID_VALUE", field, `must be one of ${names.join(", ")}`);
}
