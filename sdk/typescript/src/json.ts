// The JSON text of a request, and what comes back, by whichever way the call travels.

import { reasonOf, RummikubError } from "./errors.js";
import type { ErrorCode } from "./generated/messages.js";
import { isObject } from "./values.js";

export function asJson(request: object): string {
  try {
    const text = JSON.stringify(request);
    if (!text.includes("null")) return text;
    // JSON makes NaN null, which the service would take for a field left out.
    return JSON.stringify(request, (key, value: unknown) => {
      if (typeof value !== "number" || Number.isFinite(value)) return value;
      throw new RangeError(`${key} is ${value}`);
    });
  } catch (cause) {
    const detail = `the request cannot be written as JSON: ${reasonOf(cause)}`;
    throw new RummikubError("MALFORMED_REQUEST", detail, { cause });
  }
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The error that one of the service's problem documents states, or undefined for any other. */
export function errorOf(
  problem: unknown,
  status: number,
  retryAfter?: number,
): RummikubError | undefined {
  if (!isObject(problem)) return undefined;
  const { code, detail } = problem;
  if (typeof code !== "string" || typeof detail !== "string") return undefined;
  const field = typeof problem.field === "string" ? problem.field : undefined;
  return new RummikubError(code as ErrorCode, detail, { field, status, retryAfter });
}
