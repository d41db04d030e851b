// The rules in the app's own process, in place of a gateway.

import type { Attempts } from "./attempts.js";
import { RummikubError } from "./errors.js";
import { isSearch, type Rpc } from "./gateway.js";
import { ROUTES } from "./generated/tables.js";
import { asJson, errorOf, parsed } from "./json.js";
import { isObject } from "./values.js";

/** What a client needs of an engine, such as the one that `rummikub-engine` starts. */
export interface Engine {
  /** Gives the status and the JSON text that a server would give for this route and body. */
  send(
    path: string,
    body: string | null,
    options: { signal: AbortSignal; timeoutMs: number; priority: "high" | "low" },
  ): Promise<{ status: number; body: string }>;
}

export function isEngine(value: unknown): value is Engine {
  return isObject(value) && typeof value.send === "function";
}

export class LocalService {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** What `read` makes of the engine's answer. */
  async call<Answer, R>(
    rpc: Rpc,
    request: object,
    attempts: Attempts,
    read: (answer: Answer) => R,
  ): Promise<R> {
    const { method, path } = ROUTES[rpc];
    const sent = method === "POST" ? asJson(request) : null;
    const priority = isSearch(rpc) ? "low" : "high";
    const { status, body } = await attempts.once((signal, msLeft) =>
      this.#engine.send(path, sent, { signal, timeoutMs: msLeft(), priority }),
    );
    const answer = parsed(body);
    if (status === 200) return read(answer as Answer);
    const detail = `the engine answered with status ${status}`;
    throw errorOf(answer, status) ?? new RummikubError("INTERNAL", detail, { status });
  }
}
