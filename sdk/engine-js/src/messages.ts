// What the app's thread and the Worker say to each other.

import type { Progress } from "./types.js";

/** The first message to a Worker: the URLs of its files. */
export interface Setup {
  wasm: string;
  library: string;
  /** Not 0 while the call in hand is abandoned. Undefined where threads cannot share memory. */
  abandoned: Int32Array | undefined;
}

/** Each later one: a route's path, a body, and the seconds that the call may take. */
export type Call = [string, string, number];

/** An answer is a string: three digits of status, and then the JSON. */
export type Report = string | { progress: Progress } | { ready: true } | { failure: string };
