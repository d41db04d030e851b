// Generated from the protos by `make protos`. Do not edit.

import type { MeldInput, TileLike, TilesInput } from "../tiles.js";

/**
 * A tile: a colour letter (K black, B blue, O orange, R red) and a number from 1 to 13, or J,
 * the joker.
 */
export type Tile =
  | "K1"
  | "K2"
  | "K3"
  | "K4"
  | "K5"
  | "K6"
  | "K7"
  | "K8"
  | "K9"
  | "K10"
  | "K11"
  | "K12"
  | "K13"
  | "B1"
  | "B2"
  | "B3"
  | "B4"
  | "B5"
  | "B6"
  | "B7"
  | "B8"
  | "B9"
  | "B10"
  | "B11"
  | "B12"
  | "B13"
  | "O1"
  | "O2"
  | "O3"
  | "O4"
  | "O5"
  | "O6"
  | "O7"
  | "O8"
  | "O9"
  | "O10"
  | "O11"
  | "O12"
  | "O13"
  | "R1"
  | "R2"
  | "R3"
  | "R4"
  | "R5"
  | "R6"
  | "R7"
  | "R8"
  | "R9"
  | "R10"
  | "R11"
  | "R12"
  | "R13"
  | "J";

/** What the losers of a blocked game lose. */
export type BlockedScoring =
  | "DIFFERENCE"
  | "FULL_RACK";

/** What happens once the pool is empty. */
export type EmptyPool =
  | "PLAY_ON"
  | "LAST_ROUND"
  | "STOP";

/** The ways for a game to end. */
export type Ending =
  | "OUT"
  | "BLOCKED"
  | "NO_WINNER";

/** Why a call failed. Later releases may add codes. */
export type ErrorCode =
  | "MALFORMED_REQUEST"
  | "UNKNOWN_FIELD"
  | "DUPLICATE_FIELD"
  | "MISSING_FIELD"
  | "INVALID_VALUE"
  | "OUT_OF_RANGE"
  | "UNKNOWN_TILE"
  | "UNKNOWN_PRESET"
  | "WRONG_GAME"
  | "TOO_MANY_COPIES"
  | "IMPOSSIBLE_POSITION"
  | "IMPOSSIBLE_GAME"
  | "GAME_OVER"
  | "UNSUPPORTED_FORMAT_VERSION"
  | "LIMIT_EXCEEDED"
  | "TOO_MUCH_WORK"
  | "UNAUTHENTICATED"
  | "NOT_FOUND"
  | "METHOD_NOT_ALLOWED"
  | "REQUEST_TIMEOUT"
  | "BODY_TOO_LARGE"
  | "OVERLOADED"
  | "INTERNAL"
  | "UNAVAILABLE"
  | "DEADLINE_EXCEEDED"
  | "UNSUPPORTED_ENCODING"
  | "IMPOSSIBLE_SCORES";

/** How the penalties of a game become its scores. */
export type GameScoring =
  | "ZERO_SUM"
  | "PENALTIES";

/** The three games of the rule book. */
export type GameType =
  | "SABRA"
  | "AMERICAN"
  | "INTERNATIONAL";

/** What makes one play better than another. */
export type Goal =
  | "MOST_TILES"
  | "MOST_POINTS";

/** How the 14 tiles of a closed hand are laid out. */
export type HandShape =
  | "MELDS"
  | "GROUPS"
  | "RUNS"
  | "PAIRS"
  | "MOSAIC";

/** How a joker on the table may be freed. */
export type JokerMelds =
  | "FREE"
  | "KEEP_MEANING"
  | "ADD_ONLY"
  | "ANY_REPLACEMENT";

/** Where a freed joker must end the turn. */
export type JokerReuse =
  | "ANYWHERE"
  | "NEW_MELD"
  | "TWO_RACK_TILES"
  | "RACK_TILES_FIRST";

/** How well a hint or a bot plays, from the weakest to the strongest. */
export type Level =
  | "EASY"
  | "MEDIUM"
  | "BEST"
  | "HARD"
  | "EXPERT";

/** Who wins a match. */
export type MatchScoring =
  | "POINTS"
  | "WINS_THEN_POINTS";

/** What looks wrong. Later releases may add codes. */
export type MatchWarningCode =
  | "SCORES_LOOK_LIKE_PENALTIES"
  | "SCORES_NOT_ZERO_SUM"
  | "SCORE_ABOVE_ZERO"
  | "SIMILAR_PLAYER_IDS"
  | "UNEQUAL_GAINS";

/** The two kinds of meld. */
export type MeldKind =
  | "RUN"
  | "GROUP";

/** How a meld of a suggested table relates to the table before. */
export type MeldStatus =
  | "UNTOUCHED"
  | "CHANGED"
  | "NEW";

/** Why `HARD` or `EXPERT` chose a move. Later releases may add more. */
export type MoveReason =
  | "GOES_OUT"
  | "NOTHING_TO_PLAY"
  | "WAITS_TO_OPEN"
  | "OPENS"
  | "HOLDS_BACK"
  | "MAKES_PROGRESS"
  | "OPPONENT_NEARLY_OUT"
  | "POOL_NEARLY_EMPTY"
  | "TAKES_DISCARD"
  | "DRAWS_FROM_POOL"
  | "STALLS";

/** What jokers from the rack may do in the turn of the opening. */
export type OpeningJokers =
  | "COUNT"
  | "IGNORE"
  | "FORBID";

/** What else a player may do in the turn of their opening. */
export type OpeningTurn =
  | "NEW_MELDS_ONLY"
  | "THEN_TABLE"
  | "NEW_MELDS_AND_TABLE";

/** What one line of a score is for. Later releases may add reasons. */
export type ScoreReason =
  | "RACK"
  | "JOKERS"
  | "NEVER_OPENED"
  | "COULD_HAVE_OPENED"
  | "BLOCKED_DIFFERENCE"
  | "WINNINGS"
  | "WIN"
  | "TRUMP_TWIN"
  | "JOKER_DISCARD";

/** A face-up tile taken instead of drawing from the pool. */
export type Take =
  | "DISCARD"
  | "TRUMP";

/** A special case of a code. Later releases may add causes. */
export type ViolationCause =
  | "COPIES_USED_UP"
  | "NO_TILE_LEFT"
  | "GAME_BLOCKED"
  | "SEAT_RESIGNED"
  | "OTHER_GAME"
  | "OTHER_MATCH";

/** The rule that a meld or a move breaks. Later releases may add codes. */
export type ViolationCode =
  | "MELD_TOO_SHORT"
  | "MELD_ONLY_JOKERS"
  | "MELD_MIXED"
  | "MELD_WRONG_KIND"
  | "MELD_TOO_LONG"
  | "GROUP_REPEATS_COLOR"
  | "RUN_REPEATS_NUMBER"
  | "RUN_PAST_END"
  | "RUN_HAS_GAP"
  | "RUN_OUT_OF_ORDER"
  | "TABLE_TILE_REMOVED"
  | "TILE_NOT_IN_RACK"
  | "NOTHING_PLAYED"
  | "OPENING_TOO_LOW"
  | "TABLE_USED_BEFORE_OPENING"
  | "JOKER_NOT_REPLACED"
  | "JOKER_MELD_BROKEN"
  | "JOKER_MISUSED"
  | "POOL_EMPTY"
  | "PASS_NOT_ALLOWED"
  | "TIMEOUT_NOT_ALLOWED"
  | "DRAW_REQUIRED"
  | "ALREADY_DRAWN"
  | "DISCARD_NOT_AVAILABLE"
  | "TRUMP_NOT_AVAILABLE"
  | "TABLE_REARRANGED"
  | "DISCARD_REQUIRED"
  | "NOT_A_CLOSED_HAND"
  | "NOT_YOUR_TURN"
  | "STALE_MOVE"
  | "MELD_TOO_MANY_JOKERS"
  | "JOKER_IN_OPENING";

/** The ways to win International. */
export type WinType =
  | "OPEN"
  | "FOOT"
  | "HAND";

/** An object that the service reads as a tile. Any other keys stay with the app. */
export interface TileObject {
  readonly Color?: string | null | undefined;
  readonly color?: string | null | undefined;
  readonly Colour?: string | null | undefined;
  readonly colour?: string | null | undefined;
  readonly Number?: number | string | null | undefined;
  readonly number?: number | string | null | undefined;
  readonly Value?: number | string | null | undefined;
  readonly value?: number | string | null | undefined;
  readonly Joker?: boolean | number | string | null | undefined;
  readonly joker?: boolean | number | string | null | undefined;
  readonly IsJoker?: boolean | number | string | null | undefined;
  readonly isJoker?: boolean | number | string | null | undefined;
  readonly is_joker?: boolean | number | string | null | undefined;
  readonly IsJokerTile?: boolean | number | string | null | undefined;
  readonly isJokerTile?: boolean | number | string | null | undefined;
  readonly is_joker_tile?: boolean | number | string | null | undefined;
  readonly Wild?: boolean | number | string | null | undefined;
  readonly wild?: boolean | number | string | null | undefined;
  readonly IsWild?: boolean | number | string | null | undefined;
  readonly isWild?: boolean | number | string | null | undefined;
  readonly is_wild?: boolean | number | string | null | undefined;
  readonly IsWildTile?: boolean | number | string | null | undefined;
  readonly isWildTile?: boolean | number | string | null | undefined;
  readonly is_wild_tile?: boolean | number | string | null | undefined;
  readonly Wildcard?: boolean | number | string | null | undefined;
  readonly wildcard?: boolean | number | string | null | undefined;
  readonly IsWildcard?: boolean | number | string | null | undefined;
  readonly isWildcard?: boolean | number | string | null | undefined;
  readonly is_wildcard?: boolean | number | string | null | undefined;
  readonly Type?: unknown;
  readonly type?: unknown;
  readonly Kind?: unknown;
  readonly kind?: unknown;
  readonly TileType?: unknown;
  readonly tileType?: unknown;
  readonly tile_type?: unknown;
  readonly TileKind?: unknown;
  readonly tileKind?: unknown;
  readonly tile_kind?: unknown;
}

/** The outcome of a move. */
export interface ApplyMoveResponse<T = Tile> {
  /** Whether the move was made. */
  legal: boolean;
  /** Everything that is wrong with it. */
  violations: Violation<T>[];
  /** The tiles that it added to the table. */
  played: T[];
  /** The tiles that it drew from the pool. Show them to that player alone. */
  drawnTiles: Tile[];
  /** The game after it; unchanged when it is illegal. */
  game: Game;
  /** When legal: what every player may be told of it. */
  event?: GameEvent;
}

/** Melds, with as few tiles left over as possible. */
export interface Arrangement<T = Tile> {
  /** Whether every tile is in a meld. */
  complete: boolean;
  /** The melds. */
  melds: Meld<T>[];
  /** The tiles in no meld, sorted. */
  leftover: T[];
  /** Whether it is proved that no arrangement leaves fewer. */
  optimal: boolean;
}

/** The answer to one request of a batch. */
export interface BatchResult<T = Tile> {
  /** The move was judged. */
  verdict?: Verdict<T>;
  /** The request could not be judged. Its `field` is a path within that request. */
  error?: Problem;
}

/** Fourteen tiles that win International as a HAND. */
export interface ClosedHand<T = Tile> {
  /** The most valuable type in the rules' table that the tiles fit. */
  name: string;
  /** What that type scores with this many jokers. */
  points: number;
  /** The layout. Pairs, and the mosaic's one row, have no kind. */
  melds: Meld<T>[];
}

/** One row of International's table of closed hands. A hand fits if it meets every field given. */
export interface ClosedHandType {
  /** Its name, unlike any other in the table. */
  name: string;
  /** How the tiles are laid out. */
  shape: HandShape;
  /** Exactly this many melds. Not for PAIRS or MOSAIC. */
  meldCount?: number;
  /** Exactly this many colours among the tiles. */
  colorCount?: number;
  /** The numbers allowed. Empty allows all. */
  numbers: number[];
  /** The most that the numbers may add up to. A 1 counts 1. */
  maxTotal?: number;
  /**
   * Its points with no joker, with one, and so on. A hand with more jokers than are listed does
   * not fit.
   */
  points: number[];
}

/** What every Sabra preset, and the caller's rules, make of a move. */
export interface CompareMoveResponse<T = Tile> {
  /** One result for each Sabra preset. */
  results: PresetVerdict<T>[];
  /** The names of the presets under which the move is legal. */
  legalIn: string[];
  /** The verdict under the request's `rules`. */
  verdict?: Verdict<T>;
  /** Why those rules cannot judge the move, such as a position with more jokers than their box. */
  error?: Problem;
  /**
   * Unless the move is legal under those rules: each change of one option that makes it legal.
   * Of a number, only the nearest such value.
   */
  wouldAllow: RuleChange[];
}

/** Everything that decides a deal. With the list of moves it is the whole record of a game. */
export interface Deal {
  /**
   * The edition. If it names no preset, a new game is classic, and a record to replay or review
   * is standard. The deal that comes back always names one.
   */
  rules: Rules;
  /** How many play, no more than the rules' `maxPlayers`. */
  playerCount: number;
  /**
   * Text for tests and replays. Absent means 128 secure random bits. A player can confirm a
   * guessable seed from their own rack, and so learn every other.
   */
  seed: string;
  /** The seat that starts, from 0. Absent means that the players draw for it. */
  firstSeat?: number;
}

/** A game ready to play. */
export interface DealGameResponse {
  /** The game. */
  game: Game;
  /** The request with its rules and seed filled in. Keep it secret until the game is over. */
  deal: Deal;
  /** A SHA-256 hash of `deal`, in hex. Publish it first, and players can check the deal later. */
  commitment: string;
}

/**
 * Why a request could not be judged. REST sends it as RFC 9457 application/problem+json. gRPC
 * sends `detail` as the status message, `code` as the reason of a google.rpc.ErrorInfo, and
 * `field` in a google.rpc.BadRequest. An illegal move is not an error.
 */
export interface Problem {
  /** The HTTP status. */
  status: number;
  /** The HTTP status's name. */
  title: string;
  /** What is wrong, in English. */
  detail: string;
  /** The stable cause. */
  code: ErrorCode;
  /** The path of the field at fault, such as `position.table[2].tiles[0]`. */
  field?: string;
}

/** A whole game, secrets included. Store it on the backend, and send players only their view. */
export interface Game {
  /**
   * The oldest version of this format that can hold the game's rules. Every later release opens
   * it; an earlier one refuses it by name.
   */
  formatVersion: number;
  /**
   * Every option of its game, filled in, so that a change to a preset cannot alter it. One that
   * is newer than format 1 is left out at its default.
   */
  rules: Rules;
  /** The players by seat. */
  players: Player[];
  /** The melds on the table. */
  table: Meld[];
  /** The face-down tiles, the next draw first. */
  pool: Tile[];
  /** The tile that lies face up. */
  trump?: Tile;
  /** Whose turn it is, from 0. */
  currentSeat: number;
  /** How many legal moves have been made. */
  moveNumber: number;
  /** The scores, once it is over. */
  result?: Result;
  /** Whether the player on turn has drawn. In Sabra it needs `playAfterDraw`. */
  drawn: boolean;
  /** The seat whose latest discard may be taken. */
  discardSeat?: number;
  /**
   * The turns in a row that count toward a blocked game: passes in Sabra, and in the other
   * games turns with no draw from the pool and nothing melded.
   */
  idleTurns: number;
  /** The latest move. */
  lastMove?: LastMove;
  /** The secret, derived from the seed, with which tiles are shuffled back into the pool. */
  shuffleKey: string;
  /**
   * Once the last round of `emptyPool: LAST_ROUND` has begun: the seat that emptied the pool.
   * The game ends with its next turn, or where that would have been if it resigns.
   */
  finalSeat?: number;
}

/** A legal move and what it did to the table. It holds no secret: send it to every player. */
export interface GameEvent {
  /** Who made the move. */
  seat: number;
  /** The move. */
  move: Move;
  /** The tiles that it added to the table. */
  played: Tile[];
  /** How many tiles it drew from the pool. */
  drawCount: number;
  /** American and International: the face-up tile that it took. */
  taken?: Tile;
  /** American and International: the tile that it discarded. */
  discarded?: Tile;
  /** The game's `moveNumber` after it, so the first event has 1. */
  moveNumber: number;
  /** The game's whole table after it, whatever the move. */
  table: Meld[];
  /** What became of each meld of `table`, index for index. */
  changes: PublicMeldChange[];
}

/** A deal and its moves. It is the request of a replay or a review as it stands. */
export interface GameRecord {
  /** The deal, with its seed. */
  deal: Deal;
  /** The moves in order. */
  moves: Move[];
}

/** What one joker in a meld means. */
export interface JokerReading {
  /** Where the joker is in the meld as it was sent, from 0. */
  index: number;
  /** The tile it stands for. In a group of three, each colour that it may be. */
  standsFor: Tile[];
}

/** A move as everyone at the table saw it. */
export interface LastMove {
  /** Who made it. */
  seat: number;
  /** The move. */
  move: Move;
  /** The tiles that it added to the table. */
  played: Tile[];
  /** How many tiles it drew from the pool. */
  drawCount: number;
  /** American and International: the face-up tile that it took. */
  taken?: Tile;
  /** American and International: the tile that it discarded. */
  discarded?: Tile;
}

/** The presets. */
export interface ListPresetsResponse {
  /** Every preset, the default first. */
  presets: Preset[];
}

/** The outcome of a step of a match, after the bots have played. */
export interface MatchOutcome<T = Tile> {
  /** Whether the step was taken. If not, there is no `match` and no update. */
  legal: boolean;
  /** Everything that is wrong with it. */
  violations: Violation<T>[];
  /** The next match. It holds every secret: store it on the backend, and show it to nobody. */
  match?: string;
  /** An update for each seat, by seat. */
  updates: MatchUpdate[];
}

/** What one seat may know of a match. Send it to that seat as it is. */
export interface MatchUpdate {
  /** Names this match, game and move. Send it back with whatever is done next. */
  turn: string;
  /** The seat's view of the game. */
  view: View;
  /** The moves that this call made, in order. They are the same for every seat. */
  events: GameEvent[];
  /** The tiles that this seat drew from the pool in those moves, in order. */
  drawnTiles: Tile[];
  /** The hash of this game's deal, to compare with that of its `record` afterwards. */
  commitment: string;
  /** The standings after the games that have ended, this one included. */
  score: ScoreMatchResponse;
  /** Whether the last game of the match has ended. */
  over: boolean;
  /** Once this game has ended: its deal and its moves. */
  record?: GameRecord;
  /** Which game of the match this is, from 1. */
  gameNumber: number;
  /** How many games the match has. */
  gameCount: number;
}

/**
 * Something in a match that is probably a mistake. Without `asGiven`, one about a game is the
 * error IMPOSSIBLE_SCORES instead.
 */
export interface MatchWarning {
  /** What looks wrong. */
  code: MatchWarningCode;
  /** The same for a person, in English, with what to do about it. Later releases may reword it. */
  message: string;
  /** The game that it is about, if it is about one, as an index into the request's `games`. */
  gameIndex?: number;
  /** The players that it is about, as indexes into `totals`. Those of a game are in seat order. */
  players: number[];
  /** For SCORES_NOT_ZERO_SUM: what the game's scores add up to. */
  scoreSum?: number;
  /**
   * For SCORES_LOOK_LIKE_PENALTIES: the scores that those penalties give, by seat. Empty in
   * International, where they depend on how the game was won.
   */
  suggestedScores: number[];
}

/** Tiles that lie together on the table. */
export interface Meld<T = Tile> {
  /** The tiles from left to right. Their order fixes what a run's jokers stand for. */
  tiles: T[];
  /**
   * Leave it out to have it worked out. Set on every meld in an answer, except in a move that a
   * game, an event or a review repeats as it was sent.
   */
  kind?: MeldKind;
}

/** What became of one meld of a suggested table. */
export interface MeldChange {
  /** How it relates to the table before. */
  status: MeldStatus;
  /** The meld that it was, as an index into the position's table. Absent for a new meld. */
  oldMeldIndex?: number;
  /**
   * Where each of its tiles was, index for index. Of two equal tiles, one that need not move
   * stays.
   */
  origins: Origin[];
}

/** What a player does. Exactly one field is set. */
export interface Move<T = Tile> {
  /** Lay tiles on the table. */
  play?: Play<T>;
  /** Draw from the pool. */
  draw?: Draw;
  /** End the turn when the pool is empty, or the player has drawn. */
  pass?: Pass;
  /** Run out of time. */
  timeout?: Timeout<T>;
  /** Win with a closed hand. */
  declare?: Declare<T>;
  /** Leave the game. */
  resign?: Resign;
}

/** Wins International with a closed hand. */
export interface Declare<T = Tile> {
  /** The tile taken, unless the player has drawn. */
  take?: Take;
  /** The tile that is not part of the hand. */
  discard?: T;
}

/**
 * Takes the pool's next tile, or `drawTiles` of them. It ends the turn only in Sabra without
 * `playAfterDraw`.
 */
export type Draw = Record<string, never>;

/** Ends a Sabra turn when the pool is empty, or the player has drawn. */
export type Pass = Record<string, never>;

/** Lays tiles on the table. */
export interface Play<T = Tile> {
  /** The whole table after the play. Empty means unchanged. */
  table: Meld<T>[];
  /** The tile taken, unless the player has drawn. */
  take?: Take;
  /** The tile discarded to end the turn. */
  discard?: T;
}

/** Leaves the game, on turn or not. */
export interface Resign {
  /**
   * Who resigns, from 0. Absent means the player who moves. A replay needs it for a player who
   * resigned out of turn.
   */
  seat?: number;
}

/** The player ran out of time. */
export interface Timeout<T = Tile> {
  /** With `timeoutClearsTable`: the table as it was left. Empty means put back as it was. */
  table: Meld<T>[];
}

/**
 * Where one tile of a new table was before the move, in the arrays as they were sent. It is on
 * the table, in the rack, or taken. In an event a rack tile has no field at all: a rack is
 * secret.
 */
export interface Origin {
  /** It lay on the table, in the meld with this index. */
  oldMeldIndex?: number;
  /** With `oldMeldIndex`: its index in that meld. */
  index?: number;
  /** It was in the rack, at this index. */
  rackIndex?: number;
  /** True if it is the discard or the trump that the move takes. */
  taken?: boolean;
}

/** What one player owes another: the difference between their totals. */
export interface Payment {
  /** Who pays, as an index into `totals`. */
  payer: number;
  /** Who is paid, as an index into `totals`. */
  payee: number;
  /** How much. */
  points: number;
}

/** One seat of a game. */
export interface Player {
  /** The player's tiles, the latest last. A declared closed hand stays here. */
  rack: Tile[];
  /** Whether the player has opened. */
  opened: boolean;
  /** The player's discards that nobody took, the latest last. */
  discards: Tile[];
  /** Whether the player has left the game. */
  resigned: boolean;
  /** International with `trumpTwinBonus`: whether the player was dealt or drew the trump's twin. */
  heldTrumpTwin: boolean;
}

/** What everyone knows about one seat. */
export interface PlayerView {
  /** How many tiles the player holds. */
  rackSize: number;
  /** Whether the player has opened. */
  opened: boolean;
  /** American and International: the player's discards that nobody took, the latest last. */
  discards: Tile[];
  /** Whether the player has left the game. */
  resigned: boolean;
}

/** What the player on turn can see. Judging a move never needs another rack or the pool's order. */
export interface Position<T = Tile> {
  /**
   * The melds on the table, all valid. In any table an empty row is skipped, and indexes count
   * it.
   */
  table: Meld<T>[];
  /** The player's tiles. In American and International the tile drawn last comes last. */
  rack: T[];
  /** Whether the player opened on an earlier turn. */
  opened: boolean;
  /** Tiles in the pool. Absent means that it is not empty. */
  poolSize?: number;
  /** Whether the player has drawn from the pool this turn. In Sabra it needs `playAfterDraw`. */
  drawn: boolean;
  /** The previous player's discard. */
  topDiscard?: T;
  /** The tile that lies face up. */
  trump?: T;
}

/** A named edition. */
export interface Preset {
  /** What `rules.preset` calls it. */
  name: string;
  /** The rule book or leaflet that it follows. */
  description: string;
  /** Every option of its game, filled in. */
  rules: Rules;
}

/** What one preset makes of a move. */
export interface PresetVerdict<T = Tile> {
  /** The preset's name. */
  preset: string;
  /** The move was judged. */
  verdict?: Verdict<T>;
  /** The position cannot arise under this preset, such as with more jokers than its box holds. */
  error?: Problem;
}

/**
 * What became of one meld in an event. It reads as a hint's MeldChange, with no index into a
 * rack.
 */
export interface PublicMeldChange {
  /** How it relates to the table before. */
  status: MeldStatus;
  /**
   * The meld that it was, as an index into the game's table before the move. Absent for a new
   * meld.
   */
  oldMeldIndex?: number;
  /** Where each of its tiles was, index for index. One from the rack has no field. */
  origins: Origin[];
}

/** How a meld that was sent was read. With it an app keeps its own tile ids. */
export interface Reading {
  /** Absent when the meld is invalid. */
  kind?: MeldKind;
  /** The sum of the numbers, each joker counting as the tile it stands for. */
  value: number;
  /** The jokers, in the order they were sent. */
  jokers: JokerReading[];
  /** The indexes of the tiles that were sent, in the order they are laid. */
  order: number[];
}

/** The legal move that keeps the most of the tiles that a player tried to lay. */
export interface Repair<T = Tile> {
  /**
   * The move. A legal play comes back with its tiles where they were, and its melds with their
   * kind. If no tile can stay, it is the draw or the pass.
   */
  move: Move<T>;
  /** The tiles that stay on the table, sorted. */
  played: T[];
  /** The tiles that go back to the rack, sorted. */
  returned: T[];
  /** Whether it is proved that no move keeps more. */
  optimal: boolean;
  /** What became of each meld of the move's table, index for index. */
  changes: MeldChange[];
  /** What was wrong with the play that was sent. Empty if it was legal. */
  violations: Violation<T>[];
}

/** The outcome of a replay. */
export interface ReplayGameResponse<T = Tile> {
  /** The game after the last legal move. */
  game: Game;
  /** Whether every move was legal. */
  legal: boolean;
  /** The first illegal move, as an index into `moves`. */
  moveIndex?: number;
  /** Everything that is wrong with that move. */
  violations: Violation<T>[];
  /** The hash of the deal, to compare with the one that was published. */
  commitment: string;
  /** If asked for: the event of each legal move, in order. */
  events: GameEvent[];
}

/** How a game ended. */
export interface Result {
  /** The score of each seat. Higher is better. The range keeps a match's totals within 32 bits. */
  scores: number[];
  /** The seats that won. In a match, with none given the top score won, unless it is NO_WINNER. */
  winners: number[];
  /** How it ended. */
  ending: Ending;
  /** Each score itemised, by seat. */
  breakdown: ScoreBreakdown[];
  /** How it was won. */
  winType?: WinType;
  /** The hand of a HAND win. */
  closedHand?: ClosedHand;
  /**
   * For a match with changing tables: who sat in each seat. Either every game of a match has
   * them or none.
   */
  playerIds: string[];
  /**
   * Who wins a match under the game's rules, for a match that is sent without them. The service
   * leaves it out for `POINTS`.
   */
  matchScoring?: MatchScoring;
}

/**
 * The outcome of a replay, and a turn for each of its legal moves. It shows tiles from every
 * rack.
 */
export interface ReviewGameResponse<T = Tile> {
  /** The game after the last legal move. */
  game: Game;
  /** Whether every move was legal. */
  legal: boolean;
  /** The first illegal move, as an index into `moves`. */
  moveIndex?: number;
  /** Everything that is wrong with that move. */
  violations: Violation<T>[];
  /** The hash of the deal, to compare with the one that was published. */
  commitment: string;
  /** If asked for: the event of each legal move, in order. */
  events: GameEvent[];
  /** One for each move, index for index, up to the first illegal one. */
  turns: ReviewedTurn[];
  /** The turns whose `best` is not `optimal`, as indexes into `turns`. Empty when all is proved. */
  unprovedTurns: number[];
}

/** One move, beside the biggest play that its player had at that moment. */
export interface ReviewedTurn {
  /** Who made the move. */
  seat: number;
  /** The move. */
  move: Move;
  /** The tiles that it added to the table, sorted. */
  played: Tile[];
  /**
   * A move that goes out, or else the one that lays the most tiles. It is always legal. Unless
   * it is `optimal`, a bigger play or a win may have been overlooked.
   */
  best: Suggestion;
  /** Whether `best` goes out, and the move did not. */
  missedWin: boolean;
}

/** One option set to another value. */
export interface RuleChange {
  /** The option as JSON names it, such as "openingTurn". */
  option: string;
  /** Its new value as text, such as "THEN_TABLE", "true" or "27". */
  value: string;
  /** The rules that were sent with this one change, ready to be sent instead. */
  rules: Rules;
}

/**
 * An edition: a preset, and any options that override it. An option that does not belong to the
 * game is an error. An option has its default unless the preset sets it.
 */
export interface Rules {
  /**
   * One of classic, standard, xp, tournament, sabra-1978, dutch-sabra, pressman, american and
   * international. Absent means classic, or the preset named after `game`. In a stored game,
   * and in a record to replay or review, it means standard in place of classic.
   */
  preset?: string;
  /**
   * The game. With no `preset` it picks that game's usual one, and otherwise the two must
   * agree.
   */
  game?: GameType;
  /** Copies of each number tile in the box. */
  copies?: number;
  /** Jokers in the box. */
  jokers?: number;
  /** The most players that a game may have. */
  maxPlayers?: number;
  /** Tiles dealt to each player. Always 14 in International. */
  rackSize?: number;
  /** What a player's first melds must be worth together. */
  openingPoints?: number;
  /** What else a player may do in the turn of their opening. */
  openingTurn?: OpeningTurn;
  /** Whether a 1 may also end a run after 13. */
  oneHigh?: boolean;
  /** Whether a run must be written in ascending or descending order. */
  orderedRuns?: boolean;
  /** What a joker left on a rack costs. */
  jokerPenalty?: number;
  /** Who wins a match. */
  matchScoring?: MatchScoring;
  /** What the losers of a blocked game lose. */
  blockedScoring?: BlockedScoring;
  /**
   * The penalty of a player who never opened, doubled if their rack could have opened. With 0
   * their rack counts like any other.
   */
  unopenedPenalty?: number;
  /** How a joker on the table may be freed. */
  jokerMelds?: JokerMelds;
  /** Where a freed joker must end the turn. The preset classic sets `NEW_MELD`. */
  jokerReuse?: JokerReuse;
  /** Tiles drawn for running out of time. With 0 the turn is skipped, and counts as a pass. */
  timeoutTiles?: number;
  /**
   * Whether a timeout may carry a table that nobody can put back. For real tables only: online
   * it would let a player dump a rack.
   */
  timeoutClearsTable?: boolean;
  /** The bonus for being dealt or drawing another copy of the trump tile. */
  trumpTwinBonus?: number;
  /** The closed hands. Empty means this project's own table. */
  closedHands: ClosedHandType[];
  /** Whether a run must be written in ascending order, whatever `orderedRuns` says. */
  ascendingRuns?: boolean;
  /** The most jokers that one meld may hold. 4 is no limit. */
  maxJokersPerMeld?: number;
  /** What jokers from the rack may do in the turn of the opening. */
  openingJokers?: OpeningJokers;
  /** Whether an opening is worth only its best meld, and not their sum. */
  singleMeldOpening?: boolean;
  /**
   * Whether freeing a joker from a group of three also takes the group's fourth colour. Not
   * with `jokerMelds: FREE`.
   */
  bothColors?: boolean;
  /** Tiles that a draw takes, or all that the pool has left if that is fewer. */
  drawTiles?: number;
  /**
   * Whether a turn goes on after its draw, to end with a play or a pass. Not with
   * `timeoutClearsTable`.
   */
  playAfterDraw?: boolean;
  /** What happens once the pool is empty. Only `PLAY_ON` goes with `timeoutClearsTable`. */
  emptyPool?: EmptyPool;
  /**
   * How the penalties of a game become its scores. `PENALTIES` does not go with
   * `blockedScoring: FULL_RACK`.
   */
  gameScoring?: GameScoring;
}

/** One player's score, itemised. */
export interface ScoreBreakdown<T = Tile> {
  /** The lines of the score. */
  items: ScoreItem<T>[];
}

/** What a rack is worth. */
export interface ScoreHandResponse<T = Tile> {
  /** What the rack costs its holder at the end of a game, as a positive number. */
  penalty: number;
  /** The penalty, itemised. */
  items: ScoreItem<T>[];
  /** The most that the rack alone can meld. If that takes long to find, the most that was found. */
  meldValue: number;
  /** Whether the rack alone can make an opening. */
  canOpen: boolean;
  /** International: the closed hand that the rack is, if it is one. */
  closedHand?: ClosedHand<T>;
}

/** One line of a score or a penalty. */
export interface ScoreItem<T = Tile> {
  /** What the points are for. */
  reason: ScoreReason;
  /** The points. The items of a score or a penalty add up to it. */
  points: number;
  /** The tiles that they are for, if any. */
  tiles: T[];
}

/** The outcome of a match. Players are numbered by seat, or in the order of `playerIds`. */
export interface ScoreMatchResponse {
  /**
   * The sum of each player's scores. A match with more players than this list may hold is
   * refused, since the settlement has a line for every two.
   */
  totals: number[];
  /** The games that each player won or shared. */
  gamesWon: number[];
  /** The players ranked first. */
  winners: number[];
  /** What each player owes each other. */
  settlement: Payment[];
  /** The players from first to last. */
  standings: Standing[];
  /** The players' ids in order of first appearance, when the games name them. */
  playerIds: string[];
  /** What is probably a mistake in the games: first by game, and then about the players' ids. */
  warnings: MatchWarning[];
}

/** One line of the standings. */
export interface Standing {
  /** From 1. Tied players share a rank. */
  rank: number;
  /** The player, as an index into `totals`. */
  player: number;
  /** The player's id, when the games name their players. */
  playerId?: string;
  /** The sum of their scores. */
  total: number;
  /** The games they won or shared. */
  gamesWon: number;
  /** The games they took part in. */
  gamesPlayed: number;
}

/** A legal move. */
export interface Suggestion<T = Tile> {
  /** The move. With nothing to play it is the draw or the pass. */
  move: Move<T>;
  /** The tiles that it adds to the table, sorted. */
  played: T[];
  /**
   * Whether it is proved that no move does better, within `keep` and `use`, and any
   * `alternatives` are proved too. Of an alternative: that only the hint and the plays before
   * it do better.
   */
  optimal: boolean;
  /** What became of each meld of the move's table, index for index. */
  changes: MeldChange[];
  /** Whether it empties the rack. */
  goesOut: boolean;
  /** For `HARD` and `EXPERT`: why it chose the move. */
  reason?: MoveReason;
  /**
   * The best other plays, best first. No two of them, nor one and the hint, play the same
   * tiles.
   */
  alternatives: Suggestion<T>[];
  /**
   * If `alternatives` were asked for: whether the search for them finished. Then no better one
   * is missing, and if there are fewer than were asked for, there are no others.
   */
  alternativesProved?: boolean;
}

/**
 * An opening that a play could have begun with, to show why the rest of the play is not
 * allowed.
 */
export interface TriedOpening<T = Tile> {
  /** Its melds, all from the rack. */
  melds: Meld<T>[];
  /** The one of them that is at fault, if the violation points into neither table. */
  meldIndex?: number;
}

/** The answers to a batch. */
export interface ValidateBatchResponse<T = Tile> {
  /** One result for each request, in order. */
  results: BatchResult<T>[];
}

/** The judgement of one meld. */
export interface ValidateMeldResponse<T = Tile> {
  /** Whether it is a run or a group. */
  valid: boolean;
  /** When valid: the meld in order, with its kind. */
  meld?: Meld<T>;
  /** The sum of its numbers under its best reading; 0 when invalid. */
  value: number;
  /** What its jokers stand for. */
  jokers: JokerReading[];
  /** The indexes of the tiles that were sent, in the order they are laid. */
  order: number[];
  /** When invalid: the one reason. */
  violations: Violation<T>[];
}

/** The judgement of a move. */
export interface Verdict<T = Tile> {
  /** Whether the move may be made. */
  legal: boolean;
  /** Everything that is wrong with it. A list past the limit is cut short. */
  violations: Violation<T>[];
  /** How each meld of the move's table was read, index for index. An empty row has no `kind`. */
  readings: Reading[];
  /** The tiles that the move adds to the table, sorted. */
  played: T[];
  /**
   * For a play by a player who has not opened: what it is worth as an opening, even if too low.
   * If the most that its tiles can be worth takes long to find, it is the most that was found.
   */
  openingValue?: number;
  /** Whether the move is legal and empties the rack. */
  goesOut: boolean;
  /** International: how the move wins. */
  winType?: WinType;
  /**
   * When legal: the same player's position after the move. Its rack lacks any tiles still to be
   * drawn, which only the holder of the pool knows.
   */
  position?: Position<T>;
  /** How many tiles the move draws from the pool. */
  drawCount: number;
  /** International: the hand of a HAND win. */
  closedHand?: ClosedHand<T>;
}

/**
 * What one seat may know: no other rack, no pool order, no seed. Send it as it is to validate,
 * compare, repair or suggest a move.
 */
export interface View {
  /** The game's rules, as it stores them. */
  rules: Rules;
  /** The seat's position. */
  position: Position;
  /** Whose turn it is. */
  currentSeat: number;
  /** How many legal moves have been made. */
  moveNumber: number;
  /** The players by seat. */
  players: PlayerView[];
  /** The latest move, as all saw it. */
  lastMove?: LastMove;
  /** The scores, once the game is over. */
  result?: Result;
  /** The seat whose view this is; absent for a spectator, who has no move to ask about. */
  seat?: number;
  /**
   * Once the last round of `emptyPool: LAST_ROUND` has begun: the seat whose turn ends the
   * game.
   */
  finalSeat?: number;
}

/**
 * One thing wrong with a meld or a move. Its fields, and the meld that they point at, hold all
 * that its message says, so they are enough to highlight and translate it.
 */
export interface Violation<T = Tile> {
  /** The rule that was broken. */
  code: ViolationCode;
  /** What to change, in the request's `language`. The wording may change between releases. */
  message: string;
  /** The meld at fault, as an index into the move's table. */
  meldIndex?: number;
  /** The meld at fault, as an index into the position's table. */
  oldMeldIndex?: number;
  /** The tiles to highlight, as indexes into the meld at `meldIndex`, or else at `oldMeldIndex`. */
  tileIndexes: number[];
  /**
   * The tiles that the message names. One that is not in the move or the position, such as a
   * gap's, is a name.
   */
  tiles: (T | Tile)[];
  /** The number that the rule asks for. */
  required?: number;
  /** The number that the move has. */
  actual?: number;
  /**
   * Only the options that say which form of the rule was broken, such as `jokerReuse` for
   * JOKER_MISUSED. An option is left out if it is at its default, or if the code implies it.
   * `preset` is set, to classic, where the preset standard would not object.
   */
  options?: Rules;
  /** The special case of `code`, if it is one. */
  cause?: ViolationCause;
  /**
   * Set if the opening is worth enough, and the rest of the turn is allowed, but never both at
   * once. The violation is then what goes wrong after this opening.
   */
  opening?: TriedOpening<T>;
  /**
   * The tiles to highlight: those at `tileIndexes`, or else those of `tiles` that were sent.
   * This package adds it.
   */
  highlight: T[];
}

/** Asks to take a match one step on. Give exactly one of `play`, `timeout` and `nextGame`. */
export interface AdvanceMatchRequest<T = TileLike> {
  /** The match as it was last returned. */
  match: string;
  /** The `turn` of the update that was acted on. If the match has moved on, that is STALE_MOVE. */
  turn: string;
  /** A person moves. */
  play?: MatchPlay<T> | undefined;
  /** Your timer has run out. */
  timeout?: MatchTimeout<T> | undefined;
  /** The next game begins. */
  nextGame?: NextGame | undefined;
  /** The language of the violations' messages. */
  language?: string | undefined;
  /** How long the bots may search in all, in milliseconds. From 1 to 10000. @defaultValue 5000 */
  timeLimitMs?: number | undefined;
}

/** Asks to make a move in a game. */
export interface ApplyMoveRequest<T = TileLike> {
  /** The game as it was last returned. */
  game: Game;
  /** The move. */
  move: MoveInput<T>;
  /** Who makes it. Absent means the player on turn; any other seat may only resign. From 0 to 7. */
  seat?: number | undefined;
  /**
   * The game's `moveNumber` when the move was chosen. If it has moved on, that is STALE_MOVE.
   * From 0 to 1000000.
   */
  moveNumber?: number | undefined;
  /** The language of the violations' messages. */
  language?: string | undefined;
}

/** Asks for melds from a bag of tiles. */
export interface ArrangeMeldsRequest<T = TileLike> {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The tiles, in any order. */
  tiles?: TilesInput<T> | undefined;
  /** How long to search, in milliseconds. From 1 to 10000. @defaultValue 1000 */
  timeLimitMs?: number | undefined;
}

/** Fourteen tiles that win International as a HAND. */
export interface ClosedHandInput<T = TileLike> {
  /** The most valuable type in the rules' table that the tiles fit. */
  name?: string | undefined;
  /** What that type scores with this many jokers. */
  points?: number | undefined;
  /** The layout. Pairs, and the mosaic's one row, have no kind. */
  melds?: readonly MeldInput<T>[] | undefined;
}

/** One row of International's table of closed hands. A hand fits if it meets every field given. */
export interface ClosedHandTypeInput {
  /** Its name, unlike any other in the table. */
  name: string;
  /** How the tiles are laid out. */
  shape: HandShape;
  /** Exactly this many melds. Not for PAIRS or MOSAIC. From 1 to 4. */
  meldCount?: number | undefined;
  /** Exactly this many colours among the tiles. From 1 to 4. */
  colorCount?: number | undefined;
  /** The numbers allowed. Empty allows all. From 1 to 13. */
  numbers?: readonly number[] | undefined;
  /** The most that the numbers may add up to. A 1 counts 1. From 14 to 182. */
  maxTotal?: number | undefined;
  /**
   * Its points with no joker, with one, and so on. A hand with more jokers than are listed does
   * not fit. From 0 to 100000.
   */
  points: readonly number[];
}

/** Asks which Sabra editions allow a move, and which change to the caller's rules would. */
export interface CompareMoveRequest<T = TileLike> {
  /** The position before the move. Required, unless there is a `view`. */
  position?: PositionInput<T> | undefined;
  /** The move. */
  move: MoveInput<T>;
  /** The rules that `wouldAllow` starts from. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The language of the violations' messages. */
  language?: string | undefined;
  /** The view of the seat that is to move, in place of `position` and `rules`. */
  view?: ViewInput | undefined;
}

/** Everything that decides a deal. With the list of moves it is the whole record of a game. */
export interface DealInput {
  /**
   * The edition. If it names no preset, a new game is classic, and a record to replay or review
   * is standard. The deal that comes back always names one. Text is a preset's name.
   */
  rules?: RulesInput | string | undefined;
  /** How many play, no more than the rules' `maxPlayers`. From 2 to 8. */
  playerCount: number;
  /**
   * Text for tests and replays. Absent means 128 secure random bits. A player can confirm a
   * guessable seed from their own rack, and so learn every other.
   */
  seed?: string | undefined;
  /** The seat that starts, from 0. Absent means that the players draw for it. From 0 to 7. */
  firstSeat?: number | undefined;
}

/** One player at the end of a game. Give `rack` or `penalty`; with neither, the rack is empty. */
export interface FinalRack<T = TileLike> {
  /** The tiles left. */
  rack?: TilesInput<T> | undefined;
  /** What the tiles left add up to. 0 means that the player went out. From 0 to 10000. */
  penalty?: number | undefined;
  /** Whether the player opened. @defaultValue true */
  opened?: boolean | undefined;
  /**
   * Whether the rack could have opened. Worked out from `rack`; required with `penalty` for a
   * player who never opened, where `unopenedPenalty` applies.
   */
  couldOpen?: boolean | undefined;
  /** Whether the player was dealt or drew the trump's twin. */
  heldTrumpTwin?: boolean | undefined;
  /** Whether the player resigned, and so cannot win and loses the whole penalty. */
  resigned?: boolean | undefined;
}

/** A deal and its moves. It is the request of a replay or a review as it stands. */
export interface GameRecordInput {
  /** The deal, with its seed. */
  deal: DealInput;
  /** The moves in order. */
  moves?: readonly MoveInput<Tile>[] | undefined;
}

/** A move as everyone at the table saw it. */
export interface LastMoveInput {
  /** Who made it. From 0 to 7. */
  seat: number;
  /** The move. */
  move: MoveInput<Tile>;
  /** The tiles that it added to the table. */
  played?: TilesInput<Tile> | undefined;
  /** How many tiles it drew from the pool. From 0 to 20. */
  drawCount?: number | undefined;
  /** American and International: the face-up tile that it took. */
  taken?: Tile | undefined;
  /** American and International: the tile that it discarded. */
  discarded?: Tile | undefined;
}

/** A person's move in a match. */
export interface MatchPlay<T = TileLike> {
  /** Who makes it. Take it from your own login session, and never from the player. From 0 to 7. */
  seat: number;
  /** Any move but a timeout. A resignation is this seat's own, and is from this game only. */
  move: MoveInput<T>;
}

/** The person on turn has run out of time. */
export interface MatchTimeout<T = TileLike> {
  /** A bot that plays the rest of this turn for them. Absent means the rules' penalty. */
  standIn?: Level | undefined;
  /** For the penalty under `timeoutClearsTable`: the table as it was left. */
  table?: readonly MeldInput<T>[] | undefined;
}

/** What a player does. Exactly one field is set. */
export interface MoveInput<T = TileLike> {
  /** Lay tiles on the table. */
  play?: PlayInput<T> | undefined;
  /** Draw from the pool. */
  draw?: DrawInput | undefined;
  /** End the turn when the pool is empty, or the player has drawn. */
  pass?: PassInput | undefined;
  /** Run out of time. */
  timeout?: TimeoutInput<T> | undefined;
  /** Win with a closed hand. */
  declare?: DeclareInput<T> | undefined;
  /** Leave the game. */
  resign?: ResignInput | undefined;
}

/** Wins International with a closed hand. */
export interface DeclareInput<T = TileLike> {
  /** The tile taken, unless the player has drawn. */
  take?: Take | undefined;
  /** The tile that is not part of the hand. */
  discard?: T | undefined;
}

/**
 * Takes the pool's next tile, or `drawTiles` of them. It ends the turn only in Sabra without
 * `playAfterDraw`.
 */
export type DrawInput = Record<string, never>;

/** Ends a Sabra turn when the pool is empty, or the player has drawn. */
export type PassInput = Record<string, never>;

/** Lays tiles on the table. */
export interface PlayInput<T = TileLike> {
  /** The whole table after the play. Empty means unchanged. */
  table?: readonly MeldInput<T>[] | undefined;
  /** The tile taken, unless the player has drawn. */
  take?: Take | undefined;
  /** The tile discarded to end the turn. */
  discard?: T | undefined;
}

/** Leaves the game, on turn or not. */
export interface ResignInput {
  /**
   * Who resigns, from 0. Absent means the player who moves. A replay needs it for a player who
   * resigned out of turn. From 0 to 7.
   */
  seat?: number | undefined;
}

/** The player ran out of time. */
export interface TimeoutInput<T = TileLike> {
  /** With `timeoutClearsTable`: the table as it was left. Empty means put back as it was. */
  table?: readonly MeldInput<T>[] | undefined;
}

/** Deals the next game of a match, once the last has ended. */
export type NextGame = Record<string, never>;

/** What everyone knows about one seat. */
export interface PlayerViewInput<T = TileLike> {
  /** How many tiles the player holds. From 0 to 212. */
  rackSize?: number | undefined;
  /** Whether the player has opened. */
  opened?: boolean | undefined;
  /** American and International: the player's discards that nobody took, the latest last. */
  discards?: TilesInput<T> | undefined;
  /** Whether the player has left the game. */
  resigned?: boolean | undefined;
}

/** What the player on turn can see. Judging a move never needs another rack or the pool's order. */
export interface PositionInput<T = TileLike> {
  /**
   * The melds on the table, all valid. In any table an empty row is skipped, and indexes count
   * it.
   */
  table?: readonly MeldInput<T>[] | undefined;
  /** The player's tiles. In American and International the tile drawn last comes last. */
  rack?: TilesInput<T> | undefined;
  /** Whether the player opened on an earlier turn. */
  opened: boolean;
  /** Tiles in the pool. Absent means that it is not empty. From 0 to 212. */
  poolSize?: number | undefined;
  /** Whether the player has drawn from the pool this turn. In Sabra it needs `playAfterDraw`. */
  drawn?: boolean | undefined;
  /** The previous player's discard. */
  topDiscard?: T | undefined;
  /** The tile that lies face up. */
  trump?: T | undefined;
}

/** Asks for the legal play nearest to an illegal one. */
export interface RepairMoveRequest<T = TileLike> {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The position before the play. Required, unless there is a `view`. */
  position?: PositionInput<T> | undefined;
  /** The play that the player tried. */
  move: MoveInput<T>;
  /** How long to search, in milliseconds. From 1 to 10000. @defaultValue 1000 */
  timeLimitMs?: number | undefined;
  /** The language of the violations' messages. */
  language?: string | undefined;
  /** The view of the seat that is to move, in place of `position` and `rules`. */
  view?: ViewInput | undefined;
}

/** Asks to play a recorded game again. */
export interface ReplayGameRequest<T = TileLike> {
  /** The deal, with its seed. */
  deal: DealInput;
  /** The moves in order. Apply those past the limit one by one to the game that comes back. */
  moves?: readonly MoveInput<T>[] | undefined;
  /**
   * Whether to answer with every move's event, as for a player who reconnects. @defaultValue
   * false
   */
  events?: boolean | undefined;
  /** The language of the violations' messages. */
  language?: string | undefined;
}

/** How a game ended. */
export interface ResultInput {
  /**
   * The score of each seat. Higher is better. The range keeps a match's totals within 32 bits.
   * From -1000000 to 1000000.
   */
  scores: readonly number[];
  /**
   * The seats that won. In a match, with none given the top score won, unless it is NO_WINNER.
   * From 0 to 7.
   */
  winners?: readonly number[] | undefined;
  /** How it ended. */
  ending?: Ending | undefined;
  /** Each score itemised, by seat. */
  breakdown?: readonly ScoreBreakdownInput<Tile>[] | undefined;
  /** How it was won. */
  winType?: WinType | undefined;
  /** The hand of a HAND win. */
  closedHand?: ClosedHandInput<Tile> | undefined;
  /**
   * For a match with changing tables: who sat in each seat. Either every game of a match has
   * them or none.
   */
  playerIds?: readonly string[] | undefined;
  /**
   * Who wins a match under the game's rules, for a match that is sent without them. The service
   * leaves it out for `POINTS`.
   */
  matchScoring?: MatchScoring | undefined;
}

/** Asks what each move of a recorded game could have been. A replay's request serves as it is. */
export interface ReviewGameRequest<T = TileLike> {
  /** The deal, with its seed. */
  deal: DealInput;
  /** The moves in order. The game need not be over. */
  moves?: readonly MoveInput<T>[] | undefined;
  /**
   * Whether to answer with every move's event too, which has the table after it. @defaultValue
   * false
   */
  events?: boolean | undefined;
  /** The language of the violations' messages. */
  language?: string | undefined;
  /**
   * How long the whole review may take, in milliseconds. The turns share it. From 1 to 10000.
   * @defaultValue 5000
   */
  timeLimitMs?: number | undefined;
}

/**
 * An edition: a preset, and any options that override it. An option that does not belong to the
 * game is an error. An option has its default unless the preset sets it.
 */
export interface RulesInput {
  /**
   * One of classic, standard, xp, tournament, sabra-1978, dutch-sabra, pressman, american and
   * international. Absent means classic, or the preset named after `game`. In a stored game,
   * and in a record to replay or review, it means standard in place of classic. @defaultValue
   * classic
   */
  preset?: string | undefined;
  /**
   * The game. With no `preset` it picks that game's usual one, and otherwise the two must
   * agree. @defaultValue SABRA
   */
  game?: GameType | undefined;
  /** Copies of each number tile in the box. From 1 to 4. @defaultValue 2 */
  copies?: number | undefined;
  /** Jokers in the box. From 0 to 4. @defaultValue 2 */
  jokers?: number | undefined;
  /** The most players that a game may have. From 2 to 8. @defaultValue 4 */
  maxPlayers?: number | undefined;
  /** Tiles dealt to each player. Always 14 in International. From 1 to 30. @defaultValue 14 */
  rackSize?: number | undefined;
  /** What a player's first melds must be worth together. From 0 to 60. @defaultValue 30 */
  openingPoints?: number | undefined;
  /** What else a player may do in the turn of their opening. @defaultValue NEW_MELDS_ONLY */
  openingTurn?: OpeningTurn | undefined;
  /** Whether a 1 may also end a run after 13. @defaultValue false */
  oneHigh?: boolean | undefined;
  /** Whether a run must be written in ascending or descending order. @defaultValue false */
  orderedRuns?: boolean | undefined;
  /** What a joker left on a rack costs. From 0 to 1000. @defaultValue 30 */
  jokerPenalty?: number | undefined;
  /** Who wins a match. @defaultValue POINTS */
  matchScoring?: MatchScoring | undefined;
  /** What the losers of a blocked game lose. @defaultValue DIFFERENCE */
  blockedScoring?: BlockedScoring | undefined;
  /**
   * The penalty of a player who never opened, doubled if their rack could have opened. With 0
   * their rack counts like any other. From 0 to 1000. @defaultValue 0
   */
  unopenedPenalty?: number | undefined;
  /** How a joker on the table may be freed. @defaultValue FREE */
  jokerMelds?: JokerMelds | undefined;
  /**
   * Where a freed joker must end the turn. The preset classic sets `NEW_MELD`. @defaultValue
   * ANYWHERE
   */
  jokerReuse?: JokerReuse | undefined;
  /**
   * Tiles drawn for running out of time. With 0 the turn is skipped, and counts as a pass. From
   * 0 to 10. @defaultValue 3
   */
  timeoutTiles?: number | undefined;
  /**
   * Whether a timeout may carry a table that nobody can put back. For real tables only: online
   * it would let a player dump a rack. @defaultValue false
   */
  timeoutClearsTable?: boolean | undefined;
  /**
   * The bonus for being dealt or drawing another copy of the trump tile. From 0 to 1000.
   * @defaultValue 0
   */
  trumpTwinBonus?: number | undefined;
  /** The closed hands. Empty means this project's own table. */
  closedHands?: readonly ClosedHandTypeInput[] | undefined;
  /**
   * Whether a run must be written in ascending order, whatever `orderedRuns` says.
   * @defaultValue false
   */
  ascendingRuns?: boolean | undefined;
  /** The most jokers that one meld may hold. 4 is no limit. From 1 to 4. @defaultValue 4 */
  maxJokersPerMeld?: number | undefined;
  /** What jokers from the rack may do in the turn of the opening. @defaultValue COUNT */
  openingJokers?: OpeningJokers | undefined;
  /** Whether an opening is worth only its best meld, and not their sum. @defaultValue false */
  singleMeldOpening?: boolean | undefined;
  /**
   * Whether freeing a joker from a group of three also takes the group's fourth colour. Not
   * with `jokerMelds: FREE`. @defaultValue false
   */
  bothColors?: boolean | undefined;
  /**
   * Tiles that a draw takes, or all that the pool has left if that is fewer. From 1 to 5.
   * @defaultValue 1
   */
  drawTiles?: number | undefined;
  /**
   * Whether a turn goes on after its draw, to end with a play or a pass. Not with
   * `timeoutClearsTable`. @defaultValue false
   */
  playAfterDraw?: boolean | undefined;
  /**
   * What happens once the pool is empty. Only `PLAY_ON` goes with `timeoutClearsTable`.
   * @defaultValue PLAY_ON
   */
  emptyPool?: EmptyPool | undefined;
  /**
   * How the penalties of a game become its scores. `PENALTIES` does not go with
   * `blockedScoring: FULL_RACK`. @defaultValue ZERO_SUM
   */
  gameScoring?: GameScoring | undefined;
}

/** One player's score, itemised. */
export interface ScoreBreakdownInput<T = TileLike> {
  /** The lines of the score. */
  items?: readonly ScoreItemInput<T>[] | undefined;
}

/** Asks for the scores of a finished game. The one empty rack wins; with none it is blocked. */
export interface ScoreGameRequest<T = TileLike> {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The players by seat, no more than the rules' `maxPlayers`. */
  players: readonly FinalRack<T>[];
  /** How the player with the empty rack won. */
  winType?: WinType | undefined;
  /** The 14 tiles of a HAND win. */
  closedHandTiles?: TilesInput<T> | undefined;
  /** The winner's last discard. A joker doubles every score. */
  finalDiscard?: T | undefined;
}

/** Asks what a rack is worth. */
export interface ScoreHandRequest<T = TileLike> {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The tiles. */
  rack?: TilesInput<T> | undefined;
  /** Whether the player has opened. @defaultValue true */
  opened?: boolean | undefined;
}

/** One line of a score or a penalty. */
export interface ScoreItemInput<T = TileLike> {
  /** What the points are for. */
  reason?: ScoreReason | undefined;
  /** The points. The items of a score or a penalty add up to it. */
  points?: number | undefined;
  /** The tiles that they are for, if any. */
  tiles?: TilesInput<T> | undefined;
}

/** Asks for the standings of a match or a tournament. */
export interface ScoreMatchRequest {
  /**
   * The edition, which says who wins and which scores a game can give. Absent means what the
   * games show by their `matchScoring` and `breakdown`, and otherwise classic. Text is a
   * preset's name.
   */
  rules?: RulesInput | string | undefined;
  /** The games. Only `scores` is required of each. */
  games: readonly ResultInput[];
  /**
   * Whether to add up any numbers, as for a league with its own points. Scores that no game can
   * give then get a warning, and not the error IMPOSSIBLE_SCORES. @defaultValue false
   */
  asGiven?: boolean | undefined;
}

/** Who sits in one seat of a match. */
export interface Seat {
  /** How well the bot in this seat plays. Absent means a person. */
  bot?: Level | undefined;
}

/** Asks to begin a match. */
export interface StartMatchRequest {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** Who plays, by seat, no more than the rules' `maxPlayers`. */
  seats: readonly Seat[];
  /** How many games to play. Absent means one for each seat. From 1 to 1000. */
  games?: number | undefined;
  /**
   * Text for tests, which decides every deal. Absent means 128 secure random bits. A player can
   * confirm a guessable seed from their own rack, and so learn every other.
   */
  seed?: string | undefined;
  /**
   * A game that was begun with the single calls, to go on with as the first of the match. It
   * takes the place of `rules`.
   */
  record?: GameRecordInput | undefined;
  /** How long the bots may search in all, in milliseconds. From 1 to 10000. @defaultValue 5000 */
  timeLimitMs?: number | undefined;
}

/** Asks for a hint, or a computer player's move. */
export interface SuggestMoveRequest<T = TileLike> {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The position. Required, unless there is a `view`. */
  position?: PositionInput<T> | undefined;
  /** What makes one play better than another. @defaultValue MOST_TILES */
  goal?: Goal | undefined;
  /** How well to play. @defaultValue BEST */
  level?: Level | undefined;
  /** How long to search, in milliseconds. From 1 to 10000. @defaultValue 1000 */
  timeLimitMs?: number | undefined;
  /** The view of the seat that is to move, in place of `position` and `rules`. */
  view?: ViewInput | undefined;
  /** How many more plays to list beside the hint. From 0 to 50. @defaultValue 0 */
  alternatives?: number | undefined;
  /** Tiles that must stay on the rack. A tile named once is one copy. */
  keep?: TilesInput<T> | undefined;
  /** Tiles of the rack that must be played. A tile named once is one copy. */
  use?: TilesInput<T> | undefined;
}

/** Asks about many moves at once. */
export interface ValidateBatchRequest<T = TileLike> {
  /** Independent requests. */
  requests?: readonly ValidateMoveRequest<T>[] | undefined;
  /** The language of the violations' messages, for each request that gives none. */
  language?: string | undefined;
}

/** Asks whether some tiles are a meld. */
export interface ValidateMeldRequest<T = TileLike> {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The meld. */
  meld: MeldInput<T>;
  /** The language of the violations' messages. */
  language?: string | undefined;
}

/** Asks whether a move is legal. */
export interface ValidateMoveRequest<T = TileLike> {
  /** The edition. Absent means classic. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The position before the move. Required, unless there is a `view`. */
  position?: PositionInput<T> | undefined;
  /** The move. */
  move: MoveInput<T>;
  /**
   * The language of the violations' messages, as a tag such as "de" or "fr-CH". Absent or
   * unknown means English.
   */
  language?: string | undefined;
  /** The view of the seat that is to move, in place of `position` and `rules`. */
  view?: ViewInput | undefined;
}

/**
 * What one seat may know: no other rack, no pool order, no seed. Send it as it is to validate,
 * compare, repair or suggest a move.
 */
export interface ViewInput {
  /** The game's rules, as it stores them. Text is a preset's name. */
  rules?: RulesInput | string | undefined;
  /** The seat's position. */
  position: PositionInput<Tile>;
  /** Whose turn it is. From 0 to 7. */
  currentSeat?: number | undefined;
  /** How many legal moves have been made. */
  moveNumber?: number | undefined;
  /** The players by seat. */
  players: readonly PlayerViewInput<Tile>[];
  /** The latest move, as all saw it. */
  lastMove?: LastMoveInput | undefined;
  /** The scores, once the game is over. */
  result?: ResultInput | undefined;
  /**
   * The seat whose view this is; absent for a spectator, who has no move to ask about. From 0
   * to 7.
   */
  seat?: number | undefined;
  /**
   * Once the last round of `emptyPool: LAST_ROUND` has begun: the seat whose turn ends the
   * game. From 0 to 7.
   */
  finalSeat?: number | undefined;
}

/** Asks what one seat may know. */
export interface ViewGameRequest {
  /** The game. */
  game: Game;
  /** The seat, from 0. Absent means a spectator, who sees no rack. From 0 to 7. */
  seat?: number | undefined;
}

/** Asks how a match stands for one seat. */
export interface ViewMatchRequest {
  /** The match as it was last returned. */
  match: string;
  /** The seat, from 0. Absent means a spectator, who sees no rack. From 0 to 7. */
  seat?: number | undefined;
}
