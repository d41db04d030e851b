// Two players play a whole game, each on a board of their own Piece objects. In a real app the
// game stays on the backend, and each board is a browser that is sent its view and the events.
//
//     npm start -- [URL] [PRESET] [SEED]

import { Client, layOut, RummikubError } from "rummikub-client";
import type { GameEvent, MoveInput, Tile, View } from "rummikub-client";

const [url = "http://localhost:8080", preset = "classic", seed] = process.argv.slice(2);
const apiKey = process.env.RUMMIKUB_API_KEY;

/** The app's own tile, which lives from the deal to the last move. */
class Piece {
  timesMoved = 0;
  constructor(readonly face: Tile) {}
}

const name = (piece: Piece) => piece.face;
const make = (face: Tile) => new Piece(face);
const shown = (pieces: Piece[]) => pieces.map(name).join(" ");

/** What one player has in front of them. */
class Board {
  table: Piece[][] = [];
  rack: Piece[];
  readonly seat: number | undefined;
  readonly #trump: Piece | undefined;
  #topDiscard: Piece | undefined;

  constructor({ seat, position }: View) {
    this.seat = seat;
    this.rack = position.rack.map(make);
    this.#trump = position.trump && make(position.trump);
  }

  /** The hint's move, in this board's own pieces. */
  async choose(client: Client<Piece>, view: View): Promise<MoveInput<Piece>> {
    const { topDiscard, trump, ...rest } = view.position;
    const position = {
      ...rest,
      table: rest.table.map(({ kind }, index) => ({ kind, tiles: this.table[index] })),
      rack: this.rack,
      topDiscard: topDiscard && this.#topDiscard,
      trump: trump && this.#trump,
    };
    return (await client.suggestMove({ view: { ...view, position } })).move;
  }

  /** Moves the pieces as an event says, and gives those that it laid. */
  follow(event: GameEvent, drawn: Tile[]): Piece[] {
    const isMine = event.seat === this.seat;
    const rack = isMine ? [...this.rack, ...drawn.map(make)] : null;
    const { take } = event.move.play ?? event.move.declare ?? {};
    const taken = take === "TRUMP" ? this.#trump : this.#topDiscard;
    const after = layOut(event, this.table, rack, { name, make, taken });
    after.table.forEach((meld, index) => {
      const old = this.table[event.changes[index].oldMeldIndex ?? -1] ?? [];
      for (const piece of meld) if (!old.includes(piece)) piece.timesMoved += 1;
    });
    this.table = after.table;
    this.#topDiscard = after.discarded ?? this.#topDiscard;
    if (isMine) this.rack = after.rack;
    return after.played;
  }
}

async function play(): Promise<void> {
  const client = new Client(url, { name, apiKey, rules: preset });
  let { game } = await client.dealGame({ playerCount: 2, seed });
  const views = await Promise.all([0, 1].map((seat) => client.viewGame({ game, seat })));
  const boards = views.map((view) => new Board(view));

  while (!game.result) {
    const seat = game.currentSeat;
    const move = await boards[seat].choose(client, await client.viewGame({ game, seat }));
    const outcome = await client.applyMove({ game, seat, move });
    const { event, drawnTiles, violations } = outcome;
    if (!event) throw new Error(violations.map(({ message }) => message).join("\n"));
    const laid = boards.map((board) => board.follow(event, board.seat === seat ? drawnTiles : []));
    if (laid[seat].length) console.log(`seat ${seat} lays ${shown(laid[seat])}`);
    game = outcome.game;
  }

  const [{ table }] = boards;
  const [restless] = table.flat().sort((one, other) => other.timesMoved - one.timesMoved);
  console.log(`table: ${table.map(shown).join(" | ")}`);
  for (const { seat, rack } of boards) console.log(`seat ${seat} holds: ${shown(rack)}`);
  if (restless) console.log(`one ${restless.face} lay in ${restless.timesMoved} melds`);
  const { ending, scores } = game.result;
  console.log(`${ending} after ${game.moveNumber} moves: ${scores.join(" ")}`);
}

try {
  await play();
} catch (error) {
  if (!(error instanceof RummikubError)) throw error;
  console.error(`${error.code}: ${error.message}`);
  process.exitCode = 1;
}
