"""The commands that ask the rules something. The SDK is imported only once one of them runs."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from rummikub.cli import _flags
from rummikub.cli._flags import Flags, alone, given

if TYPE_CHECKING:
    from rummikub.cli._session import Session

_FILES = """FILES hold requests of the REST API, as JSON or JSON Lines. With no file and no request
in flags, or with -, they are read from standard input."""
_SHEETS = """A file may also be a score sheet, as CSV or a workbook: a column for each player,
a row for each player, or the columns game, player, and score or left. An empty cell sat out."""
_CONNECTION = ("as_json", "url", "api_key", "ca_file", "timeout")
_WIN = ("win_type", "closed_hand_tiles", "final_discard")


def _session(**settings: Any) -> "Session":
    from rummikub.cli._session import Session

    return Session(**settings)


def _ask(
    flags: Flags,
    rpcs: dict[str, str],
    from_flags: Callable[[Flags], Flags],
    *with_files: str,
    start: Callable[..., "Session"] = _session,
) -> None:
    """The flags named in `with_files`, like `--language`, also hold for the requests of a file."""
    files = flags.pop("files")
    rules = _flags.rules_from(flags.pop("preset"), flags.pop("options"))
    connection = {name: flags.pop(name) for name in _CONNECTION}
    shared = {name: flags.pop(name, None) for name in ("language", *with_files)}
    in_every_request = {name: value for name, value in shared.items() if value not in (None, "")}
    written = given(flags)
    if written and files:
        first = _flags.flag(*next(iter(written.items())))
        raise click.UsageError(f'Give a file or {first}, not both. Quote tiles, as in "R7 B7 J".')
    if not written and not files and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("Give a request: in flags, in a file, or on standard input.")
    request = from_flags(flags) if written else None
    with start(rpcs=rpcs, rules=rules, in_every_request=in_every_request, **connection) as session:
        if request is None:
            session.answer_files(files or ("-",))
        else:
            session.answer(request, {})


@click.command(cls=_flags.EachOnce, epilog=_FILES)
@_flags.position
@_flags.play
@_flags.move_word
@click.option("--meld", metavar="TILES", help="Judge this one meld, and no move.")
@_flags.language
@_flags.requests
def validate(**flags: object) -> None:
    """Judge moves or melds. Exits with 0 if all are legal, 1 if not, 2 on an error."""
    _ask(flags, {"meld": "ValidateMeld", "position": "ValidateMove"}, _move_to_validate)


def _move_to_validate(flags: Flags) -> Flags:
    if flags["meld"] is not None:
        alone(flags, "meld")
        return {"meld": flags["meld"]}
    return _position_and_move(flags)


@click.command(cls=_flags.EachOnce, epilog=_FILES)
@_flags.position
@_flags.play
@_flags.move_word
@_flags.language
@_flags.requests
def compare(**flags: object) -> None:
    """Find the presets, and the single changes to your rules, that would allow a move."""
    _ask(flags, {"position": "CompareMove"}, _move_to_compare)


def _move_to_compare(flags: Flags) -> Flags:
    """Sends `rules`, even empty, to be told the option for a position that no preset can hold."""
    return {"rules": {}, **_position_and_move(flags)}


def _position_and_move(flags: Flags) -> Flags:
    position, move = _flags.position_from(flags), _flags.move_from(flags)
    if move is None:
        raise click.UsageError("Give the table after the play with --play, or another --move.")
    return {"position": position, "move": move}


@click.command(cls=_flags.EachOnce, epilog=f"{_FILES}\n\n{_SHEETS}")
@click.option("--rack", metavar="TILES", help="Score this one rack.")
@_flags.opened
@click.option(
    "--player",
    metavar="[NAME=]LEFT",
    multiple=True,
    help="Score a game: the tiles or points left to each player in turn. The winner has 0.",
)
@click.option("--win-type", metavar="open|foot|hand", help="International: how it was won.")
@click.option("--closed-hand-tiles", metavar="TILES", help="International: a closed hand that won.")
@click.option("--final-discard", metavar="TILE", help="International: the winner's last discard.")
@click.option(
    "--cells",
    type=click.Choice(("scores", "left", "totals"), case_sensitive=False),
    help="What a sheet holds: scores to add up as they are, what was left, or running totals.",
)
@click.option("--players", metavar="NAME,NAME", help="Who plays in a sheet. The rest is left out.")
@click.option("--worksheet", metavar="NAME", help="The worksheet of a workbook that has the games.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a match's standings as CSV.")
@_flags.requests
def score(**flags: Any) -> None:
    """Score a rack, a game, a match or a score sheet."""
    as_csv, flags["players"] = flags.pop("as_csv"), _flags.names_in(flags["players"])
    sheet = {name: flags.pop(name) for name in ("cells", "players", "worksheet")}
    if as_csv and flags["as_json"]:
        raise click.UsageError("Give --csv or --json, not both.")
    if (given(sheet) or as_csv) and (written := given(flags, "player", "rack")):
        of_a_sheet = _flags.flag(min(given(sheet), default="csv"))
        raise click.UsageError(f"{of_a_sheet} does not go with {_flags.flag(min(written))}.")
    names, flags["player"] = _flags.names_and_racks(flags["player"])

    def start(**settings: Any) -> "Session":
        from rummikub.cli._score_session import ScoreSession
        from rummikub.cli._sheets.values import SheetFlags

        return ScoreSession(SheetFlags(**sheet), as_csv, names, **settings)

    rpcs = {"games": "ScoreMatch", "players": "ScoreGame", "rack": "ScoreHand"}
    _ask(flags, rpcs, _to_score, start=start)


def _to_score(flags: Flags) -> Flags:
    if flags["player"]:
        alone(flags, "player", *_WIN)
        players = [{"penalty" if text.isdecimal() else "rack": text} for text in flags["player"]]
        return {"players": players, **given(flags, *_WIN)}
    if flags["rack"] is None:
        raise click.UsageError("Give the tiles with --rack, or each player's with --player.")
    alone(flags, "rack", "opened")
    return given(flags)


@click.command(cls=_flags.EachOnce, epilog=_FILES)
@_flags.position
@_flags.play
@click.option("--tiles", metavar="TILES", help="Arrange these tiles, with no position.")
@click.option("--goal", metavar="most_tiles|most_points", help="What makes a play better.")
@click.option(
    "--level",
    metavar="LEVEL",
    help="From the weakest: easy breaks up no meld, medium rearranges a little, best (the default)"
    " lays the most, hard holds some tiles back to win, and expert holds any number.",
)
@click.option("--alternatives", type=int, help="Sabra: how many of the next best plays to list.")
@click.option("--keep", metavar="TILES", help="Tiles that must stay on the rack.")
@click.option("--use", metavar="TILES", help="Tiles that must be played.")
@click.option("--time-limit-ms", type=int, help="How long to search.")
@_flags.language
@_flags.requests
def suggest(**flags: object) -> None:
    """Find the best move. Given a play, find the legal one that keeps the most of it."""
    rpcs = {"tiles": "ArrangeMelds", "move": "RepairMove", "position": "SuggestMove"}
    _ask(flags, rpcs, _to_solve)


def _to_solve(flags: Flags) -> Flags:
    if flags["tiles"] is not None:
        alone(flags, "tiles", "time_limit_ms")
        return given(flags)
    request = {"position": _flags.position_from(flags)}
    if move := _flags.move_from(flags):
        request["move"] = move
    of_a_hint = given(flags, "goal", "level", "alternatives", "keep", "use")
    if move and of_a_hint:
        raise click.UsageError(f"A play to repair does not go with {_flags.flag(min(of_a_hint))}.")
    return request | of_a_hint | given(flags, "time_limit_ms")


@click.command(cls=_flags.EachOnce, epilog=_FILES)
@_flags.record
@click.option("--turns", "events", is_flag=True, default=None, help="Print each turn as well.")
@_flags.language
@_flags.requests
def replay(**flags: object) -> None:
    """Play recorded games again. Exits with 0 if all are legal, 1 if not, 2 on an error."""
    _ask(flags, {"deal": "ReplayGame"}, _to_replay, "events")


@click.command(cls=_flags.EachOnce, epilog=_FILES)
@_flags.record
@click.option("--time-limit-ms", type=int, help="How long to search each game, in a file too.")
@_flags.language
@_flags.requests
def review(**flags: object) -> None:
    """Show where recorded games had a bigger play, or a win. Exits as replay does."""
    _ask(flags, {"deal": "ReviewGame"}, _to_replay, "time_limit_ms")


def _to_replay(flags: Flags) -> Flags:
    deal = given(flags, "player_count", "seed", "first_seat")
    return {"deal": deal, "moves": [_flags.logged_move(text) for text in flags["move"]]}


@click.command()
@click.argument("name", required=False)
@_flags.connection
def presets(name: str | None, **connection: object) -> None:
    """List the editions, or every option of the one called NAME."""
    with _session(**connection) as session:
        session.show_presets(name)
