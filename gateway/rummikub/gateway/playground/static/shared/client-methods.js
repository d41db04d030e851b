// The TypeScript package's method for each route. A test holds this equal to the package.

export const CLIENT_METHODS = {
  "/v1/melds/validate": "validateMeld",
  "/v1/melds/arrange": "arrangeMelds",
  "/v1/moves/validate": "validateMove",
  "/v1/moves/validateBatch": "validateBatch",
  "/v1/moves/compare": "compareMove",
  "/v1/moves/suggest": "suggestMove",
  "/v1/moves/repair": "repairMove",
  "/v1/hands/score": "scoreHand",
  "/v1/games/score": "scoreGame",
  "/v1/games/deal": "dealGame",
  "/v1/games/apply": "applyMove",
  "/v1/games/view": "viewGame",
  "/v1/games/replay": "replayGame",
  "/v1/games/review": "reviewGame",
  "/v1/matches/score": "scoreMatch",
  "/v1/presets": "listPresets",
};
