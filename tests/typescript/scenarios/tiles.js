// Which of the app's tiles comes back where. Each function is a test, given a server's URL.

import { Client, layOut } from "rummikub-client";

import { faces, failure, make, ok, Piece, pieces, same, sameSet, tilesOf } from "./checks.js";

const name = ({ face }) => face;
const opened = true;

function judge(url, position, table, rules) {
  const request = { position: { opened, ...position }, move: { play: { table } }, rules };
  return new Client(url).validateMove(request);
}

export async function theTwinThatWasPlayedLeavesTheRack(url) {
  const [run, rack] = [pieces("R4 R5 R6"), pieces("R7 K2 R7")];
  const { played, position } = await judge(url, { table: [run], rack }, [[rack[2], ...run]]);
  same([played, position.rack], [[rack[2]], [rack[0], rack[1]]]);
  same(position.table, [{ tiles: [...run, rack[2]], kind: "RUN" }]);
}

export async function aTwinSwappedWithTheTableEndsInTheRack(url) {
  const [run, rack] = [pieces("R4 R5 R6"), pieces("R6 R7")];
  const { position } = await judge(url, { table: [run], rack }, [[run[0], run[1], ...rack]]);
  same(position.rack, [run[2]]);
}

export async function copiesAreToldApartByTheirIds(url) {
  const tile = (id, number) => ({ id, color: "red", number });
  const [run, rack] = [
    [tile(1, 4), tile(2, 5), tile(3, 6)],
    [tile(4, 7), tile(5, 7)],
  ];
  const verdict = await judge(url, { table: [run], rack }, structuredClone([[...run, rack[1]]]));
  ok(verdict.position.rack[0] === rack[0], "the other twin stays");
}

export async function twoJokersKeepTheirMeanings(url) {
  const meld = pieces("J R6 J R4");
  const answer = await new Client(url).validateMeld({ meld: { tiles: meld, owner: meld[0] } });
  same(answer.meld.tiles, [...meld].reverse());
  same(
    answer.jokers.map(({ standsFor }) => standsFor),
    [["R7"], ["R5"]],
  );
}

export async function aMissingTileIsItsNameEvenIfTheRackHasOne(url) {
  const rack = pieces("R4 R5 R7 R6");
  const meld = rack.slice(0, 3);
  const inMove = (await judge(url, { rack }, [meld])).violations;
  const alone = (await new Client(url).validateMeld({ meld })).violations;
  for (const [{ code, tiles, highlight }] of [inMove, alone]) {
    same([code, tiles, highlight], ["RUN_HAS_GAP", ["R6"], [rack[1], rack[2]]]);
  }
  same([inMove[0].meldIndex, "meldIndex" in alone[0]], [0, false]);
}

export async function bothTwinsOfARepeatAreHighlighted(url) {
  const rack = pieces("R7 B7 R7");
  const [{ tiles, highlight }] = (await judge(url, { rack }, [rack])).violations;
  same([tiles, highlight], [[rack[0]], [rack[0], rack[2]]]);
}

export async function theTwinAtFaultIsBlamed(url) {
  const [run, group, rack] = ["R5 R6 R7", "K7 B7 O7 R7", "R4"].map(pieces);
  const position = { table: [run, group], rack };
  const removed = await judge(url, position, [[run[0], run[1], group[3]], group.slice(0, 3)]);
  same(removed.violations[0].tiles, [run[2]]);

  const stray = make("R7");
  const melds = [
    [run[0], run[1], stray],
    [...group.slice(0, 3), run[2]],
  ];
  const added = await judge(url, { table: [run, group.slice(0, 3)], rack }, melds);
  same([added.violations[0].code, added.violations[0].highlight], ["TILE_NOT_IN_RACK", [stray]]);
}

export async function aTriedOpeningIsInTheAppsTiles(url) {
  const table = ["K8 K9 J", "B7 B8 B9", "O7 O8 O9"].map(pieces);
  const [[k8, k9, joker], blue, orange] = table;
  const rack = pieces("K10 K10 B10 O10 R1 R2");
  const [, k10, b10, o10, r1, r2] = rack;
  const melds = [
    [k8, k9, k10],
    [...blue, b10],
    [...orange, o10],
    [r1, r2, joker],
  ];
  const verdict = await judge(url, { table, rack, opened: false }, melds, "dutch-sabra");
  const [{ opening, tiles, highlight }] = verdict.violations;
  same([tilesOf(opening.melds), tiles, highlight], [[[k10, b10, o10]], ["K10"], [joker]]);
}

export async function aClientHasALanguage(url) {
  const client = new Client(url, { language: "de-CH" });
  const messages = [];
  for (const language of [undefined, "de", "en"]) {
    messages.push((await client.validateMeld({ meld: "R7", language })).violations[0].message);
  }
  ok(messages[0] === messages[1] && messages[1] !== messages[2], messages.join("; "));
}

export async function aFaceUpTileIsNotItsTwinInTheRack(url) {
  const [rack, [topDiscard, trump]] = [pieces("R7 K2 B3"), pieces("R7 K2")];
  const client = new Client(url, { rules: "american" });
  const position = { rack, topDiscard, trump, opened: false };
  for (const [take, tile] of [
    ["DISCARD", topDiscard],
    ["discard", topDiscard],
    ["TRUMP", trump],
  ]) {
    const move = { play: { take, discard: rack[2] } };
    const [{ tiles, highlight }] = (await client.validateMove({ position, move })).violations;
    same([tiles, highlight], [[tile], [tile]]);
  }
  const move = { play: { take: "DISCARD", discard: rack[0] } };
  const after = (await client.validateMove({ position: { ...position, opened }, move })).position;
  same(
    [after.rack, after.topDiscard, after.trump],
    [[rack[1], rack[2], topDiscard], rack[0], trump],
  );
}

export async function aTimeoutDiscardsTheTwinDrawnLast(url) {
  const rack = pieces("R7 K2 R7");
  const request = { position: { rack, opened, drawn: true }, move: { timeout: {} } };
  const { position } = await new Client(url, { rules: "american" }).validateMove(request);
  same([position.rack, position.topDiscard], [[rack[0], rack[1]], rack[2]]);
}

export async function aTimeoutMayClearTheTable(url) {
  const client = new Client(url, { rules: { timeoutClearsTable: true } });
  const { game } = await client.dealGame({ playerCount: 2, seed: "clear", firstSeat: 0 });
  const rack = game.players[0].rack.map(make);
  const move = { timeout: { table: [rack.slice(0, 2)] } };
  const { event, played } = await client.applyMove({ game, move });
  sameSet(played, rack.slice(0, 2));
  const after = layOut(event, [], rack, { name });
  same([after.table, after.rack], [[], rack.slice(2)]);

  const [run, group] = ["R4 R5 R6", "K9 B9 O9"].map(pieces);
  const { position } = await client.validateMove({
    position: { table: [run, group], rack, opened },
    move: { timeout: { table: [run.slice(0, 2), [run[2]], group] } },
  });
  same([tilesOf(position.table), position.rack], [[group], rack]);
}

export async function aClosedHandIsInTheAppsTiles(url) {
  const client = new Client(url, { rules: "international" });
  const rack = pieces("R1 R1 R3 R3 K5 K5 K7 K7 B9 B9 B11 B11 O13 O13 O2");
  const hand = rack.slice(0, 14);
  const position = { rack, opened: false, drawn: true };
  const { move } = await client.suggestMove({ position });
  same(move, { declare: { discard: rack[14] } });
  const verdict = await client.validateMove({ position, move });
  const score = await client.scoreHand({ rack: hand });
  for (const { closedHand } of [verdict, score]) sameSet(tilesOf(closedHand.melds).flat(), hand);
  const refused = await client.validateMove({ position, move: { declare: { discard: rack[0] } } });
  sameSet(refused.violations[0].tiles, rack.slice(1));
}

export async function aRepairKeepsTheTwinsWhereThePlayerPutThem(url) {
  const rack = pieces("R7 R7 R5 R6 K7 B7 K2 K2");
  const melds = [
    [rack[2], rack[3], rack[1]],
    [rack[4], rack[5], rack[0]],
  ];
  const move = { play: { table: [melds[0], [...melds[1], rack[7]]] } };
  const repair = await new Client(url).repairMove({ position: { rack, opened }, move });
  const table = tilesOf(repair.move.play.table);
  for (const meld of melds)
    sameSet(
      table.find((each) => each.includes(meld[0])),
      meld,
    );
  same([repair.returned, layOut(repair, [], rack).table], [[rack[7]], table]);
}

export async function aComparisonAndABatchHoldThemToo(url) {
  const client = new Client(url, { rules: { openingPoints: 6 } });
  const rack = pieces("R1 R2 R3 R3");
  const meld = [rack[0], rack[1], rack[3]];
  const request = { position: { rack, opened: false }, move: { play: { table: [meld] } } };
  const { verdict, results } = await client.compareMove(request);
  same(verdict.position.rack, [rack[2]]);
  for (const result of results) same(result.verdict.played, meld);
  const wrong = { position: { rack: [{ color: "green", number: 1 }] }, move: 7 };
  const requests = [wrong, request, { ...request, rules: "standard" }];
  const [first, second, third] = (await client.validateBatch({ requests })).results;
  same(
    [first.error.field, second.verdict, third.verdict.legal],
    ["position.rack[0]", verdict, false],
  );
}

export async function idsAndAnAppsOwnNotationAreNamed(url) {
  const apps = [
    [[0, 1, 2, 3], (id) => `red ${[4, 5, 6, 9][id]}`],
    [["B4", "B5", "B6", "U9"], (text) => text.replace("B", "K").replace("U", "B")],
    [["red 4", "5r", "R06", "K9"], undefined],
  ];
  for (const [rack, name] of apps) {
    const client = new Client(url, { name, rules: "american" });
    const hint = await client.suggestMove({ position: { rack, opened, drawn: true } });
    const layout = {
      table: [rack.slice(0, 3)],
      rack: [],
      played: rack.slice(0, 3),
      discarded: rack[3],
    };
    same([layOut(hint, [], rack), await client.layOut(hint, [], rack)], [layout, layout]);
  }
}

export async function tilesInOneStringComeBackAsNames(url) {
  const { position, played } = await judge(url, { table: ["b3 b4 b5"], rack: "j k2" }, [
    "j b3 b4 b5",
  ]);
  same(
    [tilesOf(position.table), position.rack, played],
    [[["J", "B3", "B4", "B5"]], ["K2"], ["J"]],
  );
  const hint = await new Client(url).suggestMove({ position: { rack: "r4 r5 r6", opened } });
  same(tilesOf(hint.move.play.table), [["R4", "R5", "R6"]]);
}

export async function aHintInNamesCanBeLaidOut(url) {
  const rack = pieces("K9 R4 R5 R6");
  const client = new Client(url, { rules: "american" });
  const hint = await client.suggestMove({ position: { rack: faces(rack), opened, drawn: true } });
  same(layOut(hint, [], rack, { name }).discarded, rack[0]);
  same((await client.layOut(hint, [], rack)).table, [rack.slice(1)]);
}

export async function layOutRefusesTilesThatDoNotFit(url) {
  const [run, rack] = [pieces("R4 R5 R6"), pieces("R7 K2")];
  const position = { table: [run], rack, opened, topDiscard: make("R8") };
  const hint = faces(await new Client(url, { rules: "american" }).suggestMove({ position }));
  const options = { name, taken: position.topDiscard };
  const calls = {
    answer: () => layOut({ legal: true }, [run], rack),
    table: () => layOut(hint, "R4 R5 R6", rack),
    "table[0][0]": () => layOut(hint, [[1, 2, 3]], rack, { taken: options.taken }),
    rack: () => layOut(hint, [run], null, options),
    "rack[1]": () => layOut(hint, [run], [rack[0], make("G2")], options),
    taken: () => layOut(hint, [run], rack, { name }),
  };
  for (const [field, call] of Object.entries(calls)) same((await failure(call)).field, field);
  const wrong = await failure(() => layOut(hint, [run], rack, { taken: make("R9") }));
  same(wrong.field, "taken");
}

export async function oneRequestIsMadeAndOnlyNamesAreSent(url) {
  const bodies = [];
  const spy = (address, init) => (bodies.push(init.body), fetch(address, init));
  const rack = pieces("R7 R7 J");
  const sent = [...rack];
  const scoring = new Client(url, { fetch: spy }).scoreHand({ rack });
  rack.length = 0;
  same(
    (await scoring).items.flatMap(({ tiles }) => tiles),
    sent,
  );
  same(bodies, ['{"rack":["R7","R7","J"]}']);
}

export async function aJokerMayBeFlaggedInManyWays(url) {
  class Wild extends Piece {
    get joker() {
      return undefined;
    }
    get IS_WILD() {
      return 1;
    }
  }
  const flagged = [{ kind: "Joker" }, { IsJoker: true }, { is_wildcard: "true" }];
  const jokers = [new Wild("K3"), ...flagged.map((flag) => ({ Color: "K", Number: 3, ...flag }))];
  for (const joker of jokers) {
    const { penalty, items } = await new Client(url).scoreHand({ rack: [joker] });
    ok(penalty === 30 && items[0].tiles[0] === joker, Object.keys(joker).join());
  }
  const rack = [{ color: "K", number: 3, kind: "joker", isJoker: false }];
  const { field, detail } = await failure(() => new Client(url).scoreHand({ rack }));
  ok(field === "rack[0]" && detail.includes("isJoker and kind disagree"), detail);
}

export async function aSeatThatWasNotFoundMovesForNobody(url) {
  const client = new Client(url);
  const { game } = await client.dealGame({ playerCount: 2, seed: "a", firstSeat: 0 });
  const move = { draw: {} };
  const offline = new Client(url, { fetch: () => ok(false, "nothing is sent") });
  for (const seat of [undefined, null, NaN]) {
    const { code, field, detail } = await failure(() => offline.applyMove({ game, move, seat }));
    same([code, field, detail.includes("leave `seat` out")], ["INVALID_VALUE", "seat", true]);
    const resigned = await failure(() => offline.applyMove({ game, move: { resign: { seat } } }));
    same(resigned.field, "move.resign.seat");
  }
  for (const more of [{}, { seat: 0 }, { moveNumber: undefined }]) {
    ok((await client.applyMove({ game, move, ...more })).legal, "the move is made");
  }
}

export async function recordsAreSentBackUntouched(url) {
  const client = new Client(url, { name, rules: "american" });
  const dealt = await new Client(url).dealGame({ playerCount: 2, rules: { openingPoints: 12 } });
  const stored = JSON.parse(JSON.stringify(dealt));
  same((await client.replayGame({ deal: stored.deal })).game, dealt.game);
  const stale = await client.applyMove({ game: stored.game, move: { draw: {} }, moveNumber: 9 });
  same([stale.game, stored], [dealt.game, dealt]);

  const result = await client.scoreGame({ players: [{ rack: [] }, { rack: pieces("R7 K2") }] });
  same(result, faces(result));
  same((await client.scoreMatch({ games: [result, result] })).totals, [18, -18]);
  ok(
    (await client.listPresets()).presets.some((preset) => preset.name === "american"),
    "presets",
  );
}

export async function aTileThatIsNoneIsNamedByItsField(url) {
  const circular = { number: 7 };
  circular.color = circular;
  const odd = [circular, { color: "red", number: NaN }, { color: "red", number: 7, isJoker() {} }];
  for (const tile of [...odd, 7n, 7, null, undefined, ["R7"], "G7"]) {
    const { code, field } = await failure(() => new Client(url).scoreHand({ rack: ["R7", tile] }));
    same([code, field], ["UNKNOWN_TILE", "rack[1]"]);
  }
  for (const name of [(tile) => tile.no.such, () => undefined]) {
    const { code, field } = await failure(() =>
      new Client(url, { name }).validateMeld({ meld: [{}] }),
    );
    same([code, field], ["UNKNOWN_TILE", "meld.tiles[0]"]);
  }
}

export async function aRequestThatIsWrongFailsWithTheOneError(url) {
  const client = new Client(url);
  const unreadable = {
    get color() {
      throw new Error("it is face down");
    },
  };
  const cases = [
    [undefined, "MALFORMED_REQUEST", null],
    [{ position: { rack: [], opened, poolSize: NaN } }, "INVALID_VALUE", "position.poolSize"],
    [{ position: { rack: [], opened, poolSize: 7n } }, "INVALID_VALUE", "position.poolSize"],
    [{ position: { rack: () => ["R7"], opened } }, "INVALID_VALUE", "position.rack"],
    [{ position: { table: [new Set(["R7"])], opened } }, "INVALID_VALUE", "position.table[0]"],
    [{ position: { rack: [unreadable], opened } }, "INVALID_VALUE", "position.rack[0]"],
    [{ position: { opened }, rules: new Map() }, "INVALID_VALUE", "rules"],
    [{ position: { opened }, level: Symbol("EASY") }, "INVALID_VALUE", "level"],
    [{ position: { opened }, owner: make("J") }, "UNKNOWN_FIELD", "owner"],
    [Promise.resolve({ position: { opened } }), "MALFORMED_REQUEST", null],
    [{ position: { rack: [], opened }, level: make("J") }, "INVALID_VALUE", "level"],
    [{ position: { rak: [], opened } }, "UNKNOWN_FIELD", "position.rak"],
    [{ position: { rack: [] } }, "MISSING_FIELD", "position.opened"],
    [{ position: { rack: new Set(["R7"]), opened } }, "INVALID_VALUE", "position.rack"],
    [{ position: { table: [{ cards: [] }], opened } }, "UNKNOWN_FIELD", "position.table[0].cards"],
  ];
  for (const [request, ...expected] of cases) {
    const { code, field } = await failure(() => client.suggestMove(request));
    same([code, field], expected);
  }
  const nulls = {
    position: { table: null, rack: ["R7"], opened, trump: null },
    move: { draw: {}, play: null },
  };
  same((await client.validateMove(nulls)).position.rack, ["R7"]);
}

export async function aRequestMayHaveGettersAndArraysOfTheAppsOwn(url) {
  class Rack extends Array {
    constructor(faces) {
      super(...pieces(faces));
    }
  }
  class Seat {
    rack = new Rack("R1 R2 R3");
    get opened() {
      return false;
    }
  }
  class HouseRules {
    get openingPoints() {
      return 6;
    }
  }
  const [position, rules] = [new Seat(), new HouseRules()];
  const hints = [
    await new Client(url).suggestMove({ position, rules }),
    await new Client(url, { rules }).suggestMove({ position }),
  ];
  for (const { played } of hints) same(played, [...position.rack]);
}

export async function aFieldInSnakeCaseHoldsTheAppsTilesToo(url) {
  const client = new Client(url, { name, rules: "american" });
  const [rack, top] = [pieces("R4 R5 K12"), make("R6")];
  const { played } = await client.suggestMove({ position: { rack, opened, top_discard: top } });
  same(played, [rack[0], rack[1], top]);
}

export async function aReplaysDealTakesAPresetsName(url) {
  const deal = { playerCount: 2, seed: "a", rules: "american" };
  same((await new Client(url).replayGame({ deal })).game.rules.game, "AMERICAN");
}

export async function aReviewsTurnsHoldNamesAndItsViolationsTheAppsTiles(url) {
  const rules = { rackSize: 4, openingPoints: 0 };
  const deal = { playerCount: 2, seed: "review 7", firstSeat: 0, rules };
  const [run, stray] = [pieces("O3 O4 O5"), pieces("K1 B1")];
  const moves = [{ play: { table: [run] } }, { draw: {} }, { play: { table: [run, stray] } }];
  const { turns, violations } = await new Client(url, { name }).reviewGame({ deal, moves });
  same([turns[0].played, turns[1].missedWin], [["O3", "O4", "O5"], true]);
  same(violations.find(({ code }) => code === "TILE_NOT_IN_RACK").highlight, stray);
}

export async function oneStringCannotGoThroughAName(url) {
  const client = new Client(url, { name: (text) => text.replace("B", "K") });
  same((await failure(() => client.arrangeMelds({ tiles: "B4 B5 B6" }))).field, "tiles");
}

export async function stringsAndArraysMayBeMixed(url) {
  const position = { table: [["R4", "R5", "R6"]], rack: "K1 K2 K3 B1 B2 B3" };
  const verdict = await judge(url, position, ["R4 R5 R6", ["K1", "K2", "K3"]]);
  same(verdict.position.rack, ["B1", "B2", "B3"]);
}

export async function optionsThatAreWrongAreNamed(url) {
  const [client, rack] = [new Client(url), pieces("R7")];
  const hint = await client.suggestMove({ position: { rack, opened } });
  const cases = [
    [null, "options"],
    [name, "options"],
    [AbortSignal.abort(), "options"],
    [{ nmae: name }, "nmae"],
    [{ name: "face" }, "name"],
    [{ make: "face" }, "make"],
  ];
  for (const [options, field] of cases) {
    same((await failure(() => layOut(hint, [], rack, options))).field, field);
    same((await failure(() => client.layOut(hint, [], rack, options))).field, field);
  }
}

export async function layOutNoticesTilesThatAreAbsentOrExtra(url) {
  const client = new Client(url);
  for (const tilesFrom of [pieces, (text) => text.split(" ")]) {
    const [run, rack, more] = ["R4 R5 R6", "R7 K2", "B1 B2 B3"].map(tilesFrom);
    const hint = await client.suggestMove({ position: { table: [run], rack, opened } });
    const cases = {
      rack: [[run], [rack[1]]],
      "rack[1]": [[run], [rack[0], undefined]],
      table: [[run.slice(1)], [...rack, run[0]]],
      "table[0][1]": [[[run[0], null, run[2]]], rack],
      "table[0][3]": [[[...run, more[0]]], rack],
      "table[1][0]": [[run, more], rack],
    };
    for (const [field, tiles] of Object.entries(cases)) {
      same((await failure(() => layOut(hint, ...tiles))).field, field);
      same((await failure(() => client.layOut(hint, ...tiles))).field, field);
    }
    const flattened = { ...hint, move: { play: { table: [run] } } };
    same((await failure(() => layOut(flattened, [run], rack))).field, "answer");
  }
}

export async function tilesThatCannotBeReadAreFoundOnlyByIdentityOrByName(url) {
  const name = (id) => ["R4", "R5", "R6", "R7", "K2"][id];
  const client = new Client(url, { name });
  const hint = await client.suggestMove({ position: { table: [[0, 1, 2]], rack: [3, 4], opened } });
  const inNames = await new Client(url).suggestMove({
    position: { table: ["R4 R5 R6"], rack: "R7 K2", opened },
  });
  const sorted = [
    [[], [2, 1, 0]],
    [4, 3],
  ];
  const layout = { table: [[0, 1, 2, 3]], rack: [4], played: [3] };
  same(layOut(hint, ...sorted), layout);
  same(layOut(inNames, ...sorted, { name }), layout);
  same(await client.layOut(inNames, ...sorted), layout);
  const { code, detail } = await failure(() => layOut(inNames, [[0, 1, 2]], [3, 4]));
  ok(code === "UNKNOWN_TILE" && detail.includes("give `name`"), detail);
}

export async function aCopiedHintFindsTheTwinByItsId(url) {
  const tile = (id, number) => ({ id, color: "red", number });
  const [run, rack] = [
    [tile(1, 4), tile(2, 5), tile(3, 6)],
    [tile(4, 7), tile(5, 7)],
  ];
  const position = { table: [run], rack, opened };
  const hint = structuredClone(await new Client(url).suggestMove({ position, keep: [rack[0]] }));
  ok(layOut(hint, [run], [rack[1], rack[0]]).played[0] === rack[1], "the twin to play");
}

export async function anAppsOwnNotationIsNotTakenForTheServices(url) {
  const name = (text) => text.replace("B", "K").replace("U", "B");
  const rack = ["B4", "B5", "B6", "U4", "U5", "U6"];
  const position = { rack: rack.map(name), opened };
  const hint = await new Client(url).suggestMove({ position, keep: "K4 K5 K6" });
  same(layOut(hint, [], rack, { name }).played, rack.slice(3));
  same((await failure(() => layOut(hint, [], rack))).field, "rack[3]");
  same((await failure(() => layOut(hint, [], [...rack].reverse(), { name }))).field, "answer");
}

export async function twinMeldsKeepTheirOrderWhicheverRowsAreEmpty(url) {
  const [one, other] = ["R4 R5 R6", "R4 R5 R6"].map(pieces);
  const position = { table: faces([one, other]), rack: "K1 K2 K3", opened };
  const hint = await new Client(url).suggestMove({ position });
  const counted = structuredClone(hint);
  for (const origin of counted.changes.slice(0, 2).flatMap(({ origins }) => origins)) {
    origin.oldMeldIndex = 2 * origin.oldMeldIndex + 1;
  }
  for (const answer of [hint, counted]) {
    for (const table of [
      [[], one, other],
      [[], [...one].reverse(), [], other],
      [[...one, ...other]],
    ]) {
      same(layOut(answer, table, pieces("K3 K2 K1")).table.slice(0, 2), [one, other]);
    }
  }
}

export async function emptyRowsDoNotHideTheAppsTiles(url) {
  const client = new Client(url);
  const [run, rack] = [pieces("R4 R5 R6"), pieces("K2 R7")];
  const position = { table: [[], " ", "K9 B9 O9", run], rack, opened };
  const moves = [{ draw: {} }, { play: { table: [[], "K9 B9 O9", [], [...run, rack[1]]] } }];
  const [drawn, laid] = await Promise.all(
    moves.map((move) => client.validateMove({ position, move })),
  );
  same(drawn.position.table[1].tiles, run);
  same(laid.position.table[1].tiles, [...run, rack[1]]);
  const hint = await client.suggestMove({ position: { ...position, table: [[], run] } });
  same(layOut(hint, [[], run], rack).table, [[...run, rack[1]]]);
}

export async function oldTilesMayLeaveTheTableInATimeout(url) {
  const rules = { openingPoints: 0, rackSize: 30, timeoutClearsTable: true };
  const client = new Client(url, { rules });
  const dealt = await client.dealGame({ playerCount: 2, seed: "a", firstSeat: 0 });
  const position = { rack: dealt.game.players[0].rack, opened };
  const { move } = await client.suggestMove({ position });
  const { game } = await client.applyMove({ game: dealt.game, move });
  const [broken, ...kept] = tilesOf(game.table).map((meld) => meld.map(make));
  const timeout = { table: [...kept, ...broken.map((piece) => [piece])] };
  const { event } = await client.applyMove({ game, move: { timeout } });
  same(layOut(event, [...kept, [], broken], null).table, kept);
  const extra = await failure(() => layOut(event, [broken, ...kept, pieces("K1")], null));
  ok(extra.detail.includes("has no place"), extra.detail);
}

export async function anEventLosesNoTileAndMakesNoEmptyOne(url) {
  const client = new Client(url, { rules: { openingPoints: 3, rackSize: 30 } });
  const { game } = await client.dealGame({ playerCount: 2, seed: "a", firstSeat: 0 });
  const { move } = await client.suggestMove({ position: { rack: game.players[0].rack, opened } });
  const { event } = await client.applyMove({ game, move });
  same((await failure(() => layOut(event, [pieces("K1 K2 K3")], null))).field, "table[0][0]");
  for (const make of [(face) => face.no.such, () => undefined]) {
    same((await failure(() => layOut(event, [], null, { make }))).field, "make");
  }
}

export async function alternativesAreInTheAppsTiles(url) {
  const [run, rack] = [pieces("R4 R5 R6"), pieces("R7 K2 R8")];
  const position = { table: [run], rack, opened };
  const hint = await new Client(url).suggestMove({ position, alternatives: 5 });
  const [other, ...rest] = hint.alternatives;
  same([hint.played, other.played, rest], [[rack[0], rack[2]], [rack[0]], []]);
  same(tilesOf(other.move.play.table), [[...run, rack[0]]]);
  same(layOut(other, [run], rack).rack, [rack[1], rack[2]]);
}

export async function theVeryTwinIsKeptOrUsed(url) {
  const [run, rack] = [pieces("R4 R5 R6"), pieces("R7 R7 R8")];
  const position = { table: [run], rack, opened };
  for (const client of [new Client(url), new Client(url, { name })]) {
    for (const [stays, goes] of [rack, [rack[1], rack[0]]]) {
      for (const demands of [{ keep: [stays] }, { use: [goes] }, { keep: [stays], use: [goes] }]) {
        const hint = await client.suggestMove({ position, alternatives: 1, ...demands });
        same([hint.played, hint.alternatives[0].played], [[goes, rack[2]], [goes]]);
        same(layOut(hint, [run], rack).rack, [stays]);
      }
    }
  }
}

export async function aKeptTwinIsNotDiscarded(url) {
  const rack = pieces("K9 K9");
  const client = new Client(url, { rules: "american" });
  for (const [stays, goes] of [rack, [rack[1], rack[0]]]) {
    const position = { rack, opened, drawn: true };
    const hint = await client.suggestMove({ position, keep: [stays] });
    same([hint.move.play.discard, layOut(hint, [], rack).rack], [goes, [stays]]);
  }
}

export async function aViewTakesThePlaceOfPositionAndRules(url) {
  const rules = { openingPoints: 3, rackSize: 30 };
  for (const client of [new Client(url, { rules }), new Client(url, { rules, name })]) {
    const { game } = await client.dealGame({ playerCount: 2, seed: "a", firstSeat: 0 });
    const view = await client.viewGame({ game, seat: 0 });
    const hint = await client.suggestMove({ view, alternatives: 2 });
    const direct = { position: view.position, rules, alternatives: 2 };
    same(hint, await new Client(url).suggestMove(direct));

    const rack = view.position.rack.map(make);
    const use = [rack.findLast(({ face }) => face === hint.played[0])];
    const position = { ...view.position, rack };
    const own = await client.suggestMove({ view: { ...view, position }, use });
    ok(own.played.includes(use[0]), "the tile to use is played");
    ok((await client.applyMove({ game, move: own.move })).legal, "the move is legal");

    const keep = view.position.rack;
    same((await client.suggestMove({ view, keep })).move, { draw: {} });
    same((await failure(() => client.suggestMove({ view, rules }))).field, "rules");
  }
}

export async function aViewBringsItsRulesToEveryCallAboutAMove(url) {
  const client = new Client(url, { name, rules: "standard", language: "de" });
  const rules = { rackSize: 4, openingPoints: 60 };
  const { game } = await client.dealGame({ rules, playerCount: 2, seed: "review 7", firstSeat: 0 });
  const view = await client.viewGame({ game, seat: 0 });
  const rack = view.position.rack.map(make);
  const run = rack.filter((_, index) => view.position.rack[index].startsWith("O"));
  const move = { play: { table: [run] } };
  const [{ message }] = (await client.applyMove({ game, move })).violations;
  ok(message.includes("60") && !message.includes("opening"), message);

  for (const seen of [view, { ...view, position: { ...view.position, rack } }]) {
    const asked = { view: seen, move };
    const { results } = await client.validateBatch({ requests: [asked] });
    const [compared, repair] = [await client.compareMove(asked), await client.repairMove(asked)];
    for (const answer of [await client.validateMove(asked), results[0].verdict, compared.verdict]) {
      same(answer.violations[0].message, message);
      sameSet(answer.played, run);
    }
    same(repair.violations[0].message, message);
    if (seen === view) same(repair.returned, run.map(name).sort());
    else sameSet(repair.returned, run);
  }
}

export async function aViewInABatchLeavesTheOtherRequestsToTheAppsNotation(url) {
  // In this app B is black.
  const client = new Client(url, { name: (tile) => tile.replace("B", "K") });
  const { game } = await client.dealGame({ playerCount: 2, seed: "a", firstSeat: 0 });
  const seen = { view: await client.viewGame({ game, seat: 0 }), move: { draw: {} } };
  const position = { table: [["black 1", "black 2", "black 3"]], rack: ["B4"], opened };
  const own = { position, move: { play: { table: [[...position.table[0], "B4"]] } } };
  const { results } = await client.validateBatch({ requests: [seen, own] });
  same(results[0].verdict.position.rack, seen.view.position.rack);
  same([results[1].verdict.legal, results[1].verdict.played], [true, ["B4"]]);
}

export async function aMatchFaultsTheAppsTilesAndUpdatesInNames(url) {
  const client = new Client(url, { name, rules: { timeoutClearsTable: true, preset: "xp" } });
  const { match, updates } = await client.startMatch({ seats: [{}, { bot: "HARD" }], seed: "a" });
  const [{ turn, view }] = updates;
  same(view.rules.preset, "xp");
  const stub = view.position.rack.slice(0, 2).map(make);
  const table = [...tilesOf(view.position.table).map((meld) => meld.map(make)), stub];
  const play = { seat: 0, move: { play: { table } } };
  const refused = await client.advanceMatch({ match, turn, play });
  same([refused.match, refused.updates], [undefined, []]);
  sameSet(refused.violations[0].highlight, stub);
  const lost = await failure(() =>
    client.advanceMatch({ match, turn, play: { ...play, seat: undefined } }),
  );
  same([lost.code, lost.field], ["MISSING_FIELD", "play.seat"]);

  const late = await client.advanceMatch({ match, turn, timeout: { table } });
  same(late.updates[1].events[0].move.timeout.table.at(-1).tiles, faces(stub));
  const seen = await client.viewMatch({ match: late.match, seat: 0 });
  same(seen, { ...late.updates[0], events: [], drawnTiles: [] });

  const leave = { seat: 0, move: { resign: {} } };
  const ended = await client.advanceMatch({ match: late.match, turn: seen.turn, play: leave });
  const { record, commitment } = ended.updates[0];
  same((await new Client(url).replayGame(record)).commitment, commitment);
  same((await client.startMatch({ seats: [{}, {}], record })).updates[0].record, record);
}
