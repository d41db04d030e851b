// The one error that the package throws.

import type { ErrorCode } from "./generated/messages.js";
import { STATUS_OF_CODE } from "./generated/tables.js";

// HTTP has no status for a caller who gave up. 499 is the one that proxies log.
const STATUSES = { ...STATUS_OF_CODE, ABORTED: 499 };
const BRAND = Symbol.for("rummikub.error");

interface Particulars {
  field?: string | undefined;
  status?: number | undefined;
  retryAfter?: number | undefined;
  cause?: unknown;
}

/** A call that got no answer. An illegal move is an answer, and throws nothing. */
export class RummikubError extends Error {
  override readonly name = "RummikubError";
  /** The stable cause. Later releases may add codes. */
  readonly code: ErrorCode | "ABORTED";
  /** What is wrong, in English. */
  readonly detail: string;
  /** The path of the value at fault, such as `position.rack[2]`. */
  readonly field: string | undefined;
  /** The HTTP status of the answer, or with no answer the one that goes with the code. */
  readonly status: number;
  /** The seconds that a server asked the caller to wait. */
  readonly retryAfter: number | undefined;

  constructor(code: ErrorCode | "ABORTED", detail: string, particulars: Particulars = {}) {
    const { field, status, retryAfter, cause } = particulars;
    const message = field && !detail.includes(field) ? `${field}: ${detail}` : detail;
    super(message, cause === undefined ? {} : { cause });
    this.code = code;
    this.detail = detail;
    this.field = field;
    this.status = status ?? STATUSES[code];
    this.retryAfter = retryAfter;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** `rummikub-engine` has a copy of this class, so that a page can import it with no import map. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== RummikubError) return super[Symbol.hasInstance](value);
    return value instanceof Error && BRAND in value;
  }
}

export function invalid(field: string, reason: string, cause?: unknown): RummikubError {
  return new RummikubError("INVALID_VALUE", `${field}: ${reason}`, { field, cause });
}

/** What went wrong, from the innermost cause: Node's `fetch` itself says only "fetch failed". */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error && error.cause.message) || error.message;
}
