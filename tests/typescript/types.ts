// Compiled and never run. The compiler fails on an expected error that is none.

import { checkMeld, Client, layOut, rackPenalty, RummikubError } from "rummikub-client";
import type { Game, GameEvent, MeldCheck, MeldKind, Position, Tile, View } from "rummikub-client";

type Same<A, B> =
  (<V>() => V extends A ? 1 : 2) extends <V>() => V extends B ? 1 : 2 ? true : never;
declare function typeOf<A>(value: A): { is<B>(proof: Same<A, B>): void };

interface Plain {
  id: number;
  color: string;
  number: number;
}
class Piece {
  constructor(readonly face: Tile) {}
}
declare const url: string, game: Game, event: GameEvent, position: Position, view: View;
declare const plain: Plain[], rack: Piece[], table: Piece[][];
const opened = true;

// Tiles that the service reads need no type argument and no name.
const client = new Client(url);
const verdict = await client.validateMove({
  position: { rack: plain, opened },
  move: { play: { table: [plain] } },
});
typeOf(verdict.played).is<Plain[]>(true);
typeOf(verdict.position?.table[0]?.tiles).is<Plain[] | undefined>(true);
typeOf(verdict.violations.flatMap((each) => each.highlight)).is<Plain[]>(true);
typeOf(verdict.violations.flatMap((each) => each.tiles)).is<(Plain | Tile)[]>(true);
typeOf(verdict.readings.flatMap((r) => r.jokers.flatMap((j) => j.standsFor))).is<Tile[]>(true);
typeOf((await client.arrangeMelds({ tiles: "R7 J" })).leftover).is<string[]>(true);
typeOf((await client.suggestMove({ position })).played).is<Tile[]>(true);
await client.validateMove({
  position: { table: ["R4 R5 R6"], rack: "R7", opened },
  move: { play: { table: ["R4 R5 R6 R7"] } },
});
await client.validateMove({
  position: { rack: ["R7", "J"], opened },
  move: { play: { table: [["R7", "J", "R9"]] } },
});
const tip = await client.suggestMove({ position: { table: [{ id: 1, tiles: plain }], opened } });
typeOf(layOut(tip, [{ id: 1, tiles: plain }], []).table).is<Plain[][]>(true);
// @ts-expect-error: a Piece needs a name
await client.scoreHand({ rack });
// @ts-expect-error: and so does a number
await client.scoreHand({ rack: [7] });
// @ts-expect-error: text has no objects to give back
await client.suggestMove({ position: { table: ["R4 R5 R6"], rack: plain, opened } });
// @ts-expect-error: `opened` is required
await client.suggestMove({ position: { rack: plain } });
// @ts-expect-error: there is no such option
await client.dealGame({ playerCount: 2, rules: { openingPints: 3 } });

// A name gives the client its type.
const named = new Client(url, { name: (piece: Piece) => piece.face });
typeOf(named).is<Client<Piece>>(true);
const hint = await named.suggestMove({ position: { table, rack, opened } });
typeOf(hint.move.play?.discard).is<Piece | undefined>(true);
const repair = await named.repairMove({ position: { table, rack, opened }, move: hint.move });
typeOf(repair.returned).is<Piece[]>(true);
const batch = await named.validateBatch({
  requests: [{ position: { rack, opened }, move: { draw: {} } }],
});
typeOf(batch.results[0]?.verdict?.position?.rack).is<Piece[] | undefined>(true);
// @ts-expect-error: its name is for Pieces
await named.suggestMove({ position });

// A view's hint is in the tiles that its position holds.
typeOf((await client.suggestMove({ view, keep: "J" })).played).is<Tile[]>(true);
typeOf((await named.suggestMove({ view, use: rack })).played).is<Tile[]>(true);
const ownView = { ...view, position: { table, rack, opened } };
const laid = { play: { table: [rack] } };
typeOf((await named.validateMove({ view: ownView, move: laid })).played).is<Piece[]>(true);
typeOf((await named.repairMove({ view, move: laid })).played).is<(Piece | Tile)[]>(true);
typeOf((await client.validateMove({ view, move: { draw: {} } })).played).is<Tile[]>(true);
const choices = await named.suggestMove({ view: ownView, keep: rack, alternatives: 3 });
typeOf(choices.alternatives.flatMap((each) => each.played)).is<Piece[]>(true);

// What is stored or broadcast holds names.
const applied = await named.applyMove({ game, move: hint.move });
typeOf(applied.played).is<Piece[]>(true);
typeOf(applied.drawnTiles).is<Tile[]>(true);
typeOf(applied.game).is<Game>(true);
typeOf(applied.event?.table[0]?.tiles).is<Tile[] | undefined>(true);
const { match = "" } = await named.startMatch({ seats: [{}, { bot: "HARD" }] });
const { turn, record } = await named.viewMatch({ match, seat: 0 });
const stepped = await named.advanceMatch({ match, turn, play: { seat: 0, move: hint.move } });
typeOf(stepped.violations.at(0)?.highlight).is<Piece[] | undefined>(true);
typeOf(stepped.updates.at(0)?.drawnTiles).is<Tile[] | undefined>(true);
await client.advanceMatch({ match, turn, nextGame: {} });
// @ts-expect-error: a play needs its seat
await client.advanceMatch({ match, turn, play: { move: { draw: {} } } });
if (record) await Promise.all([client.replayGame(record), client.reviewGame(record)]);
const { deal } = await named.dealGame({ playerCount: 2 });
await client.replayGame({ deal, moves: [event.move] });
const review = await named.reviewGame({ deal, moves: [hint.move] });
typeOf(review.turns.at(0)?.best.played).is<Tile[] | undefined>(true);
typeOf(review.violations.at(0)?.highlight).is<Piece[] | undefined>(true);
await named.scoreMatch({ games: [await named.scoreGame({ players: [{ rack }, {}] })] });

// Only an event can bring a tile that the app has not seen.
typeOf(layOut(hint, table, rack).table).is<Piece[][]>(true);
typeOf(layOut(event, table, null).table).is<(Piece | Tile)[][]>(true);
typeOf(layOut(event, table, rack, { make: (face) => new Piece(face) }).table).is<Piece[][]>(true);
typeOf((await named.layOut(repair, table, rack)).rack).is<Piece[]>(true);
// @ts-expect-error: a hint is for a rack
layOut(hint, table, null);

// The checks are synchronous, and take the tiles that the calls take.
const name = (piece: Piece) => piece.face;
typeOf(checkMeld("R4 R5 J")).is<MeldCheck>(true);
typeOf(checkMeld({ id: 1, tiles: plain, kind: "RUN" }, "xp").kind).is<MeldKind | undefined>(true);
typeOf(checkMeld(["R4", { color: "red", number: 5 }], view.rules).valid).is<boolean>(true);
typeOf(checkMeld([]).value).is<number>(true);
typeOf(checkMeld(rack, undefined, { name: (piece) => piece.face })).is<MeldCheck>(true);
typeOf(rackPenalty(plain, { jokerPenalty: 50 })).is<number>(true);
typeOf(rackPenalty(rack, "classic", { name })).is<number>(true);
typeOf(client.checkMeld("R4 R5 J", "xp")).is<MeldCheck>(true);
typeOf(client.rackPenalty(plain)).is<number>(true);
typeOf(named.checkMeld({ tiles: rack })).is<MeldCheck>(true);
// @ts-expect-error: a Piece needs a name
checkMeld(rack);
// @ts-expect-error: here too
rackPenalty(rack, "classic");
// @ts-expect-error: and here
client.checkMeld(rack);
// @ts-expect-error: its name is for Pieces
named.rackPenalty("R7 J");
// @ts-expect-error: there is no such kind
checkMeld({ tiles: "R4 R5 J", kind: "SET" });
// @ts-expect-error: there is no such option
checkMeld("R4 R5 J", { oneHi: true });

declare const error: RummikubError;
// @ts-expect-error: there is no such code
if (error.code === "UNKNOWN_TYLE") throw error;
