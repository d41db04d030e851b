// Generated from sdk/typescript by make page-client. Do not edit.

// ../sdk/typescript/src/generated/rules.ts
var OPTIONS = {
  "preset": { "type": "String" },
  "game": { "names": ["SABRA", "AMERICAN", "INTERNATIONAL"] },
  "copies": { "range": [1, 4] },
  "jokers": { "range": [0, 4] },
  "maxPlayers": { "range": [2, 8] },
  "rackSize": { "range": [1, 30] },
  "openingPoints": { "range": [0, 60] },
  "openingTurn": { "names": ["NEW_MELDS_ONLY", "THEN_TABLE", "NEW_MELDS_AND_TABLE"] },
  "oneHigh": { "type": "Boolean" },
  "orderedRuns": { "type": "Boolean" },
  "jokerPenalty": { "range": [0, 1e3] },
  "matchScoring": { "names": ["POINTS", "WINS_THEN_POINTS"] },
  "blockedScoring": { "names": ["DIFFERENCE", "FULL_RACK"], "games": ["SABRA", "AMERICAN"] },
  "unopenedPenalty": { "range": [0, 1e3], "games": ["SABRA", "AMERICAN"] },
  "jokerMelds": { "names": ["FREE", "KEEP_MEANING", "ADD_ONLY", "ANY_REPLACEMENT"], "games": ["SABRA"] },
  "jokerReuse": { "names": ["ANYWHERE", "NEW_MELD", "TWO_RACK_TILES", "RACK_TILES_FIRST"], "games": ["SABRA"] },
  "timeoutTiles": { "range": [0, 10], "games": ["SABRA"] },
  "timeoutClearsTable": { "type": "Boolean", "games": ["SABRA"] },
  "trumpTwinBonus": { "range": [0, 1e3], "games": ["INTERNATIONAL"] },
  "ascendingRuns": { "type": "Boolean" },
  "maxJokersPerMeld": { "range": [1, 4], "games": ["SABRA"] },
  "openingJokers": { "names": ["COUNT", "IGNORE", "FORBID"], "games": ["SABRA"] },
  "singleMeldOpening": { "type": "Boolean", "games": ["SABRA"] },
  "bothColors": { "type": "Boolean", "games": ["SABRA"] },
  "drawTiles": { "range": [1, 5], "games": ["SABRA"] },
  "playAfterDraw": { "type": "Boolean", "games": ["SABRA"] },
  "emptyPool": { "names": ["PLAY_ON", "LAST_ROUND", "STOP"], "games": ["SABRA"] },
  "gameScoring": { "names": ["ZERO_SUM", "PENALTIES"], "games": ["SABRA"] },
  "closedHands": { "type": "Array", "games": ["INTERNATIONAL"] }
};
var PRESETS = {
  "classic": { "game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "standard": { "game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "xp": { "game": "SABRA", "copies": 3, "jokers": 4, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "tournament": { "game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 50, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "sabra-1978": { "game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "dutch-sabra": { "game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "pressman": { "game": "SABRA", "copies": 2, "jokers": 2, "oneHigh": false, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "american": { "game": "AMERICAN", "copies": 2, "jokers": 2, "oneHigh": true, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 },
  "international": { "game": "INTERNATIONAL", "copies": 2, "jokers": 2, "oneHigh": true, "orderedRuns": false, "jokerPenalty": 30, "ascendingRuns": false, "maxJokersPerMeld": 4 }
};
var USUAL_PRESET = {
  "SABRA": "classic",
  "AMERICAN": "american",
  "INTERNATIONAL": "international"
};
var DEFAULT_PRESET = "classic";
var MOST_TILES = 256;
var KINDS = [
  "RUN",
  "GROUP"
];
var BOX = [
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
  "jokers"
];
var PENALTIES = {
  "SABRA": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, "jokerPenalty"],
  "AMERICAN": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, "jokerPenalty"],
  "INTERNATIONAL": [10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, "jokerPenalty"]
};
var MELD_OPTIONS = [
  "oneHigh",
  "orderedRuns",
  "ascendingRuns",
  "maxJokersPerMeld"
];
var BOOKS = {
  "false,false,false,1": { "lists": { "RUN": [0, 0, 0], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "false,false,false,2": { "lists": { "RUN": [0, 0, 0], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "false,false,false,3": { "lists": { "RUN": [0, 0, 0], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "false,false,false,4": { "lists": { "RUN": [0, 0, 0], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4] },
  "false,false,true,1": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "false,false,true,2": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "false,false,true,3": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "false,false,true,4": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4] },
  "false,true,false,1": { "lists": { "RUN": [0, 0, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "false,true,false,2": { "lists": { "RUN": [0, 0, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "false,true,false,3": { "lists": { "RUN": [0, 0, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "false,true,false,4": { "lists": { "RUN": [0, 0, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4] },
  "false,true,true,1": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "false,true,true,2": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "false,true,true,3": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "false,true,true,4": { "lists": { "RUN": [0, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4] },
  "true,false,false,1": { "lists": { "RUN": [3, 3, 3], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "true,false,false,2": { "lists": { "RUN": [3, 3, 3], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "true,false,false,3": { "lists": { "RUN": [3, 3, 3], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "true,false,false,4": { "lists": { "RUN": [3, 3, 3], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4] },
  "true,false,true,1": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "true,false,true,2": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "true,false,true,3": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "true,false,true,4": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4] },
  "true,true,false,1": { "lists": { "RUN": [3, 3, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "true,true,false,2": { "lists": { "RUN": [3, 3, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "true,true,false,3": { "lists": { "RUN": [3, 3, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "true,true,false,4": { "lists": { "RUN": [3, 3, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4] },
  "true,true,true,1": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  "true,true,true,2": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2] },
  "true,true,true,3": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] },
  "true,true,true,4": { "lists": { "RUN": [3, 2, 2], "GROUP": [1, 1, 1] }, "jokers": [0, 0, 0, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4] }
};
var MELDS = [
  [["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 91], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 90], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 88], ["K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 85], ["K5 K6 K7 K8 K9 K10 K11 K12 K13", 81], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 78], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 77], ["K6 K7 K8 K9 K10 K11 K12 K13", 76], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 75], ["K4 K5 K6 K7 K8 K9 K10 K11 K12", 72], ["K7 K8 K9 K10 K11 K12 K13", 70], ["K5 K6 K7 K8 K9 K10 K11 K12", 68], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 66], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 65], ["K8 K9 K10 K11 K12 K13", 63], ["K6 K7 K8 K9 K10 K11 K12", 63], ["K3 K4 K5 K6 K7 K8 K9 K10 K11", 63], ["K4 K5 K6 K7 K8 K9 K10 K11", 60], ["K7 K8 K9 K10 K11 K12", 57], ["K5 K6 K7 K8 K9 K10 K11", 56], ["K9 K10 K11 K12 K13", 55], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10", 55], ["K2 K3 K4 K5 K6 K7 K8 K9 K10", 54], ["K3 K4 K5 K6 K7 K8 K9 K10", 52], ["K6 K7 K8 K9 K10 K11", 51], ["K8 K9 K10 K11 K12", 50], ["K4 K5 K6 K7 K8 K9 K10", 49], ["K10 K11 K12 K13", 46], ["K7 K8 K9 K10 K11", 45], ["K5 K6 K7 K8 K9 K10", 45], ["K1 K2 K3 K4 K5 K6 K7 K8 K9", 45], ["K2 K3 K4 K5 K6 K7 K8 K9", 44], ["K9 K10 K11 K12", 42], ["K3 K4 K5 K6 K7 K8 K9", 42], ["K6 K7 K8 K9 K10", 40], ["K4 K5 K6 K7 K8 K9", 39], ["K8 K9 K10 K11", 38], ["K11 K12 K13", 36], ["K1 K2 K3 K4 K5 K6 K7 K8", 36], ["K5 K6 K7 K8 K9", 35], ["K2 K3 K4 K5 K6 K7 K8", 35], ["K7 K8 K9 K10", 34], ["K10 K11 K12", 33], ["K3 K4 K5 K6 K7 K8", 33], ["K9 K10 K11", 30], ["K6 K7 K8 K9", 30], ["K4 K5 K6 K7 K8", 30], ["K1 K2 K3 K4 K5 K6 K7", 28], ["K8 K9 K10", 27], ["K2 K3 K4 K5 K6 K7", 27], ["K5 K6 K7 K8", 26], ["K3 K4 K5 K6 K7", 25], ["K7 K8 K9", 24], ["K4 K5 K6 K7", 22], ["K6 K7 K8", 21], ["K1 K2 K3 K4 K5 K6", 21], ["K2 K3 K4 K5 K6", 20], ["K5 K6 K7", 18], ["K3 K4 K5 K6", 18], ["K4 K5 K6", 15], ["K1 K2 K3 K4 K5", 15], ["K2 K3 K4 K5", 14], ["K3 K4 K5", 12], ["K1 K2 K3 K4", 10], ["K2 K3 K4", 9], ["K1 K2 K3", 6]],
  [["K13 B13 O13 R13", 52], ["K12 B12 O12 R12", 48], ["K11 B11 O11 R11", 44], ["K10 B10 O10 R10", 40], ["K13 B13 O13", 39], ["K12 B12 O12", 36], ["K9 B9 O9 R9", 36], ["K11 B11 O11", 33], ["K8 B8 O8 R8", 32], ["K10 B10 O10", 30], ["K7 B7 O7 R7", 28], ["K9 B9 O9", 27], ["K8 B8 O8", 24], ["K6 B6 O6 R6", 24], ["K7 B7 O7", 21], ["K5 B5 O5 R5", 20], ["K6 B6 O6", 18], ["K4 B4 O4 R4", 16], ["K5 B5 O5", 15], ["K4 B4 O4", 12], ["K3 B3 O3 R3", 12], ["K3 B3 O3", 9], ["K2 B2 O2 R2", 8], ["K2 B2 O2", 6], ["K1 B1 O1 R1", 4], ["K1 B1 O1", 3]],
  [],
  [["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 92], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 91], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 91], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 90], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 89], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 88], ["K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 86], ["K4 K5 K6 K7 K8 K9 K10 K11 K12 K13", 85], ["K5 K6 K7 K8 K9 K10 K11 K12 K13 K1", 82], ["K5 K6 K7 K8 K9 K10 K11 K12 K13", 81], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 78], ["K6 K7 K8 K9 K10 K11 K12 K13 K1", 77], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 77], ["K6 K7 K8 K9 K10 K11 K12 K13", 76], ["K3 K4 K5 K6 K7 K8 K9 K10 K11 K12", 75], ["K4 K5 K6 K7 K8 K9 K10 K11 K12", 72], ["K7 K8 K9 K10 K11 K12 K13 K1", 71], ["K7 K8 K9 K10 K11 K12 K13", 70], ["K5 K6 K7 K8 K9 K10 K11 K12", 68], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 66], ["K2 K3 K4 K5 K6 K7 K8 K9 K10 K11", 65], ["K8 K9 K10 K11 K12 K13 K1", 64], ["K8 K9 K10 K11 K12 K13", 63], ["K6 K7 K8 K9 K10 K11 K12", 63], ["K3 K4 K5 K6 K7 K8 K9 K10 K11", 63], ["K4 K5 K6 K7 K8 K9 K10 K11", 60], ["K7 K8 K9 K10 K11 K12", 57], ["K9 K10 K11 K12 K13 K1", 56], ["K5 K6 K7 K8 K9 K10 K11", 56], ["K9 K10 K11 K12 K13", 55], ["K1 K2 K3 K4 K5 K6 K7 K8 K9 K10", 55], ["K2 K3 K4 K5 K6 K7 K8 K9 K10", 54], ["K3 K4 K5 K6 K7 K8 K9 K10", 52], ["K6 K7 K8 K9 K10 K11", 51], ["K8 K9 K10 K11 K12", 50], ["K4 K5 K6 K7 K8 K9 K10", 49], ["K10 K11 K12 K13 K1", 47], ["K10 K11 K12 K13", 46], ["K7 K8 K9 K10 K11", 45], ["K5 K6 K7 K8 K9 K10", 45], ["K1 K2 K3 K4 K5 K6 K7 K8 K9", 45], ["K2 K3 K4 K5 K6 K7 K8 K9", 44], ["K9 K10 K11 K12", 42], ["K3 K4 K5 K6 K7 K8 K9", 42], ["K6 K7 K8 K9 K10", 40], ["K4 K5 K6 K7 K8 K9", 39], ["K8 K9 K10 K11", 38], ["K11 K12 K13 K1", 37], ["K11 K12 K13", 36], ["K1 K2 K3 K4 K5 K6 K7 K8", 36], ["K5 K6 K7 K8 K9", 35], ["K2 K3 K4 K5 K6 K7 K8", 35], ["K7 K8 K9 K10", 34], ["K10 K11 K12", 33], ["K3 K4 K5 K6 K7 K8", 33], ["K9 K10 K11", 30], ["K6 K7 K8 K9", 30], ["K4 K5 K6 K7 K8", 30], ["K1 K2 K3 K4 K5 K6 K7", 28], ["K8 K9 K10", 27], ["K2 K3 K4 K5 K6 K7", 27], ["K12 K13 K1", 26], ["K5 K6 K7 K8", 26], ["K3 K4 K5 K6 K7", 25], ["K7 K8 K9", 24], ["K4 K5 K6 K7", 22], ["K6 K7 K8", 21], ["K1 K2 K3 K4 K5 K6", 21], ["K2 K3 K4 K5 K6", 20], ["K5 K6 K7", 18], ["K3 K4 K5 K6", 18], ["K4 K5 K6", 15], ["K1 K2 K3 K4 K5", 15], ["K2 K3 K4 K5", 14], ["K3 K4 K5", 12], ["K1 K2 K3 K4", 10], ["K2 K3 K4", 9], ["K1 K2 K3", 6]]
];

// ../sdk/typescript/src/generated/tables.ts
var TILES = [
  "K1",
  "K2",
  "K3",
  "K4",
  "K5",
  "K6",
  "K7",
  "K8",
  "K9",
  "K10",
  "K11",
  "K12",
  "K13",
  "B1",
  "B2",
  "B3",
  "B4",
  "B5",
  "B6",
  "B7",
  "B8",
  "B9",
  "B10",
  "B11",
  "B12",
  "B13",
  "O1",
  "O2",
  "O3",
  "O4",
  "O5",
  "O6",
  "O7",
  "O8",
  "O9",
  "O10",
  "O11",
  "O12",
  "O13",
  "R1",
  "R2",
  "R3",
  "R4",
  "R5",
  "R6",
  "R7",
  "R8",
  "R9",
  "R10",
  "R11",
  "R12",
  "R13",
  "J"
];
var STATUS_OF_CODE = {
  "MALFORMED_REQUEST": 400,
  "UNKNOWN_FIELD": 400,
  "DUPLICATE_FIELD": 400,
  "MISSING_FIELD": 400,
  "INVALID_VALUE": 400,
  "OUT_OF_RANGE": 400,
  "UNKNOWN_TILE": 400,
  "UNKNOWN_PRESET": 400,
  "WRONG_GAME": 400,
  "TOO_MANY_COPIES": 400,
  "IMPOSSIBLE_POSITION": 400,
  "IMPOSSIBLE_GAME": 400,
  "GAME_OVER": 400,
  "UNSUPPORTED_FORMAT_VERSION": 400,
  "LIMIT_EXCEEDED": 400,
  "TOO_MUCH_WORK": 400,
  "UNAUTHENTICATED": 401,
  "NOT_FOUND": 404,
  "METHOD_NOT_ALLOWED": 405,
  "REQUEST_TIMEOUT": 408,
  "BODY_TOO_LARGE": 413,
  "OVERLOADED": 429,
  "INTERNAL": 500,
  "UNAVAILABLE": 503,
  "DEADLINE_EXCEEDED": 504,
  "UNSUPPORTED_ENCODING": 415,
  "IMPOSSIBLE_SCORES": 400
};
var CODE_OF_STATUS = {
  "401": "UNAUTHENTICATED",
  "403": "UNAUTHENTICATED",
  "404": "NOT_FOUND",
  "405": "METHOD_NOT_ALLOWED",
  "408": "REQUEST_TIMEOUT",
  "413": "BODY_TOO_LARGE",
  "415": "UNSUPPORTED_ENCODING",
  "429": "OVERLOADED",
  "502": "UNAVAILABLE",
  "503": "UNAVAILABLE",
  "504": "DEADLINE_EXCEEDED"
};
var FIELDS = {
  "AdvanceMatchRequest": {
    "match": "scalar",
    "turn": "scalar",
    "play": "MatchPlay",
    "timeout": "MatchTimeout",
    "nextGame": "NextGame",
    "language": "scalar",
    "timeLimitMs": "scalar"
  },
  "ApplyMoveRequest": {
    "game": "Game",
    "move": "Move",
    "seat": "scalar",
    "moveNumber": "scalar",
    "language": "scalar"
  },
  "ArrangeMeldsRequest": {
    "rules": "Rules",
    "tiles": "Tile[]",
    "timeLimitMs": "scalar"
  },
  "ClosedHandType": {
    "name": "scalar",
    "shape": "scalar",
    "meldCount": "scalar",
    "colorCount": "scalar",
    "numbers": "scalar[]",
    "maxTotal": "scalar",
    "points": "scalar[]"
  },
  "CompareMoveRequest": {
    "position": "Position",
    "move": "Move",
    "rules": "Rules",
    "language": "scalar",
    "view": "View"
  },
  "Deal": {
    "rules": "Rules",
    "playerCount": "scalar",
    "seed": "scalar",
    "firstSeat": "scalar"
  },
  "FinalRack": {
    "rack": "Tile[]",
    "penalty": "scalar",
    "opened": "scalar",
    "couldOpen": "scalar",
    "heldTrumpTwin": "scalar",
    "resigned": "scalar"
  },
  "MatchPlay": {
    "seat": "scalar",
    "move": "Move"
  },
  "MatchTimeout": {
    "standIn": "scalar",
    "table": "Meld[]"
  },
  "Move": {
    "play": "Play",
    "draw": "Draw",
    "pass": "Pass",
    "timeout": "Timeout",
    "declare": "Declare",
    "resign": "Resign"
  },
  "Declare": {
    "take": "scalar",
    "discard": "Tile"
  },
  "Draw": {},
  "Pass": {},
  "Play": {
    "table": "Meld[]",
    "take": "scalar",
    "discard": "Tile"
  },
  "Resign": {
    "seat": "scalar"
  },
  "Timeout": {
    "table": "Meld[]"
  },
  "NextGame": {},
  "Position": {
    "table": "Meld[]",
    "rack": "Tile[]",
    "opened": "scalar",
    "poolSize": "scalar",
    "drawn": "scalar",
    "topDiscard": "Tile",
    "trump": "Tile"
  },
  "RepairMoveRequest": {
    "rules": "Rules",
    "position": "Position",
    "move": "Move",
    "timeLimitMs": "scalar",
    "language": "scalar",
    "view": "View"
  },
  "ReplayGameRequest": {
    "deal": "Deal",
    "moves": "Move[]",
    "events": "scalar",
    "language": "scalar"
  },
  "ReviewGameRequest": {
    "deal": "Deal",
    "moves": "Move[]",
    "events": "scalar",
    "language": "scalar",
    "timeLimitMs": "scalar"
  },
  "Rules": {
    "preset": "scalar",
    "game": "scalar",
    "copies": "scalar",
    "jokers": "scalar",
    "maxPlayers": "scalar",
    "rackSize": "scalar",
    "openingPoints": "scalar",
    "openingTurn": "scalar",
    "oneHigh": "scalar",
    "orderedRuns": "scalar",
    "jokerPenalty": "scalar",
    "matchScoring": "scalar",
    "blockedScoring": "scalar",
    "unopenedPenalty": "scalar",
    "jokerMelds": "scalar",
    "jokerReuse": "scalar",
    "timeoutTiles": "scalar",
    "timeoutClearsTable": "scalar",
    "trumpTwinBonus": "scalar",
    "closedHands": "ClosedHandType[]",
    "ascendingRuns": "scalar",
    "maxJokersPerMeld": "scalar",
    "openingJokers": "scalar",
    "singleMeldOpening": "scalar",
    "bothColors": "scalar",
    "drawTiles": "scalar",
    "playAfterDraw": "scalar",
    "emptyPool": "scalar",
    "gameScoring": "scalar"
  },
  "ScoreGameRequest": {
    "rules": "Rules",
    "players": "FinalRack[]",
    "winType": "scalar",
    "closedHandTiles": "Tile[]",
    "finalDiscard": "Tile"
  },
  "ScoreHandRequest": {
    "rules": "Rules",
    "rack": "Tile[]",
    "opened": "scalar"
  },
  "ScoreMatchRequest": {
    "rules": "Rules",
    "games": "Result[]",
    "asGiven": "scalar"
  },
  "Seat": {
    "bot": "scalar"
  },
  "StartMatchRequest": {
    "rules": "Rules",
    "seats": "Seat[]",
    "games": "scalar",
    "seed": "scalar",
    "record": "GameRecord",
    "timeLimitMs": "scalar"
  },
  "SuggestMoveRequest": {
    "rules": "Rules",
    "position": "Position",
    "goal": "scalar",
    "level": "scalar",
    "timeLimitMs": "scalar",
    "view": "View",
    "alternatives": "scalar",
    "keep": "Tile[]",
    "use": "Tile[]"
  },
  "ValidateBatchRequest": {
    "requests": "ValidateMoveRequest[]",
    "language": "scalar"
  },
  "ValidateMeldRequest": {
    "rules": "Rules",
    "meld": "Meld",
    "language": "scalar"
  },
  "ValidateMoveRequest": {
    "rules": "Rules",
    "position": "Position",
    "move": "Move",
    "language": "scalar",
    "view": "View"
  },
  "ViewGameRequest": {
    "game": "Game",
    "seat": "scalar"
  },
  "ViewMatchRequest": {
    "match": "scalar",
    "seat": "scalar"
  }
};
var ROUTES = {
  "ValidateMeld": {
    "method": "POST",
    "path": "/v1/melds/validate",
    "request": "ValidateMeldRequest",
    "defaults": [
      "rules",
      "language"
    ],
    "mark": "valid"
  },
  "ValidateMove": {
    "method": "POST",
    "path": "/v1/moves/validate",
    "request": "ValidateMoveRequest",
    "defaults": [
      "rules",
      "language"
    ],
    "mark": "legal"
  },
  "ValidateBatch": {
    "method": "POST",
    "path": "/v1/moves/validateBatch",
    "request": "ValidateBatchRequest",
    "defaults": [
      "language"
    ],
    "mark": "results"
  },
  "CompareMove": {
    "method": "POST",
    "path": "/v1/moves/compare",
    "request": "CompareMoveRequest",
    "defaults": [
      "rules",
      "language"
    ],
    "mark": "results"
  },
  "ScoreHand": {
    "method": "POST",
    "path": "/v1/hands/score",
    "request": "ScoreHandRequest",
    "defaults": [
      "rules"
    ],
    "mark": "penalty"
  },
  "ScoreGame": {
    "method": "POST",
    "path": "/v1/games/score",
    "request": "ScoreGameRequest",
    "defaults": [
      "rules"
    ],
    "mark": "scores"
  },
  "ScoreMatch": {
    "method": "POST",
    "path": "/v1/matches/score",
    "request": "ScoreMatchRequest",
    "defaults": [
      "rules"
    ],
    "mark": "totals"
  },
  "StartMatch": {
    "method": "POST",
    "path": "/v1/matches/start",
    "request": "StartMatchRequest",
    "defaults": [
      "rules"
    ],
    "mark": "legal"
  },
  "AdvanceMatch": {
    "method": "POST",
    "path": "/v1/matches/advance",
    "request": "AdvanceMatchRequest",
    "defaults": [
      "language"
    ],
    "mark": "legal"
  },
  "ViewMatch": {
    "method": "POST",
    "path": "/v1/matches/view",
    "request": "ViewMatchRequest",
    "defaults": [],
    "mark": "turn"
  },
  "DealGame": {
    "method": "POST",
    "path": "/v1/games/deal",
    "request": "Deal",
    "defaults": [
      "rules"
    ],
    "mark": "game"
  },
  "ApplyMove": {
    "method": "POST",
    "path": "/v1/games/apply",
    "request": "ApplyMoveRequest",
    "defaults": [
      "language"
    ],
    "mark": "legal"
  },
  "ViewGame": {
    "method": "POST",
    "path": "/v1/games/view",
    "request": "ViewGameRequest",
    "defaults": [],
    "mark": "rules"
  },
  "ReplayGame": {
    "method": "POST",
    "path": "/v1/games/replay",
    "request": "ReplayGameRequest",
    "defaults": [
      "language"
    ],
    "mark": "game"
  },
  "ReviewGame": {
    "method": "POST",
    "path": "/v1/games/review",
    "request": "ReviewGameRequest",
    "defaults": [
      "language"
    ],
    "mark": "game"
  },
  "SuggestMove": {
    "method": "POST",
    "path": "/v1/moves/suggest",
    "request": "SuggestMoveRequest",
    "defaults": [
      "rules"
    ],
    "mark": "move"
  },
  "RepairMove": {
    "method": "POST",
    "path": "/v1/moves/repair",
    "request": "RepairMoveRequest",
    "defaults": [
      "rules",
      "language"
    ],
    "mark": "move"
  },
  "ArrangeMelds": {
    "method": "POST",
    "path": "/v1/melds/arrange",
    "request": "ArrangeMeldsRequest",
    "defaults": [
      "rules"
    ],
    "mark": "complete"
  },
  "ListPresets": {
    "method": "GET",
    "path": "/v1/presets",
    "request": "ListPresetsRequest",
    "defaults": [],
    "mark": "presets"
  }
};

// ../sdk/typescript/src/errors.ts
var STATUSES = { ...STATUS_OF_CODE, ABORTED: 499 };
var BRAND = /* @__PURE__ */ Symbol.for("rummikub.error");
var RummikubError = class _RummikubError extends Error {
  name = "RummikubError";
  /** The stable cause. Later releases may add codes. */
  code;
  /** What is wrong, in English. */
  detail;
  /** The path of the value at fault, such as `position.rack[2]`. */
  field;
  /** The HTTP status of the answer, or with no answer the one that goes with the code. */
  status;
  /** The seconds that a server asked the caller to wait. */
  retryAfter;
  constructor(code, detail, particulars = {}) {
    const { field, status, retryAfter, cause } = particulars;
    const message = field && !detail.includes(field) ? `${field}: ${detail}` : detail;
    super(message, cause === void 0 ? {} : { cause });
    this.code = code;
    this.detail = detail;
    this.field = field;
    this.status = status ?? STATUSES[code];
    this.retryAfter = retryAfter;
    Object.defineProperty(this, BRAND, { value: true });
  }
  /** `rummikub-engine` has a copy of this class, so that a page can import it with no import map. */
  static [Symbol.hasInstance](value) {
    if (this !== _RummikubError) return super[Symbol.hasInstance](value);
    return value instanceof Error && BRAND in value;
  }
};
function invalid(field, reason, cause) {
  return new RummikubError("INVALID_VALUE", `${field}: ${reason}`, { field, cause });
}
function reasonOf(error) {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error && error.cause.message || error.message;
}

// ../sdk/typescript/src/values.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isArray(value) {
  return Array.isArray(value);
}
function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

// ../sdk/typescript/src/options.ts
function checkOptions(options, known) {
  const names = known.join(", ");
  if (kindOf(options) !== "Object")
    throw invalid("options", `must be an object with any of ${names}`);
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) throw invalid(key, `is not among the options: ${names}`);
  }
}
function checkFunctions(options) {
  for (const [key, value] of Object.entries(options)) {
    if (value !== void 0 && typeof value !== "function")
      throw invalid(key, "must be a function");
  }
}

// ../sdk/typescript/src/checks/refusals.ts
function refuse(code, field, reason, cause) {
  throw new RummikubError(code, `${field}: ${reason}`, { field, cause });
}
function reading(field, read) {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof RummikubError) throw cause;
    throw invalid(field, `cannot be read: ${reasonOf(cause)}`, cause);
  }
}
function checkKeys(given, known, path) {
  for (const key of Object.keys(given)) {
    if (!known.includes(key) && given[key] !== void 0) {
      refuse("UNKNOWN_FIELD", `${path}.${key}`, "is not a known field");
    }
  }
}
function oneOf(names, value, field) {
  const ascii = typeof value === "string" && /^\w+$/.test(value) && value.toUpperCase();
  const found = names.find((name, index) => name === ascii || index + 1 === value);
  return found ?? refuse("INVALID_VALUE", field, `must be one of ${names.join(", ")}`);
}

// ../sdk/typescript/src/checks/editions.ts
var SPELLINGS = Object.keys(OPTIONS).map((name) => [
  name,
  name.replace(/[A-Z]/g, "_$&").toLowerCase()
]);
var KEYS = SPELLINGS.flat();
function editionOf(rules) {
  const given = typeof rules === "string" ? { preset: rules } : reading("rules", () => optionsIn(rules ?? {}));
  const name = given.preset ?? USUAL_PRESET[given.game] ?? DEFAULT_PRESET;
  const key = name.toLowerCase();
  if (!Object.hasOwn(PRESETS, key)) {
    refuse("UNKNOWN_PRESET", "rules.preset", `must be one of ${Object.keys(PRESETS).join(", ")}`);
  }
  const preset = PRESETS[key];
  const game = preset.game;
  for (const [option, value] of Object.entries(given)) {
    const fits = option === "game" ? value === game : OPTIONS[option].games?.includes(game);
    if (fits === false) refuse("WRONG_GAME", `rules.${option}`, `does not go with ${key}`);
  }
  return { ...preset, ...given };
}
function amountOf(table, tile, edition) {
  const amount = table[TILES.indexOf(tile)];
  return typeof amount === "number" ? amount : edition[amount];
}
function optionsIn(rules) {
  if (kindOf(rules) !== "Object") throw invalid("rules", "must be a preset's name, or options");
  const given = rules;
  checkKeys(given, KEYS, "rules");
  const options = {};
  for (const [name, snakeCase2] of SPELLINGS) {
    const [one, other] = [given[name], name === snakeCase2 ? void 0 : given[snakeCase2]];
    if (one !== void 0 && other !== void 0) {
      refuse("DUPLICATE_FIELD", `rules.${name}`, "is given twice");
    }
    const value = one ?? other ?? null;
    if (value === null) continue;
    const read = checked(OPTIONS[name], value, `rules.${name}`);
    if (!isArray(read) || read.length) options[name] = read;
  }
  return options;
}
function checked({ names, range, type }, value, field) {
  if (names) return oneOf(names, value, field);
  if (!range) {
    if (kindOf(value) !== type) throw invalid(field, `must be of the type ${type}`);
    return value;
  }
  const number = typeof value === "string" && /^-?\d{1,18}$/.test(value) ? Number(value) : value;
  if (!Number.isInteger(number)) throw invalid(field, "must be a whole number");
  if (number < range[0] || number > range[1]) {
    refuse("OUT_OF_RANGE", field, `must be from ${range.join(" to ")}`);
  }
  return number;
}

// ../sdk/typescript/src/checks/melds.ts
var JOKER = "J";
var COLORS = [...new Set(TILES.map((tile) => tile[0]))];
var LISTS = MELDS.map((rows) => rows.map(([text, value]) => ({ row: text.split(" "), value })));
var forwards = (tiles, row) => tiles.every((tile, i) => tile === JOKER || tile === row[i]);
var backwards = (tiles, row) => forwards([...tiles].reverse(), row);
var jumbled = (tiles, row) => {
  const left = [...row];
  const take2 = (at) => at >= 0 && left.splice(at, 1);
  return tiles.every((tile) => tile === JOKER || take2(left.indexOf(tile)));
};
var ORDERS = [forwards, backwards, jumbled];
function lookUp(meld, wanted, edition) {
  const { lists, jokers } = BOOKS[MELD_OPTIONS.map((option) => edition[option]).join()];
  if (meld.filter((tile) => tile === JOKER).length > (jokers[meld.length] ?? 0)) return void 0;
  const tiles = recolored(meld);
  let best;
  for (const kind of wanted ? [wanted] : KINDS) {
    const value = valueIn(lists[kind], tiles);
    if (value > (best?.value ?? 0)) best = { kind, value };
  }
  return best;
}
function valueIn(lists, tiles) {
  for (const [order, fits] of ORDERS.entries()) {
    for (const { row, value } of LISTS[lists[order]]) {
      if (row.length === tiles.length && fits(tiles, row)) return value;
    }
  }
  return 0;
}
function recolored(tiles) {
  const seen = [...new Set(tiles.filter((tile) => tile !== JOKER).map((tile) => tile[0]))];
  return tiles.map(
    (tile) => tile === JOKER ? tile : COLORS[seen.indexOf(tile[0])] + tile.slice(1)
  );
}

// ../sdk/typescript/src/generated/spellings.ts
var COLORS2 = {
  "k": "K",
  "black": "K",
  "schwarz": "K",
  "schwarze": "K",
  "zwart": "K",
  "zwarte": "K",
  "noir": "K",
  "noire": "K",
  "b": "B",
  "blue": "B",
  "blau": "B",
  "blaue": "B",
  "blauw": "B",
  "blauwe": "B",
  "bleu": "B",
  "bleue": "B",
  "o": "O",
  "y": "O",
  "orange": "O",
  "yellow": "O",
  "gelb": "O",
  "gelbe": "O",
  "oranje": "O",
  "geel": "O",
  "gele": "O",
  "jaune": "O",
  "r": "R",
  "red": "R",
  "rot": "R",
  "rote": "R",
  "rood": "R",
  "rode": "R",
  "rouge": "R"
};
var JOKER_TEXT = /^(?:\*|j|joker(?:[ _-]?[0-9]{1,9})?)$/;
var MOST_JOKERS = 4;
var TILE_KEYS = [
  "color",
  "colour",
  "number",
  "value",
  "joker",
  "isJoker",
  "isJokerTile",
  "wild",
  "isWild",
  "isWildTile",
  "wildcard",
  "isWildcard",
  "type",
  "kind",
  "tileType",
  "tileKind"
];
var PART_OF_KEY = {
  "color": "color",
  "colour": "color",
  "number": "number",
  "value": "number",
  "joker": "flag",
  "isjoker": "flag",
  "isjokertile": "flag",
  "wild": "flag",
  "iswild": "flag",
  "iswildtile": "flag",
  "wildcard": "flag",
  "iswildcard": "flag",
  "type": "kind",
  "kind": "kind",
  "tiletype": "kind",
  "tilekind": "kind"
};
var FLAGS = {
  "true": true,
  "1": true,
  "false": false,
  "0": false
};
var JOKER_KIND = /^(?:\*|j|(?:tile)?(?:type|kind)?(?:joker|wild|wildcard)(?:tile)?[0-9]*)$/;
var DOUBTFUL_KIND = /^(?:.*(?:joker|wildcard).*)$/;
var TILE_IN_TEXT = /(?:(?!j\b|joker\b)[^\W\d_]+\s+\d+|\d+\s+(?!j\b|joker\b)[^\W\d_]+)(?![^\s,])|joker\s+\d+(?=\s*(?:,|$))|[^\s,]+/gi;

// ../sdk/typescript/src/tiles.ts
var NAMES = new Set(TILES);
function isName(value) {
  return NAMES.has(value);
}
function shareAnId(one, other) {
  return isObject(one) && isObject(other) && one.id !== void 0 && one.id === other.id;
}

// ../sdk/typescript/src/spellings.ts
var COLORS3 = new Map(Object.entries(COLORS2));
var FLAGS2 = new Map(Object.entries(FLAGS));
var PART_OF_KEY2 = new Map(Object.entries(PART_OF_KEY));
function nameOf(spelling) {
  if (isName(spelling)) return spelling;
  const name = isObject(spelling) ? ofObject(partsOf(spelling)) : ofText(folded(spelling));
  return isName(name) ? name : void 0;
}
function partsOf(tile) {
  const keys = new Set(TILE_KEYS);
  let each = tile;
  for (; each && each !== Object.prototype; each = Object.getPrototypeOf(each)) {
    for (const key of Object.getOwnPropertyNames(each)) keys.add(key);
  }
  return [...keys].flatMap((key) => {
    const part = PART_OF_KEY2.get(squashed(key));
    const value = part && tile[key];
    return part && value !== void 0 && value !== null ? [{ key, part, value }] : [];
  });
}
function ofText(text) {
  if (JOKER_TEXT.test(text)) return "J";
  const [, word = "", number] = /^([a-z]+)[ _-]?(\d{1,9})$/.exec(text) ?? [];
  if (word === "j" && Number(number) <= MOST_JOKERS) return "J";
  const [, digits = number, color = word] = /^(\d{1,9})[ _-]?([a-z]+)$/.exec(text) ?? [];
  return `${COLORS3.get(color)}${Number(digits)}`;
}
function ofObject(said) {
  const under = (part) => said.filter((each) => each.part === part);
  const kinds = under("kind").map(({ value }) => squashed(folded(value)));
  const flags = under("flag").map(({ value }) => FLAGS2.get(folded(value)));
  for (const kind of kinds) {
    if (JOKER_KIND.test(kind)) flags.push(true);
    else if (DOUBTFUL_KIND.test(kind)) return void 0;
  }
  if (flags.length && agreed(flags) !== false) return agreed(flags) ? "J" : void 0;
  const color = agreed(exact(under("color")).map((w) => w === "joker" ? "J" : COLORS3.get(w)));
  if (color === "J") return flags.length ? void 0 : "J";
  const number = agreed(exact(under("number")).map((text) => /^0*(\d+)$/.exec(text)?.[1]));
  return `${color}${number}`;
}
function exact(said) {
  const exactly = said.filter(({ key }) => PART_OF_KEY2.has(key));
  return (exactly.length ? exactly : said).map(({ value }) => folded(value));
}
function agreed(values) {
  return new Set(values).size === 1 ? values[0] : void 0;
}
function folded(value) {
  const isScalar = ["string", "number", "bigint", "boolean"].includes(typeof value);
  const text = isScalar ? String(value) : "";
  return text.replaceAll("\u212A", "?").trim().replace(/\s+/g, " ").toLowerCase();
}
function squashed(text) {
  return text.toLowerCase().replace(/[ ._-]/g, "");
}

// ../sdk/typescript/src/checks/reading.ts
function readMeld(meld, name) {
  if (meld === void 0 || meld === null) refuse("MISSING_FIELD", "meld", "is required");
  if (!isObject(meld)) return [readTiles(meld, name, "meld.tiles"), void 0];
  if (kindOf(meld) !== "Object") throw invalid("meld", "must be tiles, or have `tiles`");
  return reading("meld", () => {
    if (!("tiles" in meld)) checkKeys(meld, ["kind", "id"], "meld");
    const kind = meld.kind ?? null;
    return [
      readTiles(meld.tiles, name, "meld.tiles"),
      kind === null ? void 0 : oneOf(KINDS, kind, "meld.kind")
    ];
  });
}
function readTiles(given, name, path) {
  const tiles = typeof given === "string" && !name ? given.match(TILE_IN_TEXT) : given;
  if (tiles === void 0 || tiles === null) return [];
  if (!isArray(tiles)) throw invalid(path, `must be an array of tiles${name ? " to `name`" : ""}`);
  if (tiles.length > MOST_TILES) refuse("LIMIT_EXCEEDED", path, `has over ${MOST_TILES} tiles`);
  return Array.from(tiles, (tile, index) => readTile(tile, name, `${path}[${index}]`));
}
function readTile(tile, name, field) {
  let spelling = tile;
  try {
    if (name && tile !== void 0 && tile !== null) spelling = name(tile);
  } catch (cause) {
    refuse("UNKNOWN_TILE", field, `\`name\` threw: ${reasonOf(cause)}`, cause);
  }
  const found = reading(field, () => nameOf(spelling));
  if (found) return found;
  if (typeof spelling === "string") refuse("UNKNOWN_TILE", field, `"${spelling}" is not a tile`);
  refuse("UNKNOWN_TILE", field, "is not a tile, unless `name` says which");
}
function checkCopies(tiles, edition, field) {
  for (const tile of tiles) {
    const most = amountOf(BOX, tile, edition);
    if (tiles.filter((other) => other === tile).length > most) {
      refuse("TOO_MANY_COPIES", field, `the box holds only ${most} of ${tile}`);
    }
  }
}

// ../sdk/typescript/src/checks/checks.ts
function checkMeld(meld, rules, options) {
  const edition = editionOf(rules);
  const [tiles, kind] = readMeld(meld, nameIn(options));
  checkCopies(tiles, edition, "meld");
  const found = lookUp(tiles, kind, edition);
  return found ? { valid: true, ...found } : { valid: false, value: 0 };
}
function rackPenalty(tiles, rules, options) {
  const edition = editionOf(rules);
  const rack = readTiles(tiles, nameIn(options), "rack");
  checkCopies(rack, edition, "rack");
  const costs = PENALTIES[edition.game];
  return rack.reduce((sum, tile) => sum + amountOf(costs, tile, edition), 0);
}
function nameIn(options = {}) {
  checkOptions(options, ["name"]);
  checkFunctions({ name: options.name });
  return options.name;
}

// ../sdk/typescript/src/answers/lookup.ts
var UnusedTiles = class {
  left;
  constructor(tiles) {
    this.left = [...tiles];
  }
  take(name, preferred) {
    const exact2 = this.left.findIndex((tile) => tile === preferred && tile.name === name);
    const index = exact2 >= 0 ? exact2 : this.left.findIndex((tile) => tile.name === name);
    return index < 0 ? void 0 : this.left.splice(index, 1)[0];
  }
  /** The app's tiles of these names. */
  takeAll(names) {
    return names.map((name) => originalOf(this.take(name), name));
  }
  melds(melds) {
    return melds.map((meld) => ({ ...meld, tiles: this.takeAll(meld.tiles) }));
  }
};
function originalOf(tile, name) {
  return tile ? tile.original : name;
}
function sentTilesOf(sent) {
  const tiles = sent && typeof sent === "object" && "tiles" in sent ? sent.tiles : sent;
  return Array.isArray(tiles) ? tiles : [];
}
function tilesOn(table) {
  return [].concat(...table);
}
function present(...values) {
  return values.filter((value) => value !== void 0 && value !== null);
}
var LIKENESSES = [(one, other) => one === other, shareAnId, () => true];
function paired(some, others) {
  const pairs = /* @__PURE__ */ new Map();
  const free = /* @__PURE__ */ new Map();
  for (const other of others) if (!free.get(other.name)?.push(other)) free.set(other.name, [other]);
  for (const isLike of LIKENESSES) {
    for (const tile of some.filter((each) => !pairs.has(each))) {
      const twins = free.get(tile.name) ?? [];
      const at = twins.findIndex((each) => isLike(each.original, tile.original));
      if (at >= 0) pairs.set(tile, twins.splice(at, 1)[0]);
    }
  }
  return pairs;
}
function without(some, others) {
  const pairs = paired(some, others);
  return some.filter((tile) => !pairs.has(tile));
}

// ../sdk/typescript/src/answers/turn.ts
var Turn = class {
  before;
  /** The table as the move leaves it. */
  after;
  /** `after` as an answer's table has it: with no empty rows. */
  melds;
  rack;
  topDiscard;
  trump;
  taken;
  discard;
  timedOut;
  constructor(sent) {
    const [position, move] = [(sent.view ?? sent).position ?? { opened: false }, sent.move ?? {}];
    const table = (move.play ?? move.timeout)?.table;
    const { take: take2, discard } = move.play ?? move.declare ?? {};
    this.before = (position.table ?? []).map(sentTilesOf);
    const changed = table?.some(hasTiles) ? table : void 0;
    this.after = changed?.map(sentTilesOf) ?? this.before;
    this.melds = (changed ?? position.table ?? []).filter(hasTiles).map(sentTilesOf);
    this.rack = sentTilesOf(position.rack);
    this.topDiscard = position.topDiscard;
    this.trump = position.trump;
    this.taken = this.faceUp(take2);
    this.discard = discard;
    this.timedOut = Boolean(move.timeout);
  }
  /** The rack, and the tile that the move takes. */
  get hand() {
    return [...this.rack, ...present(this.taken)];
  }
  /** The hand less the move's discard, as it is shown for a closed hand. */
  get undiscarded() {
    return without(this.hand, present(this.discard));
  }
  /** The service also reads an enum in any case, and by its number: DISCARD is 1. */
  faceUp(take2) {
    if (take2 === void 0 || take2 === null) return void 0;
    const isDiscard = take2 === 1 || typeof take2 === "string" && /discard|1/i.test(take2);
    return isDiscard ? this.topDiscard : this.trump;
  }
};
function hasTiles(meld) {
  const tiles = isObject(meld) ? meld.tiles : meld;
  return typeof tiles === "string" ? /[^\s,]/.test(tiles) : sentTilesOf(meld).length > 0;
}

// ../sdk/typescript/src/answers/violations.ts
function restoreViolations(violations, turn) {
  if (!violations.length) return [];
  const [before, after] = [turn.before.flat(), turn.after.flat()];
  const played = without(after, before);
  const culprits = {
    TABLE_TILE_REMOVED: new UnusedTiles(without(before, after)),
    TILE_NOT_IN_RACK: new UnusedTiles(without(after, [...before, ...turn.hand])),
    JOKER_IN_OPENING: new UnusedTiles(played)
  };
  return violations.map(({ opening, ...violation }) => {
    const meld = meldOf(violation, turn);
    const pointedAt = present(...violation.tileIndexes.map((index) => meld?.[index])).map(
      (tile) => culprits[violation.code]?.take(tile.name, tile) ?? tile
    );
    const inOpening = opening && meldAtFault(opening, played);
    const source = meld ?? inOpening ?? offTheTable(violation, turn);
    const unused = new UnusedTiles([.../* @__PURE__ */ new Set([...pointedAt, ...source])]);
    const named2 = violation.tiles.map((name) => ({ name, tile: unused.take(name) }));
    const highlight = meld ? pointedAt : present(...named2.map(({ tile }) => tile));
    return {
      ...violation,
      ...opening && {
        opening: { ...opening, melds: new UnusedTiles(played).melds(opening.melds) }
      },
      tiles: named2.map(({ name, tile }) => originalOf(tile, name)),
      highlight: highlight.map(({ original }) => original)
    };
  });
}
function meldOf({ meldIndex, oldMeldIndex }, turn) {
  if (meldIndex !== void 0) return turn.after[meldIndex];
  return oldMeldIndex === void 0 ? void 0 : turn.before[oldMeldIndex];
}
function meldAtFault({ melds, meldIndex }, played) {
  const unused = new UnusedTiles(played);
  const lists = melds.map(({ tiles }) => present(...tiles.map((name) => unused.take(name))));
  return meldIndex === void 0 ? void 0 : lists[meldIndex];
}
function offTheTable({ code }, turn) {
  switch (code) {
    case "DISCARD_NOT_AVAILABLE":
      return present(turn.topDiscard);
    case "TRUMP_NOT_AVAILABLE":
      return present(turn.trump);
    case "TILE_NOT_IN_RACK":
      return present(turn.discard);
    case "NOT_A_CLOSED_HAND":
      return turn.undiscarded;
    default:
      return [];
  }
}

// ../sdk/typescript/src/answers/games.ts
function restoreAppliedMove(answer, sent) {
  const turn = new Turn(sent);
  const melds = turn.melds.map((meld) => new UnusedTiles(meld));
  const { table = [], changes = [] } = answer.event ?? {};
  const source = table.length === melds.length ? melds : [];
  const fresh = table.flatMap(({ tiles }, meld) => {
    const laid = tiles.map((name) => source[meld]?.take(name));
    return laid.filter((_, index) => changes[meld]?.origins[index]?.oldMeldIndex === void 0);
  });
  const candidates = [...present(...fresh), ...melds.flatMap(({ left }) => left)];
  return {
    ...answer,
    violations: restoreViolations(answer.violations, turn),
    played: new UnusedTiles(candidates).takeAll(answer.played)
  };
}
function restoreMatchStep(answer, { play, timeout }) {
  const turn = new Turn({ move: play?.move ?? { timeout } });
  return { ...answer, violations: restoreViolations(answer.violations, turn) };
}
function restoreReplay(answer, { moves }) {
  const turn = new Turn({ move: answer.legal ? {} : moves?.[answer.moveIndex ?? 0] });
  return { ...answer, violations: restoreViolations(answer.violations, turn) };
}
function restoreReview(answer, sent) {
  return { ...answer, violations: restoreReplay(answer, sent).violations };
}

// ../sdk/typescript/src/answers/hints.ts
function restoreSuggestion(answer, sent) {
  const turn = new Turn(sent);
  const [keep, use] = [sentTilesOf(sent.keep), sentTilesOf(sent.use)];
  const inRack = paired([...keep, ...use], turn.rack);
  const held = (list) => present(...list.map((tile) => inRack.get(tile)));
  const demands = { kept: held(keep), used: held(use) };
  const restore = (named2) => ({
    ...named2,
    ...restoreProposal(named2, turn, demands).proposal,
    alternatives: named2.alternatives.map(restore)
  });
  return restore(answer);
}
function restoreRepair(answer, sent) {
  const turn = new Turn(sent);
  const { proposal, unplayed } = restoreProposal(answer, turn);
  return {
    ...answer,
    ...proposal,
    returned: new UnusedTiles(unplayed).takeAll(answer.returned),
    violations: restoreViolations(answer.violations, turn)
  };
}
function restoreProposal(answer, turn, { kept, used } = { kept: [], used: [] }) {
  const { take: take2 } = answer.move.play ?? answer.move.declare ?? {};
  const table = (answer.move.play ?? answer.move.timeout)?.table ?? [];
  const old = turn.before.flat();
  const taken = turn.faceUp(take2);
  const origins = originsOf(turn, taken);
  const proposed = answer.changes.map(
    (change) => change.origins.map((origin) => tileAt(origin, turn, taken))
  );
  const tried = turn.after === turn.before ? [] : turn.after;
  const inPosition = paired([...tried.flat(), ...present(turn.discard)], [...old, ...turn.hand]);
  const held = (list) => present(...list.map((tile) => inPosition.get(tile)));
  const models = likeliest(table, tried.map(held));
  const wished = [...used, ...models.flat(), ...held(tried.flat()), ...present(...proposed.flat())];
  const hand = [...turn.rack.filter((tile) => !kept.includes(tile)), ...present(taken)];
  const unplayed = new UnusedTiles(firstOf(hand, wished));
  const played = answer.played.map((name) => ({ name, tile: unplayed.take(name) }));
  const unused = new UnusedTiles([...old, ...present(...played.map(({ tile }) => tile))]);
  const laid = place(table, unused, [models, proposed.map((list) => present(...list))]);
  const melds = table.map((meld, i) => ({
    ...meld,
    tiles: meld.tiles.map((name, j) => originalOf(laid[i]?.[j], name))
  }));
  const discards = new UnusedTiles(firstOf(unplayed.left, held(present(turn.discard))));
  const proposal = {
    move: restoreMove(answer.move, melds, discards),
    played: played.map(({ name, tile }) => originalOf(tile, name)),
    changes: answer.changes.map((change, i) => ({
      ...change,
      origins: change.origins.map((origin, j) => origins.get(laid[i]?.[j]) ?? origin)
    }))
  };
  const untaken = turn.taken === taken ? [] : present(turn.taken);
  return { proposal, unplayed: firstOf([...unplayed.left, ...untaken], wished) };
}
function restoreMove({ play, declare, timeout, ...rest }, table, hand) {
  const ending = ({ take: take2, discard }) => ({
    ...take2 && { take: take2 },
    ...discard && { discard: originalOf(hand.take(discard), discard) }
  });
  return {
    ...rest,
    ...play && { play: { table, ...ending(play) } },
    ...declare && { declare: ending(declare) },
    ...timeout && { timeout: { table } }
  };
}
function tileAt(origin, turn, taken) {
  if (origin.rackIndex !== void 0) return turn.rack[origin.rackIndex];
  if (origin.oldMeldIndex === void 0) return taken;
  return turn.before[origin.oldMeldIndex]?.[origin.index ?? 0];
}
function originsOf(turn, taken) {
  const origins = /* @__PURE__ */ new Map();
  turn.before.forEach((meld, oldMeldIndex) => {
    meld.forEach((tile, index) => origins.set(tile, { oldMeldIndex, index }));
  });
  turn.rack.forEach((tile, rackIndex) => origins.set(tile, { rackIndex }));
  return taken ? origins.set(taken, { taken: true }) : origins;
}
function firstOf(tiles, wished) {
  return [.../* @__PURE__ */ new Set([...wished.filter((tile) => tiles.includes(tile)), ...tiles])];
}
function likeliest(table, lists) {
  const matches = table.flatMap(
    ({ tiles }, meld) => lists.map((list) => {
      const unused = new UnusedTiles(list);
      const shared = tiles.filter((name) => unused.take(name)).length;
      return { meld, list, share: shared / Math.max(tiles.length, list.length) };
    })
  );
  const found = /* @__PURE__ */ new Map();
  const used = /* @__PURE__ */ new Set();
  for (const { meld, list, share } of matches.sort((one, other) => other.share - one.share)) {
    if (!share || found.has(meld) || used.has(list)) continue;
    found.set(meld, list);
    used.add(list);
  }
  return table.map((_, meld) => found.get(meld) ?? []);
}
function place(table, unused, wishes) {
  const laid = table.map(({ tiles }) => tiles.map(() => void 0));
  for (const wish of [...wishes, table.map(() => [...unused.left])]) {
    laid.forEach((list, meld) => {
      const wanted = new UnusedTiles(
        (wish[meld] ?? []).filter((tile) => unused.left.includes(tile))
      );
      table[meld]?.tiles.forEach((name, index) => {
        const tile = list[index] ? void 0 : wanted.take(name);
        if (tile) list[index] = unused.take(name, tile);
      });
    });
  }
  return laid;
}

// ../sdk/typescript/src/answers/racks.ts
function restoreHandScore({ closedHand, ...answer }, sent) {
  const rack = sentTilesOf(sent.rack);
  return {
    ...answer,
    items: answer.items.map((item) => ({
      ...item,
      tiles: new UnusedTiles(rack).takeAll(item.tiles)
    })),
    ...closedHand && { closedHand: restoreClosedHand(closedHand, rack) }
  };
}
function restoreClosedHand(hand, tiles) {
  return { ...hand, melds: new UnusedTiles(tiles).melds(hand.melds) };
}
function restoreArrangement(answer, sent) {
  const unused = new UnusedTiles(sentTilesOf(sent.tiles));
  return {
    ...answer,
    melds: unused.melds(answer.melds),
    leftover: unused.takeAll(answer.leftover)
  };
}

// ../sdk/typescript/src/answers/verdicts.ts
function restoreMeldVerdict({ meld, violations, ...rest }, sent) {
  const tiles = sentTilesOf(sent.meld);
  const turn = new Turn({ move: { play: { table: [tiles] } } });
  const faults = restoreViolations(
    violations.map((each) => ({ ...each, meldIndex: 0 })),
    turn
  );
  for (const fault of faults) delete fault.meldIndex;
  const laid = meld && { meld: { ...meld, tiles: inOrder(tiles, rest.order).takeAll(meld.tiles) } };
  return { ...rest, ...laid, violations: faults };
}
function restoreVerdict(verdict, sent) {
  const { position, closedHand, ...rest } = verdict;
  const turn = new Turn(sent);
  return {
    ...rest,
    violations: restoreViolations(verdict.violations, turn),
    played: new UnusedTiles(without(tilesOn(turn.after), tilesOn(turn.before))).takeAll(
      verdict.played
    ),
    ...position && { position: restorePosition(position, verdict.readings, turn) },
    ...closedHand && { closedHand: restoreClosedHand(closedHand, turn.undiscarded) }
  };
}
function restoreBatch(answer, { requests }) {
  const results = answer.results.map(
    (result, index) => restoreOutcome(result, requests?.[index] ?? {})
  );
  return { ...answer, results };
}
function restoreComparison(answer, sent) {
  const results = answer.results.map((result) => restoreOutcome(result, sent));
  return { ...restoreOutcome(answer, sent), results };
}
function restoreOutcome({ verdict, ...rest }, sent) {
  return { ...rest, ...verdict && { verdict: restoreVerdict(verdict, sent) } };
}
function restorePosition(position, readings, turn) {
  const { table, rack, topDiscard, trump, ...rest } = position;
  const read = readings.flatMap(
    ({ kind, order }, index) => kind ? [inOrder(turn.after[index] ?? [], order)] : []
  );
  const sources = read.length ? read : turn.melds.map((meld) => new UnusedTiles(meld));
  const discard = turn.timedOut && topDiscard ? turn.rack.at(-1) : turn.discard;
  const kept = without(
    [...tilesOn(turn.before), ...turn.hand].filter((tile) => tile !== discard),
    [...tilesOn(turn.after), ...present(turn.discard)]
  );
  return {
    ...rest,
    table: table.flatMap((meld, index) => (sources[index] ?? new UnusedTiles([])).melds([meld])),
    rack: restoreRack(rack, kept),
    ...topDiscard && { topDiscard: originalOf(discard ?? turn.topDiscard, topDiscard) },
    ...trump && { trump: originalOf(turn.trump, trump) }
  };
}
function restoreRack(names, kept) {
  const unused = new UnusedTiles(kept);
  const rack = unused.takeAll(names);
  const areTheSameTiles = kept.length === names.length && !unused.left.length;
  return areTheSameTiles ? kept.map(({ original }) => original) : rack;
}
function inOrder(meld, order) {
  return new UnusedTiles(present(...order.map((index) => meld[index])));
}

// ../sdk/typescript/src/aborts.ts
var LISTENERS = /* @__PURE__ */ new WeakMap();
function onAbort(signal, callback) {
  const listener = LISTENERS.get(signal) ?? newListener();
  LISTENERS.set(signal, listener);
  listener.callbacks.add(callback);
  if (listener.callbacks.size === 1) signal.addEventListener("abort", listener.callAll);
  return () => {
    listener.callbacks.delete(callback);
    if (listener.callbacks.size === 0) signal.removeEventListener("abort", listener.callAll);
  };
}
function newListener() {
  const callbacks = /* @__PURE__ */ new Set();
  return { callbacks, callAll: () => callbacks.forEach((callback) => callback()) };
}

// ../sdk/typescript/src/attempts.ts
var LONGEST_TIMEOUT_MS = 864e5;
var FIRST_PAUSE_MS = 100;
var LONGEST_PAUSE_MS = 2e3;
var JITTER = 0.25;
var WORTH_RETRYING = [408, 429, 502, 503];
function checkedTimeout(timeoutMs) {
  if (Number.isFinite(timeoutMs) && timeoutMs > 0 && timeoutMs <= LONGEST_TIMEOUT_MS) {
    return timeoutMs;
  }
  throw invalid("timeoutMs", "must be a number of milliseconds, over 0 and at most a day");
}
var Attempts = class {
  #timeoutMs;
  #deadline;
  #signal;
  #retries;
  #failures = 0;
  constructor(timeoutMs, retries, signal) {
    if (signal && !(typeof signal.aborted === "boolean" && "addEventListener" in signal)) {
      throw invalid("signal", "must be an AbortSignal, such as an AbortController's `signal`");
    }
    this.#timeoutMs = checkedTimeout(timeoutMs);
    this.#deadline = performance.now() + timeoutMs;
    this.#signal = signal ?? void 0;
    this.#retries = retries;
  }
  /** The result of one attempt, which is not repeated. */
  once(attempt) {
    return this.#inTime((signal) => attempt(signal, () => this.#msLeft()));
  }
  /** The result of the first attempt that succeeds. */
  async run(attempt) {
    for (; ; ) {
      try {
        return await this.once(attempt);
      } catch (error) {
        const pause = this.#pauseAfter(error);
        await this.#inTime((signal) => sleep(pause, signal));
      }
    }
  }
  /** Runs some work until it ends, the deadline passes, or the caller aborts. */
  async #inTime(work) {
    if (this.#signal?.aborted) throw this.#cutShort();
    if (this.#msLeft() <= 0) throw this.#cutShort();
    const controller = new AbortController();
    let stop;
    const stopped = new Promise((_, reject) => {
      stop = () => {
        reject(this.#cutShort());
        controller.abort();
      };
    });
    const timer = setTimeout(stop, this.#msLeft());
    const stopListening = this.#signal && onAbort(this.#signal, stop);
    try {
      return await Promise.race([stopped, work(controller.signal)]);
    } finally {
      clearTimeout(timer);
      stopListening?.();
    }
  }
  /** The milliseconds to wait before the next attempt. Throws the error if there is to be none. */
  #pauseAfter(error) {
    if (!(error instanceof RummikubError && WORTH_RETRYING.includes(error.status))) throw error;
    const backoff = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures, LONGEST_PAUSE_MS);
    const pause = Math.max((error.retryAfter ?? 0) * 1e3, backoff) * (1 + JITTER * Math.random());
    if (this.#failures >= this.#retries || pause >= this.#msLeft()) throw error;
    this.#failures += 1;
    return pause;
  }
  #msLeft() {
    return this.#deadline - performance.now();
  }
  #cutShort() {
    if (this.#signal?.aborted) {
      return new RummikubError("ABORTED", "the call was aborted", { cause: this.#signal.reason });
    }
    const detail = `there was no answer within the timeout of ${this.#timeoutMs} ms`;
    return new RummikubError("DEADLINE_EXCEEDED", detail);
  }
};
function sleep(ms, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}

// ../sdk/typescript/src/json.ts
function asJson(request) {
  try {
    const text = JSON.stringify(request);
    if (!text.includes("null")) return text;
    return JSON.stringify(request, (key, value) => {
      if (typeof value !== "number" || Number.isFinite(value)) return value;
      throw new RangeError(`${key} is ${value}`);
    });
  } catch (cause) {
    const detail = `the request cannot be written as JSON: ${reasonOf(cause)}`;
    throw new RummikubError("MALFORMED_REQUEST", detail, { cause });
  }
}
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function errorOf(problem, status, retryAfter) {
  if (!isObject(problem)) return void 0;
  const { code, detail } = problem;
  if (typeof code !== "string" || typeof detail !== "string") return void 0;
  const field = typeof problem.field === "string" ? problem.field : void 0;
  return new RummikubError(code, detail, { field, status, retryAfter });
}

// ../sdk/typescript/src/semaphore.ts
var Semaphore = class {
  #free;
  // A set keeps its order, and lets a call leave from the middle at no cost.
  #waiting = /* @__PURE__ */ new Set();
  // It sees later additions. A new iterator would first step over all that have been deleted.
  #queue = this.#waiting.values();
  constructor(size) {
    this.#free = size;
  }
  /** Runs `call` when its turn comes. An abort gives up its turn, or its place. */
  async run(signal, call) {
    if (this.#free > 0) this.#free -= 1;
    else await this.#wait(signal);
    try {
      return await new Promise((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener("abort", () => reject(new Error("aborted")));
        call().then(resolve, reject);
      });
    } finally {
      this.#release();
    }
  }
  #wait(signal) {
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      signal.addEventListener("abort", () => this.#waiting.delete(resolve));
    });
  }
  #release() {
    const next = this.#waiting.size > 0 && this.#queue.next().value;
    if (next) {
      this.#waiting.delete(next);
      next();
    } else {
      this.#free += 1;
    }
  }
};

// ../sdk/typescript/src/gateway.ts
var CODES = CODE_OF_STATUS;
var MAX_TARGET = 200;
var CALLS_AT_ONCE = 64;
var SEARCHES_IN_A_BROWSER = 4;
var Gateway = class {
  /** Undefined for a path alone with no page, as when a server renders the page's code. */
  #url;
  #headers = { "content-type": "application/json" };
  #fetch;
  // Searches have a semaphore of their own, so long hints keep no verdict waiting.
  #searches = new Semaphore(inBrowser() ? SEARCHES_IN_A_BROWSER : CALLS_AT_ONCE);
  #others = new Semaphore(CALLS_AT_ONCE);
  constructor(url, apiKey, send) {
    this.#url = isPath(url) && !inBrowser() ? void 0 : checkedUrl(url);
    this.#fetch = (address, init) => (send ?? fetch)(address, init);
    if (apiKey === void 0) return;
    if (typeof apiKey !== "string" || !/^[!-~]+$/.test(apiKey.trim())) {
      throw invalid("apiKey", "must be printable ASCII with no spaces");
    }
    this.#headers.authorization = `Bearer ${apiKey.trim()}`;
  }
  /** What `read` makes of the service's answer. */
  async call(rpc, request, attempts, read) {
    if (this.#url === void 0) {
      throw invalid("url", "is a path alone, which only a browser can call: give http://HOST:PORT");
    }
    const { method, path, mark } = ROUTES[rpc];
    const body = method === "POST" ? asJson(request) : null;
    const semaphore = isSearch(rpc) ? this.#searches : this.#others;
    const answer = await attempts.run(
      (signal, msLeft) => semaphore.run(signal, () => {
        const timeout = String(Math.max(1, Math.floor(msLeft())));
        const headers = { ...this.#headers, "x-request-timeout-ms": timeout };
        return this.#attempt(path, { method, headers, body, signal, redirect: "manual" });
      })
    );
    const foreign = `${this.#url} did not answer as this service does`;
    if (!(isObject(answer) && mark in answer)) throw new RummikubError("INTERNAL", foreign);
    try {
      return read(answer);
    } catch (cause) {
      throw new RummikubError("INTERNAL", foreign, { cause });
    }
  }
  async #attempt(path, init) {
    let response, text;
    try {
      response = await this.#fetch(this.#url + path, init);
      text = await response.text();
    } catch (cause) {
      const advice = inBrowser() ? ". Is this page among its --cors-origins?" : "";
      const detail = `${this.#url} cannot be reached: ${reasonOf(cause)}${advice}`;
      throw new RummikubError("UNAVAILABLE", detail, { cause });
    }
    if (response.status === 200) return parsed(text);
    throw refusal(response, parsed(text));
  }
};
function inBrowser() {
  return "location" in globalThis;
}
function isPath(url) {
  return typeof url === "string" && url.startsWith("/");
}
function isSearch(rpc) {
  const fields = FIELDS;
  return "timeLimitMs" in (fields[ROUTES[rpc].request] ?? {});
}
function checkedUrl(url) {
  const malformed = invalid("url", "must be an engine, or http(s)://HOST:PORT and any path");
  let parts;
  try {
    parts = new URL(url, isPath(url) ? location.href : void 0);
  } catch {
    throw malformed;
  }
  if (parts.username || parts.password) {
    throw invalid("url", "may not hold a user or a password: give apiKey instead");
  }
  if (!["http:", "https:"].includes(parts.protocol) || parts.search || parts.hash) throw malformed;
  return parts.origin + parts.pathname.replace(/\/+$/, "");
}
function refusal({ status, headers, type }, problem) {
  const retryAfter = secondsOf(headers.get("retry-after"));
  const stated = errorOf(problem, status, retryAfter);
  if (stated) return stated;
  if (type === "opaqueredirect") return new RummikubError("INTERNAL", "the server redirected");
  const target = status >= 300 && status < 400 && headers.get("location");
  if (target) {
    const detail2 = `the server redirected to ${shown(target)} with status ${status}`;
    return new RummikubError("INTERNAL", detail2, { status });
  }
  const detail = `the server answered with status ${status}`;
  return new RummikubError(CODES[status] ?? "INTERNAL", detail, { status, retryAfter });
}
function shown(url) {
  const bare = url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/g, "//");
  const short = bare.length > MAX_TARGET ? `${bare.slice(0, MAX_TARGET)}...` : bare;
  return JSON.stringify(short).slice(1, -1).replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function secondsOf(header) {
  if (header === null) return void 0;
  if (/^\d+(\.\d+)?$/.test(header)) return Number(header);
  const date = header.endsWith("GMT") ? Date.parse(header) : NaN;
  return Number.isNaN(date) ? void 0 : Math.max(0, (date - Date.now()) / 1e3);
}

// ../sdk/typescript/src/engine.ts
function isEngine(value) {
  return isObject(value) && typeof value.send === "function";
}
var LocalService = class {
  #engine;
  constructor(engine) {
    this.#engine = engine;
  }
  /** What `read` makes of the engine's answer. */
  async call(rpc, request, attempts, read) {
    const { method, path } = ROUTES[rpc];
    const sent = method === "POST" ? asJson(request) : null;
    const priority = isSearch(rpc) ? "low" : "high";
    const { status, body } = await attempts.once(
      (signal, msLeft) => this.#engine.send(path, sent, { signal, timeoutMs: msLeft(), priority })
    );
    const answer = parsed(body);
    if (status === 200) return read(answer);
    const detail = `the engine answered with status ${status}`;
    throw errorOf(answer, status) ?? new RummikubError("INTERNAL", detail, { status });
  }
};

// ../sdk/typescript/src/sent.ts
var SentTile = class {
  constructor(original, spelling) {
    this.original = original;
    this.spelling = spelling;
    this.name = nameOf(spelling);
  }
  original;
  spelling;
  /** The service's name for it. One that has none is sent as spelled, for the service to refuse. */
  name;
  toJSON() {
    return this.name ?? this.spelling;
  }
};
var TYPES = FIELDS;
var JSON_KINDS = ["Object", "Array", "String", "Number", "Boolean"];
var Wrapper = class _Wrapper {
  #name;
  constructor(name) {
    this.#name = name;
  }
  wrap(value, type, path = "") {
    if (value === void 0 || value === null) return value;
    try {
      return type === "Tile" ? this.#tile(value, path) : this.#part(value, type, path);
    } catch (cause) {
      if (cause instanceof RummikubError) throw cause;
      throw invalid(path || "request", `cannot be read: ${reasonOf(cause)}`, cause);
    }
  }
  #tile(original, field) {
    return new SentTile(
      original,
      spellingOf(this.#name ? named(original, this.#name, field) : original)
    );
  }
  #part(value, type, path) {
    if (!JSON_KINDS.includes(kindOf(value))) {
      throw invalid(path, `is of the type ${kindOf(value)}, which JSON does not have`);
    }
    if (typeof value === "number" && !Number.isFinite(value)) throw invalid(path, `is ${value}`);
    if (type.endsWith("[]")) return this.#list(value, type.slice(0, -2), path);
    if (type === "Meld") return this.#meld(value, path);
    if (type === "Rules" && typeof value === "string") return { preset: value };
    if (type === "scalar" || !isObject(value)) return flat(value);
    if (type === "View") {
      return { ...value, position: this.wrap(value.position, "Position", `${path}.position`) };
    }
    const fields = TYPES[type];
    if (!fields) return value;
    return (value.view ? this.#besideAView() : this).#message(value, fields, path);
  }
  /** A view comes with the service's own names, so beside one those are not the app's to name. */
  #besideAView() {
    const name = this.#name;
    return new _Wrapper(name && ((tile) => isName(tile) ? tile : name(tile)));
  }
  #list(list, type, path) {
    if (isArray(list)) return [...list].map((item, i) => this.wrap(item, type, `${path}[${i}]`));
    if (this.#name && type === "Tile") throw invalid(path, "must be an array of tiles to `name`");
    return flat(list);
  }
  #meld(meld, path) {
    if (!isObject(meld)) return { tiles: this.wrap(meld, "Tile[]", `${path}.tiles`) };
    const given = "tiles" in meld ? { tiles: meld.tiles, kind: meld.kind } : meld;
    return this.#message(given, { tiles: "Tile[]", kind: "scalar" }, path);
  }
  /** Fields are read by name, so a getter serves as well as a key. */
  #message(given, fields, path) {
    const others = new Set(Object.keys(given));
    const known = Object.entries(fields).map(([field, type]) => {
      const key = field in given ? field : snakeCase(field);
      others.delete(key);
      return [field, this.wrap(given[key], type, path ? `${path}.${field}` : field)];
    });
    const unknown = [...others].map((key) => [key, flat(given[key])]);
    return Object.fromEntries([...known, ...unknown]);
  }
};
function snakeCase(field) {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
function named(tile, name, field) {
  let spelling;
  try {
    spelling = name(tile);
  } catch (cause) {
    const detail = `${field}: \`name\` threw: ${reasonOf(cause)}`;
    throw new RummikubError("UNKNOWN_TILE", detail, { field, cause });
  }
  if (spelling !== void 0 && spelling !== null) return spelling;
  throw new RummikubError("UNKNOWN_TILE", `${field}: \`name\` gave nothing for it`, { field });
}
function spellingOf(tile) {
  if (!isObject(tile)) return flat(tile);
  return Object.fromEntries(partsOf(tile).map(({ key, value }) => [key, flat(value)]));
}
function flat(value) {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return String(value);
  if (value === null || ["string", "boolean", "undefined"].includes(typeof value)) return value;
  return isArray(value) ? [] : {};
}

// ../sdk/typescript/src/finding.ts
var AS_IT_WAS = "give the tiles as they were before the move";
function absent(field, key) {
  return invalid(field, `lacks the ${isName(key) ? key : "tile"} that the move uses: ${AS_IT_WAS}`);
}
function identify(wanted, given, name, isHint) {
  const originals = new Set(given.map(({ original }) => original));
  const mayHoldOriginals = isHint && wanted.every(({ tile }) => originals.has(tile));
  const atOrigins = (of) => wanted.every(({ tile, origin }) => {
    const there = given.find(({ field }) => field === fieldOf(origin));
    return !there || of(there) === tile;
  });
  if (mayHoldOriginals && (!wanted.every(({ tile }) => isName(tile)) || atOrigins(({ original }) => original))) {
    for (const each of given) each.key = each.original;
    for (const each of wanted) each.key = each.tile;
    return;
  }
  const wrapper = new Wrapper(name);
  const read = (tile, field) => {
    const found = wrapper.wrap(tile, "Tile", field)?.name;
    if (found) return found;
    const detail = name ? "`name` does not give a tile for it" : "cannot be read as a tile: give `name`, to say which tile an object is";
    throw new RummikubError("UNKNOWN_TILE", `${field}: ${detail}`, { field });
  };
  for (const each of given) each.key = read(each.original, each.field);
  for (const each of wanted) each.key = isName(each.tile) ? each.tile : read(each.tile, "answer");
  const clashes = ({ original, key }) => original !== key && wanted.some((w) => w.tile === original);
  if (mayHoldOriginals && given.some(clashes) && !atOrigins(({ key }) => key)) {
    throw invalid("answer", "may hold your text or the service's: keep the order that you sent");
  }
}
function fieldOf({ oldMeldIndex, index = 0, rackIndex, taken }) {
  if (oldMeldIndex !== void 0) return `table[${oldMeldIndex}][${index}]`;
  if (rackIndex !== void 0) return `rack[${rackIndex}]`;
  return taken ? "taken" : void 0;
}
function findOnTable(wanted, rows, gone) {
  const table = rows.flat();
  const old = wanted.filter(({ origin }) => origin.oldMeldIndex !== void 0);
  for (const want of old) takeItself(want, table);
  const indexes = [...new Set(old.map(({ origin }) => origin.oldMeldIndex ?? 0))];
  const melds = indexes.sort((one, other) => one - other).map((index, rank) => ({
    tiles: old.filter(({ origin, found }) => origin.oldMeldIndex === index && !found),
    // An index may count empty rows. Only a timeout loses whole melds, and its indexes count none.
    place: gone.length ? index : rank
  }));
  for (const { tiles, place: place2 } of melds.sort((a, b) => b.tiles.length - a.tiles.length)) {
    const home = [rows[place2] ?? [], ...rows].find((row) => holds(row, tiles)) ?? [];
    for (const want of tiles) take(want, [home[want.origin.index ?? 0]]);
    for (const want of tiles) take(want, home);
  }
  for (const want of old) if (!take(want, table)) throw absent("table", want.key);
  for (const key of gone) take({ key }, table);
  const extra = table.find(({ used }) => !used);
  if (extra) throw invalid(extra.field, `has no place in the answer: ${AS_IT_WAS}`);
}
function findInHand(played, discards, rack, taken) {
  const hand = [...rack ?? [], ...taken];
  for (const want of played.filter(({ origin }) => origin.taken)) {
    if (taken.length && !take(want, taken)) throw absent("taken", want.key);
  }
  for (const want of [...played, ...discards]) takeItself(want, hand);
  for (const want of played) take(want, [rack?.[want.origin.rackIndex ?? -1]]);
  for (const want of played) take(want, rack ?? []);
  for (const want of discards) take(want, [...hand].reverse());
  const missing = [...played, ...discards].find(({ found }) => !found);
  if (rack && missing) throw absent("rack", missing.key);
}
function take(want, candidates) {
  const given = candidates.find((each) => each && !each.used && each.key === want.key);
  if (given && !want.found) [want.found, given.used] = [given, true];
  return Boolean(want.found);
}
function takeItself(want, candidates) {
  if (!isObject(want.tile)) return;
  const itself = candidates.filter(({ original }) => original === want.tile);
  const copies = candidates.filter(({ original }) => shareAnId(original, want.tile));
  take(want, itself.length || copies.length > 1 ? itself : copies);
}
function holds(row, wanted) {
  const left = row.map((each) => ({ ...each }));
  return wanted.every(({ key }) => take({ key }, left));
}

// ../sdk/typescript/src/lay-out.ts
function layOut(answer, table, rack, options = {}) {
  checkOptions(options, ["taken", "name", "make"]);
  checkFunctions({ name: options.name, make: options.make });
  if (!hasOrigins(answer)) throw invalid("answer", "must be a hint, a repair or an event");
  const event = "moveNumber" in answer ? answer : void 0;
  if (!(isArray(rack) || event && rack === null)) {
    throw invalid("rack", "must be an array, or null for another player's event");
  }
  const { play, declare, timeout } = answer.move;
  const { take: take2, discard } = play ?? declare ?? {};
  const sent = (play ?? timeout)?.table ?? [];
  const melds = event?.table ?? sent;
  if (![sent, melds].every(isTable)) {
    throw invalid("answer", "must have its table as the service gave it");
  }
  const rows = rowsOf(table).filter((row) => row.length);
  const held = givenAt("rack", rack ?? []);
  const original = options.taken ?? void 0;
  if (take2 && original === void 0 && rack) {
    throw invalid("taken", "is required: the move takes a face-up tile");
  }
  const taken = take2 && original !== void 0 ? [{ original, field: "taken" }] : [];
  const wanted = (tile, origin) => {
    if (!origin) throw invalid("answer", "must have an origin for each tile of its table");
    return { tile, origin };
  };
  const after = melds.map(
    ({ tiles }, meld) => tiles.map((tile, index) => wanted(tile, answer.changes[meld]?.origins[index]))
  );
  const laid = after.flat().filter(({ origin }) => origin.oldMeldIndex === void 0);
  const cleared = event && timeout ? event : void 0;
  const lost = less(
    cleared?.played ?? [],
    laid.map(({ tile }) => tile)
  );
  const gone = cleared ? less(tilesOf(sent), [...tilesOf(melds), ...lost]) : [];
  const played = [...laid, ...lost.map((tile) => wanted(tile, {}))];
  const dropped = event ? event.discarded : discard;
  const discards = dropped === void 0 ? [] : [wanted(dropped, {})];
  const replacesTable = Boolean(event) || after.length > 0;
  const all = [.../* @__PURE__ */ new Set([...after.flat(), ...played, ...discards])];
  const given = [...rows.flat(), ...held, ...taken];
  if (replacesTable || all.length) identify(all, given, options.name, !event);
  if (event?.taken && taken.some(({ key }) => key !== event.taken)) {
    throw absent("taken", event.taken);
  }
  if (replacesTable) findOnTable(after.flat(), rows, gone);
  findInHand(played, discards, rack && held, taken);
  const objects = /* @__PURE__ */ new Map();
  for (const want of all) {
    objects.set(want, want.found ? want.found.original : made(want.tile, options.make));
  }
  const originalOf2 = (want) => objects.get(want);
  return {
    table: replacesTable ? after.map((meld) => meld.map(originalOf2)) : rows.map((row) => row.map(({ original: original2 }) => original2)),
    rack: [...held, ...taken].filter(({ used }) => !used).map(({ original: original2 }) => original2),
    played: played.map(originalOf2),
    discarded: discards.map(originalOf2)[0]
  };
}
function rowsOf(table) {
  if (!isArray(table)) throw invalid("table", "must be an array of melds");
  return Array.from(table, (meld, index) => {
    const tiles = isObject(meld) ? meld.tiles : meld;
    if (!isArray(tiles)) throw invalid(`table[${index}]`, "must be an array, or have `tiles`");
    return givenAt(`table[${index}]`, tiles);
  });
}
function givenAt(row, tiles) {
  return Array.from(tiles, (original, index) => {
    const field = `${row}[${index}]`;
    if (original === void 0 || original === null) throw invalid(field, "must be a tile");
    return { original, field };
  });
}
function tilesOf(melds) {
  return melds.flatMap(({ tiles }) => tiles);
}
function less(some, others) {
  const left = [...some];
  for (const other of others) {
    const at = left.indexOf(other);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}
function made(name, make) {
  let tile;
  try {
    tile = make ? make(name) : name;
  } catch (cause) {
    throw invalid("make", `threw for ${name}: ${reasonOf(cause)}`, cause);
  }
  if (tile === void 0 || tile === null) throw invalid("make", `gave nothing for ${name}`);
  return tile;
}
function isTable(melds) {
  return isArray(melds) && melds.every((meld) => isObject(meld) && isArray(meld.tiles));
}
function hasOrigins(answer) {
  const { move, changes } = isObject(answer) ? answer : {};
  return isObject(move) && isArray(changes) && changes.every((c) => isObject(c) && c.origins);
}

// ../sdk/typescript/src/client.ts
var CLIENT_OPTIONS = ["name", "rules", "language", "apiKey", "timeoutMs", "retries", "fetch"];
var CALL_OPTIONS = ["timeoutMs", "signal"];
var Client = class {
  #service;
  #name;
  #defaults;
  #timeoutMs;
  #retries;
  /** `service` is an engine, or a gateway's URL with any prefix. In a page it may be a path alone. */
  constructor(service, options = {}) {
    checkOptions(options, CLIENT_OPTIONS);
    const { name, rules, language, apiKey, timeoutMs = 15e3, retries = 2, fetch: fetch2 } = options;
    if (!Number.isInteger(retries) || retries < 0) {
      throw invalid("retries", "must be a whole number, 0 or more");
    }
    checkFunctions({ name, fetch: fetch2 });
    if (kindOf(service) === "Promise") throw invalid("engine", "is a promise: await it first");
    this.#service = isEngine(service) ? new LocalService(service) : new Gateway(service, apiKey, fetch2);
    this.#name = name;
    const wrapper = new Wrapper(void 0);
    this.#defaults = {
      rules: wrapper.wrap(rules, "Rules", "rules"),
      language: wrapper.wrap(language, "scalar", "language")
    };
    this.#timeoutMs = checkedTimeout(timeoutMs);
    this.#retries = retries;
  }
  /** Says whether some tiles are a run or a group, and what they are worth. */
  validateMeld(request, options) {
    return this.#callAndRestore("ValidateMeld", request, options, restoreMeldVerdict);
  }
  validateMove(request, options) {
    return this.#callAndRestore("ValidateMove", request, options, restoreVerdict);
  }
  /** Judges many moves in one call. Each gets a `verdict` or its own `error`. */
  validateBatch(request, options) {
    return this.#callAndRestore("ValidateBatch", request, options, restoreBatch);
  }
  compareMove(request, options) {
    return this.#callAndRestore("CompareMove", request, options, restoreComparison);
  }
  /** Gives a rack's penalty, and what it could meld. */
  scoreHand(request, options) {
    return this.#callAndRestore("ScoreHand", request, options, restoreHandScore);
  }
  /** Scores a finished game from its racks. The result is plain JSON, to store for `scoreMatch`. */
  scoreGame(request, options) {
    return this.#call("ScoreGame", request, options);
  }
  /** Totals and ranks a match or a tournament. */
  scoreMatch(request, options) {
    return this.#call("ScoreMatch", request, options);
  }
  /** Begins a match, and plays its bots until a person is on turn. */
  startMatch(request, options) {
    return this.#call("StartMatch", request, options);
  }
  /** Takes a match one step on, and plays its bots. Its `updates` are plain JSON, to pass on. */
  advanceMatch(request, options) {
    return this.#callAndRestore("AdvanceMatch", request, options, restoreMatchStep);
  }
  /** Gives one seat's update, with no events, as plain JSON. */
  viewMatch(request, options) {
    return this.#call("ViewMatch", request, options);
  }
  /** Deals a game. */
  dealGame(request, options) {
    return this.#call("DealGame", request, options);
  }
  /** Makes a move in a game. Its `game` and `event` are plain JSON, to store and to broadcast. */
  applyMove(request, options) {
    return this.#callAndRestore("ApplyMove", request, options, restoreAppliedMove);
  }
  /** Gives what one seat may know of a game, as plain JSON. */
  viewGame(request, options) {
    return this.#call("ViewGame", request, options);
  }
  /** Plays a deal and its moves again, up to the first illegal one. */
  replayGame(request, options) {
    return this.#callAndRestore("ReplayGame", request, options, restoreReplay);
  }
  /** Sets each move beside the biggest play that there was. Its `turns` are plain JSON. */
  reviewGame(request, options) {
    return this.#callAndRestore("ReviewGame", request, options, restoreReview);
  }
  suggestMove(request, options) {
    return this.#callAndRestore("SuggestMove", request, options, restoreSuggestion);
  }
  repairMove(request, options) {
    return this.#callAndRestore("RepairMove", request, options, restoreRepair);
  }
  /** Makes melds from a bag of tiles. */
  arrangeMelds(request, options) {
    return this.#callAndRestore("ArrangeMelds", request, options, restoreArrangement);
  }
  /** Lists the presets with all their options. */
  listPresets(options) {
    return this.#call("ListPresets", {}, options);
  }
  layOut(answer, table, rack, options = {}) {
    return new Promise((resolve) => {
      checkOptions(options, ["taken", "make", ...CALL_OPTIONS]);
      const { taken, make } = options;
      resolve(layOut(answer, table, rack, { taken, make, name: this.#name }));
    });
  }
  /** As the function `checkMeld`, with the client's `name` and `rules`. It makes no call. */
  checkMeld(meld, rules) {
    return checkMeld(meld, this.#rulesOrDefault(rules), { name: this.#name });
  }
  /** As the function `rackPenalty`, with the client's `name` and `rules`. It makes no call. */
  rackPenalty(tiles, rules) {
    return rackPenalty(tiles, this.#rulesOrDefault(rules), { name: this.#name });
  }
  #rulesOrDefault(given) {
    return given ?? this.#defaults.rules;
  }
  async #call(rpc, request, options) {
    const sent = this.#sent(rpc, request);
    return this.#service.call(rpc, sent, this.#attempts(options), (answer) => answer);
  }
  /** A call in whose answer `restore` puts the app's tiles in place of their names. */
  async #callAndRestore(rpc, request, options, restore) {
    const attempts = this.#attempts(options);
    const sent = this.#sent(rpc, request);
    return this.#service.call(
      rpc,
      sent,
      attempts,
      (answer) => restore(answer, sent)
    );
  }
  #sent(rpc, request) {
    if (kindOf(request) !== "Object") {
      const detail = `the request must be an object, and is of the type ${kindOf(request)}`;
      throw new RummikubError("MALFORMED_REQUEST", detail);
    }
    if (rpc === "ApplyMove") checkSeats(request);
    const wrapper = new Wrapper(this.#name);
    const sent = wrapper.wrap(request, ROUTES[rpc].request);
    this.#setDefaults(sent, ROUTES[rpc].defaults);
    for (const inBatch of isArray(sent.requests) ? sent.requests.filter(isObject) : []) {
      this.#setDefaults(inBatch, ["rules"]);
    }
    return sent;
  }
  /** A view and a record have their own rules. */
  #setDefaults(sent, keys) {
    const hasRules = sent.view ?? sent.record;
    for (const key of keys) if (!(hasRules && key === "rules")) sent[key] ??= this.#defaults[key];
  }
  #attempts(options = {}) {
    checkOptions(options, CALL_OPTIONS);
    const { timeoutMs = this.#timeoutMs, signal } = options;
    return new Attempts(timeoutMs, this.#retries, signal);
  }
};
function checkSeats(request) {
  const resign = isObject(request.move) ? request.move.resign : void 0;
  const [holder, field] = "seat" in request ? [request, "seat"] : [resign, "move.resign.seat"];
  const seat = isObject(holder) && "seat" in holder ? holder.seat : 0;
  if (seat === void 0 || seat === null || Number.isNaN(seat)) {
    throw invalid(field, `is ${String(seat)}; leave \`seat\` out to move for the player on turn`);
  }
}
export {
  Client,
  RummikubError,
  checkMeld,
  layOut,
  rackPenalty
};
