// Reads the engine's two large files: from the network in a browser, and from the disk in Node.

import type { Progress } from "../types.js";

export type Files<T> = Record<"wasm" | "library", T>;

/** The bundler writes these in. A compressed answer's Content-Length would not give them. */
declare const SIZES: Files<number>;

export const IS_NODE = !("WorkerGlobalScope" in globalThis);

export async function download(
  urls: Files<string>,
  onProgress: (progress: Progress) => void,
): Promise<Files<ArrayBuffer>> {
  const total = SIZES.wasm + SIZES.library;
  let loaded = 0;
  const onChunk = (size: number) => onProgress({ loaded: (loaded += size), total });
  onChunk(0);
  const [wasm, library] = await Promise.all([
    read(urls.wasm, SIZES.wasm, onChunk),
    read(urls.library, SIZES.library, onChunk),
  ]);
  return { wasm, library };
}

async function read(url: string, size: number, onChunk: (size: number) => void) {
  const bytes = new Uint8Array(size);
  let length = 0;
  try {
    for await (const chunk of IS_NODE ? fromDisk(url) : fromNetwork(url)) {
      if ((length += chunk.length) > size) break;
      bytes.set(chunk, length - chunk.length);
      onChunk(chunk.length);
    }
  } catch (cause) {
    throw new Error(`${url}: ${(cause as Error).message}`, { cause });
  }
  // Many hosts answer with the app's own page for a file that they lack.
  if (length !== size) throw new Error(`${url} is not this release's file of ${size} bytes`);
  return bytes.buffer;
}

async function* fromDisk(url: string): AsyncGenerator<Uint8Array> {
  const { readFile } = await import("node:fs/promises");
  yield await readFile(new URL(url));
}

async function* fromNetwork(url: string): AsyncGenerator<Uint8Array> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`the host answered with status ${status}`);
  // Safari cannot iterate over a stream.
  const reader = body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}
