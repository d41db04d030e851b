// The client: a method for each call, which sends the app's tiles and answers in them.

import {
  restoreAppliedMove,
  restoreMatchStep,
  restoreReplay,
  restoreReview,
} from "./answers/games.js";
import { restoreRepair, restoreSuggestion } from "./answers/hints.js";
import { restoreArrangement, restoreHandScore } from "./answers/racks.js";
import {
  restoreBatch,
  restoreComparison,
  restoreMeldVerdict,
  restoreVerdict,
} from "./answers/verdicts.js";
import { Attempts, checkedTimeout, type CallOptions } from "./attempts.js";
import { checkMeld, rackPenalty, type MeldCheck } from "./checks/checks.js";
import { isEngine, LocalService, type Engine } from "./engine.js";
import { invalid, RummikubError } from "./errors.js";
import { Gateway, type Rpc } from "./gateway.js";
import type * as m from "./generated/messages.js";
import { ROUTES } from "./generated/tables.js";
import { layOut, type Hint, type Layout, type LayOutOptions, type TableInput } from "./lay-out.js";
import { checkFunctions, checkOptions } from "./options.js";
import { Wrapper } from "./sent.js";
import type { MeldInput, TileLike, TilesInput } from "./tiles.js";
import { isArray, isObject, kindOf } from "./values.js";

export interface ClientOptions<T = TileLike> {
  /** Says which tile one of the app's is, in any way that the service reads. */
  name?: ((tile: T) => TileLike) | undefined;
  /** The edition of a request that gives none: a preset's name, or options. */
  rules?: m.RulesInput | string | undefined;
  /** The language of the violations' messages, for a request that gives none. */
  language?: string | undefined;
  /** Sent as `Authorization: Bearer KEY`. */
  apiKey?: string | undefined;
  /** The milliseconds that a call may take in all. @defaultValue 15000 */
  timeoutMs?: number | undefined;
  /** Further attempts when the service is down or full. @defaultValue 2 */
  retries?: number | undefined;
  /** Used in place of the global `fetch`, such as to add headers. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

const CLIENT_OPTIONS = ["name", "rules", "language", "apiKey", "timeoutMs", "retries", "fetch"];
const CALL_OPTIONS = ["timeoutMs", "signal"];

type NamedByClient<T, New = m.Tile> = Omit<LayOutOptions<T, New>, "name"> & CallOptions;

/** A request from a view, whose position holds names or the app's tiles. */
type FromView<Request, T> = Omit<Request, "view" | "position" | "rules"> & {
  view: Omit<m.ViewInput, "position"> & { position?: m.PositionInput<T> | undefined };
};

/** The tiles of a request that has them only as text. */
type Text<T> = Extract<T, string>;

/**
 * The rules of Rummikub, on a server or in an engine. `AppTile` is the app's type of tile. Each
 * call answers in the tiles that it was given, and fails only with a RummikubError.
 */
export class Client<AppTile = TileLike> {
  readonly #service: Gateway | LocalService;
  readonly #name: ClientOptions<AppTile>["name"];
  readonly #defaults: { rules: unknown; language: unknown };
  readonly #timeoutMs: number;
  readonly #retries: number;

  /** `service` is an engine, or a gateway's URL with any prefix. In a page it may be a path alone. */
  constructor(service: string | URL | Engine, options: ClientOptions<AppTile> = {}) {
    checkOptions(options, CLIENT_OPTIONS);
    const { name, rules, language, apiKey, timeoutMs = 15_000, retries = 2, fetch } = options;
    if (!Number.isInteger(retries) || retries < 0) {
      throw invalid("retries", "must be a whole number, 0 or more");
    }
    checkFunctions({ name, fetch });
    if (kindOf(service) === "Promise") throw invalid("engine", "is a promise: await it first");
    this.#service = isEngine(service)
      ? new LocalService(service)
      : new Gateway(service, apiKey, fetch);
    this.#name = name;
    const wrapper = new Wrapper(undefined);
    this.#defaults = {
      rules: wrapper.wrap(rules, "Rules", "rules"),
      language: wrapper.wrap(language, "scalar", "language"),
    };
    this.#timeoutMs = checkedTimeout(timeoutMs);
    this.#retries = retries;
  }

  /** Says whether some tiles are a run or a group, and what they are worth. */
  validateMeld<T extends AppTile = Text<AppTile>>(
    request: m.ValidateMeldRequest<T>,
    options?: CallOptions,
  ): Promise<m.ValidateMeldResponse<T>> {
    return this.#callAndRestore("ValidateMeld", request, options, restoreMeldVerdict<T>);
  }

  /** Judges a move from a seat's view, under the rules of its game. */
  validateMove<T extends AppTile | m.Tile = m.Tile, Laid extends AppTile | m.Tile = T>(
    request: FromView<m.ValidateMoveRequest<Laid>, T>,
    options?: CallOptions,
  ): Promise<m.Verdict<T | Laid>>;
  /** Judges a move, giving every reason when it is illegal. */
  validateMove<T extends AppTile = Text<AppTile>>(
    request: m.ValidateMoveRequest<T>,
    options?: CallOptions,
  ): Promise<m.Verdict<T>>;
  validateMove<T>(request: object, options?: CallOptions): Promise<m.Verdict<T>> {
    return this.#callAndRestore("ValidateMove", request, options, restoreVerdict<T>);
  }

  /** Judges many moves in one call. Each gets a `verdict` or its own `error`. */
  validateBatch<T extends AppTile = Text<AppTile>>(
    request: m.ValidateBatchRequest<T>,
    options?: CallOptions,
  ): Promise<m.ValidateBatchResponse<T>> {
    return this.#callAndRestore("ValidateBatch", request, options, restoreBatch<T>);
  }

  /** Compares a move from a seat's view, starting from the rules of its game. */
  compareMove<T extends AppTile | m.Tile = m.Tile, Laid extends AppTile | m.Tile = T>(
    request: FromView<m.CompareMoveRequest<Laid>, T>,
    options?: CallOptions,
  ): Promise<m.CompareMoveResponse<T | Laid>>;
  /** Judges a move under every Sabra preset, and finds the changes of rules that would allow it. */
  compareMove<T extends AppTile = Text<AppTile>>(
    request: m.CompareMoveRequest<T>,
    options?: CallOptions,
  ): Promise<m.CompareMoveResponse<T>>;
  compareMove<T>(request: object, options?: CallOptions): Promise<m.CompareMoveResponse<T>> {
    return this.#callAndRestore("CompareMove", request, options, restoreComparison<T>);
  }

  /** Gives a rack's penalty, and what it could meld. */
  scoreHand<T extends AppTile = Text<AppTile>>(
    request: m.ScoreHandRequest<T>,
    options?: CallOptions,
  ): Promise<m.ScoreHandResponse<T>> {
    return this.#callAndRestore("ScoreHand", request, options, restoreHandScore<T>);
  }

  /** Scores a finished game from its racks. The result is plain JSON, to store for `scoreMatch`. */
  scoreGame(request: m.ScoreGameRequest<AppTile>, options?: CallOptions): Promise<m.Result> {
    return this.#call("ScoreGame", request, options);
  }

  /** Totals and ranks a match or a tournament. */
  scoreMatch(request: m.ScoreMatchRequest, options?: CallOptions): Promise<m.ScoreMatchResponse> {
    return this.#call("ScoreMatch", request, options);
  }

  /** Begins a match, and plays its bots until a person is on turn. */
  startMatch(request: m.StartMatchRequest, options?: CallOptions): Promise<m.MatchOutcome> {
    return this.#call("StartMatch", request, options);
  }

  /** Takes a match one step on, and plays its bots. Its `updates` are plain JSON, to pass on. */
  advanceMatch<T extends AppTile = Text<AppTile>>(
    request: m.AdvanceMatchRequest<T>,
    options?: CallOptions,
  ): Promise<m.MatchOutcome<T>> {
    return this.#callAndRestore("AdvanceMatch", request, options, restoreMatchStep<T>);
  }

  /** Gives one seat's update, with no events, as plain JSON. */
  viewMatch(request: m.ViewMatchRequest, options?: CallOptions): Promise<m.MatchUpdate> {
    return this.#call("ViewMatch", request, options);
  }

  /** Deals a game. */
  dealGame(request: m.DealInput, options?: CallOptions): Promise<m.DealGameResponse> {
    return this.#call("DealGame", request, options);
  }

  /** Makes a move in a game. Its `game` and `event` are plain JSON, to store and to broadcast. */
  applyMove<T extends AppTile = Text<AppTile>>(
    request: m.ApplyMoveRequest<T>,
    options?: CallOptions,
  ): Promise<m.ApplyMoveResponse<T>> {
    return this.#callAndRestore("ApplyMove", request, options, restoreAppliedMove<T>);
  }

  /** Gives what one seat may know of a game, as plain JSON. */
  viewGame(request: m.ViewGameRequest, options?: CallOptions): Promise<m.View> {
    return this.#call("ViewGame", request, options);
  }

  /** Plays a deal and its moves again, up to the first illegal one. */
  replayGame<T extends AppTile = Text<AppTile>>(
    request: m.ReplayGameRequest<T>,
    options?: CallOptions,
  ): Promise<m.ReplayGameResponse<T>> {
    return this.#callAndRestore("ReplayGame", request, options, restoreReplay<T>);
  }

  /** Sets each move beside the biggest play that there was. Its `turns` are plain JSON. */
  reviewGame<T extends AppTile = Text<AppTile>>(
    request: m.ReviewGameRequest<T>,
    options?: CallOptions,
  ): Promise<m.ReviewGameResponse<T>> {
    return this.#callAndRestore("ReviewGame", request, options, restoreReview<T>);
  }

  /** Finds a move from a seat's view, in the tiles that the view's position holds. */
  suggestMove<T extends AppTile | m.Tile = m.Tile>(
    request: FromView<m.SuggestMoveRequest<AppTile | m.Tile>, T>,
    options?: CallOptions,
  ): Promise<m.Suggestion<T>>;
  /** Finds the best move and any `alternatives`, or a computer player's move. */
  suggestMove<T extends AppTile = Text<AppTile>>(
    request: m.SuggestMoveRequest<T>,
    options?: CallOptions,
  ): Promise<m.Suggestion<T>>;
  suggestMove<T>(request: object, options?: CallOptions): Promise<m.Suggestion<T>> {
    return this.#callAndRestore("SuggestMove", request, options, restoreSuggestion<T>);
  }

  /** Repairs a play from a seat's view, under the rules of its game. */
  repairMove<T extends AppTile | m.Tile = m.Tile, Laid extends AppTile | m.Tile = T>(
    request: FromView<m.RepairMoveRequest<Laid>, T>,
    options?: CallOptions,
  ): Promise<m.Repair<T | Laid>>;
  /** Turns an illegal play into the legal one that keeps the most of its tiles. */
  repairMove<T extends AppTile = Text<AppTile>>(
    request: m.RepairMoveRequest<T>,
    options?: CallOptions,
  ): Promise<m.Repair<T>>;
  repairMove<T>(request: object, options?: CallOptions): Promise<m.Repair<T>> {
    return this.#callAndRestore("RepairMove", request, options, restoreRepair<T>);
  }

  /** Makes melds from a bag of tiles. */
  arrangeMelds<T extends AppTile = Text<AppTile>>(
    request: m.ArrangeMeldsRequest<T>,
    options?: CallOptions,
  ): Promise<m.Arrangement<T>> {
    return this.#callAndRestore("ArrangeMelds", request, options, restoreArrangement<T>);
  }

  /** Lists the presets with all their options. */
  listPresets(options?: CallOptions): Promise<m.ListPresetsResponse> {
    return this.#call("ListPresets", {}, options);
  }

  /** As the function `layOut`, with the client's `name`. */
  layOut<T extends AppTile>(
    hint: Hint<NoInfer<T>>,
    table: TableInput<T>,
    rack: readonly T[],
    options?: NamedByClient<NoInfer<T>>,
  ): Promise<Layout<T>>;
  layOut<T extends AppTile, New = m.Tile>(
    event: m.GameEvent,
    table: TableInput<T>,
    rack: readonly T[] | null,
    options?: NamedByClient<NoInfer<T>, New>,
  ): Promise<Layout<T, New>>;
  layOut<T extends AppTile, New>(
    answer: Hint<T> | m.GameEvent,
    table: TableInput<T>,
    rack: readonly T[] | null,
    options: NamedByClient<T, New> = {},
  ): Promise<Layout<T, New>> {
    return new Promise((resolve) => {
      checkOptions(options, ["taken", "make", ...CALL_OPTIONS]);
      const { taken, make } = options;
      resolve(layOut(answer as m.GameEvent, table, rack, { taken, make, name: this.#name }));
    });
  }

  /** As the function `checkMeld`, with the client's `name` and `rules`. It makes no call. */
  checkMeld<T extends AppTile = Text<AppTile>>(
    meld: MeldInput<T>,
    rules?: m.RulesInput | string,
  ): MeldCheck {
    return checkMeld<T>(meld, this.#rulesOrDefault(rules), { name: this.#name });
  }

  /** As the function `rackPenalty`, with the client's `name` and `rules`. It makes no call. */
  rackPenalty<T extends AppTile = Text<AppTile>>(
    tiles: TilesInput<T>,
    rules?: m.RulesInput | string,
  ): number {
    return rackPenalty<T>(tiles, this.#rulesOrDefault(rules), { name: this.#name });
  }

  #rulesOrDefault(given: m.RulesInput | string | undefined): m.RulesInput | string | undefined {
    return given ?? (this.#defaults.rules as m.RulesInput | undefined);
  }

  async #call<Answer>(rpc: Rpc, request: object, options?: CallOptions): Promise<Answer> {
    const sent = this.#sent(rpc, request);
    return this.#service.call(rpc, sent, this.#attempts(options), (answer: Answer) => answer);
  }

  /** A call in whose answer `restore` puts the app's tiles in place of their names. */
  async #callAndRestore<Answer, Sent, R>(
    rpc: Rpc,
    request: object,
    options: CallOptions | undefined,
    restore: (answer: Answer, sent: Sent) => R,
  ): Promise<R> {
    const attempts = this.#attempts(options);
    const sent = this.#sent(rpc, request);
    return this.#service.call(rpc, sent, attempts, (answer: Answer) =>
      restore(answer, sent as Sent),
    );
  }

  #sent(rpc: Rpc, request: unknown): object {
    if (kindOf(request) !== "Object") {
      const detail = `the request must be an object, and is of the type ${kindOf(request)}`;
      throw new RummikubError("MALFORMED_REQUEST", detail);
    }
    if (rpc === "ApplyMove") checkSeats(request as Record<string, unknown>);
    const wrapper = new Wrapper(this.#name);
    const sent = wrapper.wrap(request, ROUTES[rpc].request) as Record<string, unknown>;
    this.#setDefaults(sent, ROUTES[rpc].defaults);
    for (const inBatch of isArray(sent.requests) ? sent.requests.filter(isObject) : []) {
      this.#setDefaults(inBatch, ["rules"]);
    }
    return sent;
  }

  /** A view and a record have their own rules. */
  #setDefaults(sent: Record<string, unknown>, keys: readonly ("rules" | "language")[]): void {
    const hasRules = sent.view ?? sent.record;
    for (const key of keys) if (!(hasRules && key === "rules")) sent[key] ??= this.#defaults[key];
  }

  #attempts(options: CallOptions = {}): Attempts {
    checkOptions(options, CALL_OPTIONS);
    const { timeoutMs = this.#timeoutMs, signal } = options;
    return new Attempts(timeoutMs, this.#retries, signal);
  }
}

/** JSON would drop the seat of a failed look-up, and the move would be another player's. */
function checkSeats(request: Record<string, unknown>): void {
  const resign = isObject(request.move) ? request.move.resign : undefined;
  // With no seat of its own, the request is made for whoever a resignation names.
  const [holder, field] = "seat" in request ? [request, "seat"] : [resign, "move.resign.seat"];
  const seat: unknown = isObject(holder) && "seat" in holder ? holder.seat : 0;
  if (seat === undefined || seat === null || Number.isNaN(seat)) {
    throw invalid(field, `is ${String(seat)}; leave \`seat\` out to move for the player on turn`);
  }
}
