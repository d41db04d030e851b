"""The manual's tables of options and of limits."""

from typing import Any

from rummikub.wire.comments import comment
from rummikub.wire.constraints import constraints_of, field_named, games_in_words
from rummikub.wire.limits import MAX_BODY_BYTES, MAX_NESTING
from tools.generate.contract import OPTIONS, python_type, values_of
from tools.generate.files import write_table


def generate() -> None:
    _, *overrides = OPTIONS
    head = ("option", "meaning", "values", "default", "games")
    write_table("docs/rules.md", "options", head, *map(_option, overrides))
    write_table("docs/api.md", "limits", ("what", "at most"), *_limits())


def _option(option: Any) -> tuple[str, ...]:
    default = constraints_of(option).default
    return (
        f"`{option.json_name}`",
        comment(option.full_name).removesuffix("."),
        _values(option),
        f"`{default}`" if option.enum_type else default,
        games_in_words(option) or "all",
    )


def _values(option: Any) -> str:
    constraints = constraints_of(option)
    if option.is_repeated:
        return f"up to {constraints.max_items:,} rows"
    if option.enum_type:
        return ", ".join(f"`{value.name}`" for value in values_of(option.enum_type))
    if python_type(option) == "bool":
        return "true, false"
    return f"{constraints.min:,} to {constraints.max:,}"


def _limits() -> list[tuple[str, str]]:
    def most(field: str, bound: str = "max_items") -> str:
        return f"{getattr(constraints_of(field_named(field)), bound):,}"

    def time_limit(request: str) -> str:
        field = f"{request}.time_limit_ms"
        unless_given = int(constraints_of(field_named(field)).default)
        return f"{most(field, 'max')}; {unless_given:,} by default"

    return [
        ("a body or a gRPC message", f"{MAX_BODY_BYTES >> 20} MiB, nested {MAX_NESTING} deep"),
        ("a rack or a meld", f"{most('Meld.tiles')} tiles"),
        ("a table", f"{most('Position.table')} melds, {most('Position.table', 'max_tiles')} tiles"),
        ("a batch", f"{most('ValidateBatchRequest.requests')} requests"),
        ("a replay or a review", f"{most('ReplayGameRequest.moves')} moves"),
        ("a game", f"{most('Game.move_number', 'max')} moves"),
        ("a match", f"{most('ScoreMatchRequest.games')} games"),
        ("the players of a match", most("ScoreMatchResponse.totals")),
        ("a seed", f"{most('Deal.seed', 'max_bytes')} bytes"),
        ("a language tag", f"{most('ValidateMoveRequest.language', 'max_length')} characters"),
        ("`alternatives` of a hint", most("SuggestMoveRequest.alternatives", "max")),
        ("violations in a verdict", most("Verdict.violations")),
        ("`timeLimitMs` of a hint", time_limit("SuggestMoveRequest")),
        ("`timeLimitMs` of a review", time_limit("ReviewGameRequest")),
        ("`timeLimitMs` of a match's bots", time_limit("AdvanceMatchRequest")),
    ]
