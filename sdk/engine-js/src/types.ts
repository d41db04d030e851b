// What the package takes and gives. It imports nothing, so its types need no other package.

/** How many of the engine's bytes have arrived. */
export interface Progress {
  loaded: number;
  total: number;
}

export interface StartOptions {
  /** Called as the download goes on. The engine is ready a moment after `loaded` is `total`. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Gives up the start, with the code ABORTED. */
  signal?: AbortSignal | null | undefined;
}

/** The rules in a Worker. Give it to a `Client` of `rummikub-client` in place of a URL. */
export interface Engine {
  /**
   * Gives the status and the JSON text that a server would give for this route and body. A call of
   * low `priority`, as the client makes a search, waits until no other does.
   */
  send(
    path: string,
    body: string | null,
    options?: { signal?: AbortSignal; timeoutMs?: number; priority?: "high" | "low" },
  ): Promise<{ status: number; body: string }>;
  /** Ends the Worker and frees its memory. Any call that waits, or comes later, is rejected. */
  close(): Promise<void>;
}

/** Downloads and starts the engine. It fails only with a RummikubError. */
export type StartEngine = (options?: StartOptions) => Promise<Engine>;
