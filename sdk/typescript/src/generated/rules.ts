// Generated from the protos and the engine by `make protos`. Do not edit.

import type { Amount, Book, Edition, Option, Row } from "../checks/shapes.js";

/** What each option may be. */
export const OPTIONS: Record<string, Option> = {
  "preset": {"type": "String"},
  "game": {"names": ["SABRA", "AMERICAN", "INTERNATIONAL"]},
  "copies": {"range": [1, 4]},
  "jokers": {"range": [0, 4]},
  "maxPlayers": {"range": [2, 8]},
  "rackSize": {"range": [1, 30]},
  "openingPoints": {"range": [0, 60]},
  "openingTurn": {"names": ["NEW_MELDS_ONLY", "THEN_TABLE", "NEW_MELDS_AND_TABLE"]},
  "oneHigh": {"type": "Boolean"},
  "orderedRuns": {"type": "Boolean"},
  "jokerPenalty": {"range": [0, 1000]},
  "matchScoring": {"names": ["POINTS", "WINS_THEN_POINTS"]},
  "blockedScoring": {"names": ["DIFFERENCE", "FULL_RACK"], "games": ["SABRA", "AMERICAN"]},
  "unopenedPenalty": {"range": [0, 1000], "games": ["SABRA", "AMERICAN"]},
  "jokerMelds": {"names": ["FREE", "KEEP_MEANING", "ADD_ONLY", "ANY_REPLACEMENT"], "games": ["SABRA"]},
  "jokerReuse": {"names": ["ANYWHERE", "NEW_MELD", "TWO_RACK_TILES", "RACK_TILES_FIRST"], "games": ["SABRA"]},
  "timeoutTiles": {"range": [0, 10], "games": ["SABRA"]},
  "timeoutClearsTable": {"type": "Boolean", "games": ["SABRA"]},
  "trumpTwinBonus": {"range": [0, 1000], "games": ["INTERNATIONAL"]},
  "ascendingRuns": {"type": "Boolean"},
  "maxJokersPerMeld": {"range": [1, 4], "games": ["SABRA"]},
  "openingJokers": {"names": ["COUNT", "IGNORE", "FORBID"], "games": ["SABRA"]},
  "singleMeldOpening": {"type": "Boolean", "games": ["SABRA"]},
  "bothColors": {"type": "Boolean", "games": ["SABRA"]},
  "drawTiles": {"range": [1, 5], "games": ["SABRA"]},
  "playAfterDraw": {"type": "Boolean", "games": ["SABRA"]},
  "emptyPool": {"names": ["PLAY_ON", "LAST_ROUND", "STOP"], "games": ["SABRA"]},
  "gameScoring": {"names": ["ZERO_SUM", "PENALTIES"], "games": ["SABRA"]},
  "closedHands": {"type": "Array", "games": ["INTERNATIONAL"]},
};

/** Each preset's values for the options that these tables depend on. */
export const PRESETS: Record<string, Edition> = {
  "classic": {"game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "standard": {"game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "xp": {"game": "SABRA", "copies": 3, "jokers": 4, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "tournament": {"game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 50, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "sabra-1978": {"game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "dutch-sabra": {"game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "pressman": {"game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "american": {"game": "AMERICAN", "copies": 2, "jokers": 2, "oneHigh": true, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
  "international": {"game": "INTERNATIONAL", "copies": 2, "jokers": 2, "oneHigh": true, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4},
};

/** The preset of rules that name only a game. */
export const USUAL_PRESET: Record<string, string> = {
  "SABRA": "classic",
  "AMERICAN": "american",
  "INTERNATIONAL": "international",
};

/** The preset of rules that name neither. */
export const DEFAULT_PRESET = "classic" as const;

/** The limit of a meld or a rack. */
export const MOST_TILES = 256 as const;

/** The kinds of meld, in the order of their numbers. */
export const KINDS = [
  "RUN",
  "GROUP"
] as const;

/** How many the box holds of each of TILES. */
export const BOX: Amount[] = [
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "copies",
  "jokers",
];

/** What each of TILES costs. */
export const PENALTIES: Record<string, Amount[]> = {
  "SABRA": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, "jokerPenalty"],
  "AMERICAN": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, "jokerPenalty"],
  "INTERNATIONAL": [10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, "jokerPenalty"],
};

/** The options that choose a book. */
export const MELD_OPTIONS = [
  "oneHigh",
  "orderedRuns",
  "ascendingRuns",
  "maxJokersPerMeld"
] as const;

/** A book for each set of those options' values. */
export const BOOKS: Record<string, Book> = {
  "false,false,false,1": {"lists": {"RUN": [0, 0, 0], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "false,false,false,2": {"lists": {"RUN": [0, 0, 0], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "false,false,false,3": {"lists": {"RUN": [0, 0, 0], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "false,false,false,4": {"lists": {"RUN": [0, 0, 0], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
  "false,false,true,1": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "false,false,true,2": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "false,false,true,3": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "false,false,true,4": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
  "false,true,false,1": {"lists": {"RUN": [0, 0, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "false,true,false,2": {"lists": {"RUN": [0, 0, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "false,true,false,3": {"lists": {"RUN": [0, 0, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "false,true,false,4": {"lists": {"RUN": [0, 0, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
  "false,true,true,1": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "false,true,true,2": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "false,true,true,3": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "false,true,true,4": {"lists": {"RUN": [0, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
  "true,false,false,1": {"lists": {"RUN": [3, 3, 3], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "true,false,false,2": {"lists": {"RUN": [3, 3, 3], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "true,false,false,3": {"lists": {"RUN": [3, 3, 3], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "true,false,false,4": {"lists": {"RUN": [3, 3, 3], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
  "true,false,true,1": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "true,false,true,2": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "true,false,true,3": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "true,false,true,4": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
  "true,true,false,1": {"lists": {"RUN": [3, 3, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "true,true,false,2": {"lists": {"RUN": [3, 3, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "true,true,false,3": {"lists": {"RUN": [3, 3, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "true,true,false,4": {"lists": {"RUN": [3, 3, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
  "true,true,true,1": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]},
  "true,true,true,2": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]},
  "true,true,true,3": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
  "true,true,true,4": {"lists": {"RUN": [3, 2, 2], "GROUP": [1, 1, 1]}, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]},
};

/** The lists that the books refer to, the dearest meld first. */
export const MELDS: Row[][] = [
  [["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 91], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 90], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 88], ["K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 85], ["K5 K6 K7 K8 K9 K10 K11 K12 K13", 81], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 78], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 77], ["K6 K7 K8 K9 K10 K11 K12 K13", 76], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 75], ["K4 K5 K6 K7 K8 K9 K10 K11 K12", 72], ["K7 K8 K9 K10 K11 K12 K13", 70], ["K5 K6 K7 K8 K9 K10 K11 K12", 68], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 66], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 65], ["K8 K9 K10 K11 K12 K13", 63], ["K6 K7 K8 K9 K10 K11 K12", 63], ["K3 K4 K5 K6 K7 K8 K9 K10 K11", 63], ["K4 K5 K6 K7 K8 K9 K10 K11", 60], ["K7 K8 K9 K10 K11 K12", 57], ["K5 K6 K7 K8 K9 K10 K11", 56], ["K9 K10 K11 K12 K13", 55], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10", 55], ["K2 K3 K4 K5 K6 K7 K8 K9 K10", 54], ["K3 K4 K5 K6 K7 K8 K9 K10", 52], ["K6 K7 K8 K9 K10 K11", 51], ["K8 K9 K10 K11 K12", 50], ["K4 K5 K6 K7 K8 K9 K10", 49], ["K10 K11 K12 K13", 46], ["K7 K8 K9 K10 K11", 45], ["K5 K6 K7 K8 K9 K10", 45], ["K1 K2 K3 K4 K5 K6 K7 K8 K9", 45], ["K2 K3 K4 K5 K6 K7 K8 K9", 44], ["K9 K10 K11 K12", 42], ["K3 K4 K5 K6 K7 K8 K9", 42], ["K6 K7 K8 K9 K10", 40], ["K4 K5 K6 K7 K8 K9", 39], ["K8 K9 K10 K11", 38], ["K11 K12 K13", 36], ["K1 K2 K3 K4 K5 K6 K7 K8", 36], ["K5 K6 K7 K8 K9", 35], ["K2 K3 K4 K5 K6 K7 K8", 35], ["K7 K8 K9 K10", 34], ["K10 K11 K12", 33], ["K3 K4 K5 K6 K7 K8", 33], ["K9 K10 K11", 30], ["K6 K7 K8 K9", 30], ["K4 K5 K6 K7 K8", 30], ["K1 K2 K3 K4 K5 K6 K7", 28], ["K8 K9 K10", 27], ["K2 K3 K4 K5 K6 K7", 27], ["K5 K6 K7 K8", 26], ["K3 K4 K5 K6 K7", 25], ["K7 K8 K9", 24], ["K4 K5 K6 K7", 22], ["K6 K7 K8", 21], ["K1 K2 K3 K4 K5 K6", 21], ["K2 K3 K4 K5 K6", 20], ["K5 K6 K7", 18], ["K3 K4 K5 K6", 18], ["K4 K5 K6", 15], ["K1 K2 K3 K4 K5", 15], ["K2 K3 K4 K5", 14], ["K3 K4 K5", 12], ["K1 K2 K3 K4", 10], ["K2 K3 K4", 9], ["K1 K2 K3", 6]],
  [["K13 B13 O13 R13", 52], ["K12 B12 O12 R12", 48], ["K11 B11 O11 R11", 44], ["K10 B10 O10 R10", 40], ["K13 B13 O13", 39], ["K12 B12 O12", 36], ["K9 B9 O9 R9", 36], ["K11 B11 O11", 33], ["K8 B8 O8 R8", 32], ["K10 B10 O10", 30], ["K7 B7 O7 R7", 28], ["K9 B9 O9", 27], ["K8 B8 O8", 24], ["K6 B6 O6 R6", 24], ["K7 B7 O7", 21], ["K5 B5 O5 R5", 20], ["K6 B6 O6", 18], ["K4 B4 O4 R4", 16], ["K5 B5 O5", 15], ["K4 B4 O4", 12], ["K3 B3 O3 R3", 12], ["K3 B3 O3", 9], ["K2 B2 O2 R2", 8], ["K2 B2 O2", 6], ["K1 B1 O1 R1", 4], ["K1 B1 O1", 3]],
  [],
  [["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 92], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 91], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 91], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 90], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 89], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 88], ["K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 86], ["K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 85], ["K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 82], ["K5 K6 K7 K8 K9 K10 K11 K12 K13", 81], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 78], ["K6 K7 K8 K9 K10 K11 K12 K13 K1", 77], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 77], ["K6 K7 K8 K9 K10 K11 K12 K13", 76], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 75], ["K4 K5 K6 K7 K8 K9 K10 K11 K12", 72], ["K7 K8 K9 K10 K11 K12 K13 K1", 71], ["K7 K8 K9 K10 K11 K12 K13", 70], ["K5 K6 K7 K8 K9 K10 K11 K12", 68], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 66], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 65], ["K8 K9 K10 K11 K12 K13 K1", 64], ["K8 K9 K10 K11 K12 K13", 63], ["K6 K7 K8 K9 K10 K11 K12", 63], ["K3 K4 K5 K6 K7 K8 K9 K10 K11", 63], ["K4 K5 K6 K7 K8 K9 K10 K11", 60], ["K7 K8 K9 K10 K11 K12", 57], ["K9 K10 K11 K12 K13 K1", 56], ["K5 K6 K7 K8 K9 K10 K11", 56], ["K9 K10 K11 K12 K13", 55], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10", 55], ["K2 K3 K4 K5 K6 K7 K8 K9 K10", 54], ["K3 K4 K5 K6 K7 K8 K9 K10", 52], ["K6 K7 K8 K9 K10 K11", 51], ["K8 K9 K10 K11 K12", 50], ["K4 K5 K6 K7 K8 K9 K10", 49], ["K10 K11 K12 K13 K1", 47], ["K10 K11 K12 K13", 46], ["K7 K8 K9 K10 K11", 45], ["K5 K6 K7 K8 K9 K10", 45], ["K1 K2 K3 K4 K5 K6 K7 K8 K9", 45], ["K2 K3 K4 K5 K6 K7 K8 K9", 44], ["K9 K10 K11 K12", 42], ["K3 K4 K5 K6 K7 K8 K9", 42], ["K6 K7 K8 K9 K10", 40], ["K4 K5 K6 K7 K8 K9", 39], ["K8 K9 K10 K11", 38], ["K11 K12 K13 K1", 37], ["K11 K12 K13", 36], ["K1 K2 K3 K4 K5 K6 K7 K8", 36], ["K5 K6 K7 K8 K9", 35], ["K2 K3 K4 K5 K6 K7 K8", 35], ["K7 K8 K9 K10", 34], ["K10 K11 K12", 33], ["K3 K4 K5 K6 K7 K8", 33], ["K9 K10 K11", 30], ["K6 K7 K8 K9", 30], ["K4 K5 K6 K7 K8", 30], ["K1 K2 K3 K4 K5 K6 K7", 28], ["K8 K9 K10", 27], ["K2 K3 K4 K5 K6 K7", 27], ["K12 K13 K1", 26], ["K5 K6 K7 K8", 26], ["K3 K4 K5 K6 K7", 25], ["K7 K8 K9", 24], ["K4 K5 K6 K7", 22], ["K6 K7 K8", 21], ["K1 K2 K3 K4 K5 K6", 21], ["K2 K3 K4 K5 K6", 20], ["K5 K6 K7", 18], ["K3 K4 K5 K6", 18], ["K4 K5 K6", 15], ["K1 K2 K3 K4 K5", 15], ["K2 K3 K4 K5", 14], ["K3 K4 K5", 12], ["K1 K2 K3 K4", 10], ["K2 K3 K4", 9], ["K1 K2 K3", 6]],
];
