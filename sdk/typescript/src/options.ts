// Options as a JavaScript caller may give them, with no compiler to check.

import { invalid } from "./errors.js";
import { kindOf } from "./values.js";

export function checkOptions(options: object, known: readonly string[]): void {
  const names = known.join(", ");
  if (kindOf(options) !== "Object")
    throw invalid("options", `must be an object with any of ${names}`);
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) throw invalid(key, `is not among the options: ${names}`);
  }
}

export function checkFunctions(options: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && typeof value !== "function")
      throw invalid(key, "must be a function");
  }
}
