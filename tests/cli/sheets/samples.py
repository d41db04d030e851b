"""Two games in each layout, and what a run made of a sheet."""

from tests.cli.running import answers

WIDE = "game,Ada,Bo,Zoë\n1,0,12,R3 J\n2,7,,0\n"
BARE = "Ada,Bo,Zoë\n0,12,33\n7,,0\n"
LONG = "game,player,score\n1,Ada,45\n1,Bo,-12\n1,Zoë,-33\n2,Ada,-7\n2,Zoë,7\n"
TURNED = ",Round 1,Round 2\nAda,45,-7\nBo,-12,\nZoë,-33,7\n"
TOTALS = {"Ada": 38, "Bo": -12, "Zoë": -26}


def totals(result):
    (match,) = answers(result)
    assert result.exit_code == 0, match
    return dict(zip(match["playerIds"], match["totals"], strict=True))


def refusal(result):
    """Its row and its detail."""
    (error,) = answers(result)
    assert result.exit_code == 2, error
    return error.get("row"), error["error"]["detail"]
