// Answers say "R7" for a tile that was sent as "red 7" or as an object. Only the service knows the
// spellings, so it is asked about each one, once.

import type { Attempts } from "./attempts.js";
import type { Gateway } from "./gateway.js";
import type { Tile, ValidateBatchResponse } from "./generated/messages.js";
import { MAX_BATCH } from "./generated/tables.js";
import type { SentTile } from "./sent.js";
import { isName } from "./tiles.js";

const MOST_REMEMBERED = 4096;

export class Names {
  readonly #gateway: Gateway;
  readonly #bySpelling = new Map<string, Tile>();

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  /** Gives each tile its name. One that is no tile gets none, and its own call will say why. */
  async fillIn(tiles: readonly SentTile<unknown>[], attempts: Attempts): Promise<void> {
    const unknown = new Map<string, SentTile<unknown>[]>();
    for (const tile of tiles) {
      const spelling = JSON.stringify(tile);
      tile.name = isName(tile.spelling) ? tile.spelling : this.#bySpelling.get(spelling);
      if (tile.name) continue;
      const alike = unknown.get(spelling) ?? [];
      alike.push(tile);
      unknown.set(spelling, alike);
    }
    if (this.#bySpelling.size > MOST_REMEMBERED) this.#bySpelling.clear();
    const waiting = [...unknown];
    while (waiting.length) {
      const asked = waiting.splice(0, MAX_BATCH);
      const names = await this.#ask(
        asked.map(([, [tile]]) => tile),
        attempts,
      );
      for (const [index, [spelling, alike]] of asked.entries()) {
        const name = names[index];
        if (name) this.#bySpelling.set(spelling, name);
        for (const tile of alike) tile.name = name;
      }
    }
  }

  /** The verdict on a draw repeats the rack, in the service's own names. */
  #ask(tiles: unknown[], attempts: Attempts): Promise<(Tile | undefined)[]> {
    const move = { draw: {} };
    const requests = tiles.map((tile) => ({ position: { rack: [tile], opened: true }, move }));
    return this.#gateway.call("ValidateBatch", { requests }, attempts, firstTiles);
  }
}

function firstTiles({ results }: ValidateBatchResponse): (Tile | undefined)[] {
  return results.map(({ verdict }) => verdict?.position?.rack[0]);
}
