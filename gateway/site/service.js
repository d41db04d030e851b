// Where the rules run on a static host: in this page. It takes the place of shared/service.js.

import { startEngine } from "../engine/index.js";
import { Client } from "../generated/rummikub-client.js";

/** The server that snippets call. The site has none, so it is the one that `make run` starts. */
export const SERVER = "http://localhost:8080";

export const TAKES_KEY = false;

// Workers need a policy. This one has no `createHTML`, so a string still cannot become markup.
globalThis.trustedTypes?.createPolicy("default", { createScriptURL: (url) => url });

export async function connect(say) {
  let shown;
  const engine = await startEngine({
    onProgress({ loaded, total }) {
      // A screen reader speaks each change.
      const percent = 10 * Math.floor((10 * loaded) / total);
      if (percent !== shown) say(percent < 100 ? `Loading the rules: ${percent}%` : "Starting…");
      shown = percent;
    },
  });
  // Only now, so that it stores the engine from the browser's cache and downloads nothing twice.
  // Where a browser refuses, as in a private window, the site still works online.
  navigator.serviceWorker?.register(new URL("../../offline.js", import.meta.url)).catch(() => {});

  const recording = (record) => ({
    async send(path, body, options) {
      record(path, body);
      const reply = await engine.send(path, body, options);
      record(path, body, reply);
      return reply;
    },
  });
  return { client: (options, record) => new Client(recording(record), options), send: engine.send };
}
