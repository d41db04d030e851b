"""openapi-typescript's types of the OpenAPI document take an answer back as a request."""

import pytest

from tests.typescript import package

PROGRAM = """
import type { components, paths } from "./rummikub.js";

type Schemas = components["schemas"];
type Body<P extends keyof paths> = paths[P] extends {
  post: { requestBody: { content: { "application/json": infer B } } };
} ? B : never;

declare const dealt: Schemas["DealGameResponse"], view: Schemas["View"];
declare const hint: Schemas["Suggestion"];
const { rules, position } = view;
const apply: Body<"/v1/games/apply"> = { game: dealt.game, move: hint.move };
const replay: Body<"/v1/games/replay"> = { deal: dealt.deal, moves: [hint.move] };
const suggest: Body<"/v1/moves/suggest"> = { rules, position };
const lenient: Body<"/v1/hands/score"> = { rack: [{ joker: true }, "B10"] };

// The compiler fails on an expected error that is none, so these prove that the types bind.
// @ts-expect-error: `opened` is required
const noOpened: Schemas["PositionInput"] = { rack: "R7" };
// @ts-expect-error: a bare number is no tile
const bareNumber: Schemas["TilesInput"] = [7];
// @ts-expect-error: no answer has this value
const unspecified: Schemas["Tile"] = "TILE_UNSPECIFIED";
declare const verdict: Schemas["Verdict"];
// @ts-expect-error: an illegal move has no position after it
verdict.position.rack;
"""


@pytest.mark.ci
def test_a_dealt_game_can_be_sent_back(server, tmp_path):
    generate = [package.tool("openapi-typescript"), f"{server.url}/openapi.json"]
    package.output(*generate, "--output", "rummikub.d.ts", folder=tmp_path)
    (tmp_path / "game.ts").write_text(PROGRAM)
    options = ["--strict", "--noEmit", "--module", "nodenext"]
    package.output(package.tool("tsc"), *options, "game.ts", folder=tmp_path)
