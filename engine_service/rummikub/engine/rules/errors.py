"""Requests that cannot be judged. An illegal move is not one: it gets violations."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from rummikub.engine.contract.enums import ErrorCode, GameType
from rummikub.engine.contract.field import Field


class RequestError(Exception):
    """`field` is a path as the JSON spells it; `detail` says what is wrong without repeating it."""

    def __init__(self, code: ErrorCode, field: str, detail: str) -> None:
        super().__init__(code, field, detail)
        self.code, self.field, self.detail = code, field, detail

    def under(self, parent: str) -> "RequestError":
        dot = "." if parent and self.field[:1] not in ("", "[") else ""
        return RequestError(self.code, f"{parent}{dot}{self.field}", self.detail)


class within:
    """Makes the path of any error raised inside start with `parent`.

    It is a class because most requests enter several, and `contextmanager` costs a microsecond.
    """

    def __init__(self, parent: str) -> None:
        self._parent = parent

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, RequestError):
            raise error.under(self._parent) from None


def missing(field: Field[Any]) -> RequestError:
    return RequestError(ErrorCode.MISSING_FIELD, field.json_name, "is required")


def wrong_game(
    path: str, owners: Iterable[GameType], game: GameType, value: Enum | None = None
) -> RequestError:
    """The error for what only other games have: the field, or just its `value`."""
    titles = " and ".join(owner.name.title() for owner in owners)
    detail = f"belongs to {titles}, and this game is {game.name.title()}"
    return RequestError(ErrorCode.WRONG_GAME, path, f"{value.name} {detail}" if value else detail)


def not_in_game(field: Field[Any], game: GameType, parent: str = "") -> RequestError:
    """The error for a field that only other games have."""
    return wrong_game(field.json_name, field.games, game).under(parent)


def check_game_has(field: Field[Any], game: GameType, parent: str = "") -> None:
    if game not in field.games:
        raise not_in_game(field, game, parent)


def check_range(path: str, value: int, lowest: int, highest: int) -> int:
    if not lowest <= value <= highest:
        detail = f"must be from {lowest:,} to {highest:,}, not {value:,}"
        raise RequestError(ErrorCode.OUT_OF_RANGE, path, detail)
    return value


def check_number(field: Field[Any], value: int) -> int:
    return check_range(field.json_name, value, field.min, field.max)


def check_numbers(field: Field[Any], values: Iterable[int]) -> None:
    for index, value in enumerate(values):
        check_range(f"{field.json_name}[{index}]", value, field.min, field.max)


def check_limit(path: str, size: int, limit: int, things: str) -> None:
    if size > limit:
        detail = f"has {size:,} {things}; the limit is {limit:,}"
        raise RequestError(ErrorCode.LIMIT_EXCEEDED, path, detail)


def check_items(field: Field[Any], count: int, things: str) -> None:
    check_limit(field.json_name, count, field.max_items, things)
