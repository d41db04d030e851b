"""The flags that the client commands share, and the JSON that they stand for."""

import csv
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])
Flags = dict[str, Any]

# The moves that are written as one word.
_WORDS = ("draw", "pass", "timeout", "declare", "resign")


class EachOnce(click.Command):
    """Refuses a flag given twice, where click would keep the last without a word."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = [flag for flag in self.get_params(ctx) if isinstance(flag, click.Option)]
        by_name = {name: flag for flag in flags for name in flag.opts + flag.secondary_opts}
        seen, words = [], iter(args)
        for word in words:
            name, has_value, _ = word.partition("=")
            if word == "--":
                break
            if flag := by_name.get(name):
                if flag in seen and not flag.multiple:
                    names = " or ".join(flag.opts + flag.secondary_opts)
                    raise click.UsageError(f"Give {names} only once.", ctx)
                seen.append(flag)
                if not (flag.is_flag or has_value):
                    next(words, None)  # its value, which may look like a flag
        return super().parse_args(ctx, args)


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


connection = together(
    click.option("--json", "as_json", is_flag=True, help="Print the API's JSON, an answer a line."),
    click.option(
        "--url",
        metavar="URL",
        envvar="RUMMIKUB_URL",
        show_envvar=True,
        help="Ask this http(s):// or grpc(s):// server, and not the built-in engine.",
    ),
    click.option(
        "--api-key", metavar="KEY", envvar="RUMMIKUB_API_KEY", show_envvar=True, help="Its API key."
    ),
    click.option(
        "--ca-file",
        metavar="PEM",
        envvar="RUMMIKUB_CA_FILE",
        show_envvar=True,
        help="The private CA that signed its certificate.",
    ),
    click.option("--timeout", type=float, metavar="SECONDS", help="The time for one request."),
)

requests = together(
    click.argument("files", nargs=-1, type=click.Path(allow_dash=True, readable=False)),
    click.option("--preset", metavar="NAME", help="The edition; see `rummikub presets`."),
    click.option(
        "--option",
        "options",
        metavar="NAME=VALUE",
        multiple=True,
        help="Override one option of the rules, such as openingPoints=25.",
    ),
    connection,
)

language = click.option(
    "--language", metavar="TAG", help="The language of the violations, such as de, fr or nl."
)

opened = click.option(
    "--opened/--not-opened", default=None, help="Whether the player opened on an earlier turn."
)

position = together(
    click.option(
        "--table", metavar="MELDS", multiple=True, help='The table, as "R4 R5 R6 | K7 B7 O7".'
    ),
    click.option("--rack", metavar="TILES", help='The player\'s tiles, as "R7 B9 J".'),
    opened,
    click.option("--pool-size", type=int, help="Tiles in the pool."),
    click.option("--drawn", is_flag=True, default=None, help="The player has drawn this turn."),
    click.option("--top-discard", metavar="TILE", help="Discard games: the previous discard."),
    click.option("--trump", metavar="TILE", help="Discard games: the face-up tile."),
)

play = together(
    click.option("--play", metavar="MELDS", multiple=True, help="The whole table after the play."),
    click.option("--take", metavar="discard|trump", help="Discard games: the tile taken."),
    click.option("--discard", metavar="TILE", help="Discard games: the tile discarded."),
)

record = together(
    click.option("--player-count", type=int, help="How many played."),
    click.option("--seed", metavar="TEXT", help="The deal's seed."),
    click.option("--first-seat", type=int, help="Who started, if they did not draw for it."),
    click.option(
        "--move",
        metavar="MOVE",
        multiple=True,
        help="Each move in turn: a word such as draw, the table after a play, or JSON.",
    ),
)


def given(flags: Flags, *names: str) -> Flags:
    """The flags of these names, or of any, that the user gave."""
    return {name: flags[name] for name in names or flags if flags.get(name) not in (None, ())}


def alone(flags: Flags, name: str, *companions: str) -> None:
    """Refuses any flag but this one and its companions."""
    if others := [other for other in given(flags) if other not in (name, *companions)]:
        other = flag(others[0], flags[others[0]])
        raise click.UsageError(f"{flag(name)} does not go with {other}.")


def flag(name: str, value: object = None) -> str:
    """A parameter's name as the user typed it."""
    return ("--not-" if value is False else "--") + name.replace("_", "-")


def _melds(texts: Iterable[str]) -> list[str]:
    return [meld for text in texts for meld in text.split("|") if meld.strip()]


def position_from(flags: Flags) -> Flags:
    if flags["rack"] is None:
        raise click.UsageError("Give the player's tiles with --rack.")
    if flags["opened"] is None:
        raise click.UsageError("Say whether the player has opened: --opened or --not-opened.")
    names = ("rack", "opened", "pool_size", "drawn", "top_discard", "trump")
    return {"table": _melds(flags["table"]), **given(flags, *names)}


def move_from(flags: Flags) -> Flags | None:
    fields = given(flags, "take", "discard")
    if flags["play"]:
        fields["table"] = _melds(flags["play"])
    if word := flags.get("move"):
        return {word: fields}
    return {"play": fields} if fields else None


move_word = click.option(
    "--move", type=click.Choice(_WORDS, case_sensitive=False), help="A move other than a play."
)


def logged_move(text: str) -> object:
    """A word such as `draw`, a move's JSON, or the table after a play."""
    if text.lower() in _WORDS:
        return {text.lower(): {}}
    if text.lstrip().startswith("{"):
        return _json_value(text, "--move")
    return {"play": {"table": _melds([text])}}


def names_and_racks(players: Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Splits each `--player Ada=12`. There are no names if none has one."""
    parts = [[part.strip() for part in player.rpartition("=")] for player in players]
    racks = tuple(left for _, _, left in parts)
    if not any(equals for _, equals, _ in parts):
        return (), racks
    names = tuple(name for name, _, _ in parts)
    for seat, name in enumerate(names):
        if not name:
            raise click.UsageError("Name every --player, as in Ada=0, or none of them.")
        if name in names[:seat]:
            raise click.UsageError(f"The player {name!r} is given twice.")
        if not racks[seat]:
            raise click.UsageError(f"Say what {name!r} has left: tiles, points, or 0.")
    return names, racks


def names_in(players: str | None) -> tuple[str, ...]:
    """Splits `--players Ada,Bo`. A name that has a comma is quoted, as in CSV."""
    if players is None:
        return ()
    line = " ".join(players.split())
    names = tuple(filter(None, map(str.strip, next(csv.reader([line], skipinitialspace=True)))))
    if len(names) < 2:
        raise click.UsageError("--players takes two names or more, as in --players Ada,Bo.")
    return names


def rules_from(preset: str | None, options: Iterable[str]) -> Flags:
    rules: Flags = {} if preset is None else {"preset": preset}
    for option in options:
        name, equals, text = (part.strip() for part in option.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise click.UsageError(f"--option takes NAME=VALUE, not {option!r}.")
        if name in rules:
            raise click.UsageError(f"The option {name!r} is given twice.")
        if text.lower() in ("true", "false"):
            rules[name] = text.lower() == "true"
        else:
            rules[name] = _json_value(text, "--option") if text.startswith("[") else text
    return rules


def _json_value(text: str, name: str) -> object:
    from rummikub.wire import json_text
    from rummikub.wire.errors import CallError

    try:
        return json_text.loads(text.encode(errors="surrogatepass"))
    except CallError as error:
        raise click.BadParameter(error.detail, param_hint=name) from None
