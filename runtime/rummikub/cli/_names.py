"""The engine's errors about one game, with the players' names in place of their seats."""

import re
from collections.abc import Sequence

from rummikub._models.errors import RummikubError

_SEAT = re.compile(r"\b(players|scores|playerIds)\[(\d+)\](?:\.(\w+))?")
_THINGS = {"scores": "score", "playerIds": "name", "penalty": "points left", "rack": "rack"}


def seat_in(error: RummikubError) -> int | None:
    found = _SEAT.search(error.field or "")
    return int(found[2]) if found else None


def in_names(error: RummikubError, names: Sequence[str]) -> str:
    detail = error.detail.removeprefix(f"{error.field}: ")
    found = _SEAT.search(error.field or "")
    if not found:
        return f"the game {detail}"
    detail = _SEAT.sub(lambda other: _name(other, names), detail)
    thing = _THINGS.get(found[3] or found[1])
    return (
        f"{_name(found, names)}'s {thing}: {detail}" if thing else f"{_name(found, names)} {detail}"
    )


def _name(found: re.Match[str], names: Sequence[str]) -> str:
    """A detail may quote the user's own text, which can look like a seat that there is not."""
    return names[int(found[2])] if int(found[2]) < len(names) else found[0]
