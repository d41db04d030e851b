// The errors that starting and calling share.

import { RummikubError } from "rummikub-client";

export function invalid(field: string, reason: string, cause?: unknown): RummikubError {
  return new RummikubError("INVALID_VALUE", `${field}: ${reason}`, { field, cause });
}

export function aborted(signal: AbortSignal | null | undefined): RummikubError {
  return new RummikubError("ABORTED", "the call was aborted", { cause: signal?.reason });
}

export function closed(): RummikubError {
  return new RummikubError("UNAVAILABLE", "the engine is closed");
}
