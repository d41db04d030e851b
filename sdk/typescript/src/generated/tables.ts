// Generated from the protos by `make protos`. Do not edit.

/** Every tile's name. */
export const TILES = [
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
] as const;

/** Each error's HTTP status. */
export const STATUS_OF_CODE = {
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
} as const;

/** What a bare status means, such as a proxy's. Any other is INTERNAL. */
export const CODE_OF_STATUS = {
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
} as const;

/** The fields of each part of a request, and their types. A record has no entry. */
export const FIELDS = {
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
} as const;

/** Each call. Its answer always has the key `mark`. A client may set its `defaults`. */
export const ROUTES = {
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
} as const;
