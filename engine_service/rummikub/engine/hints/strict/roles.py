"""The roles that a joker can take: in a run as R6, say, or in a group of 6s."""

from typing import TypeAlias

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.values.tiles import (
    COLORS,
    HIGHEST,
    NUMBER_TILES,
    Tile,
    number_of,
    tile_of,
)

# A kind of meld, and the joker's face in a run or its number in a group.
Role: TypeAlias = tuple[int, int]

RUN, GROUP = MeldKind.RUN.value, MeldKind.GROUP.value
ALL_ROLES: tuple[Role, ...] = (
    *[(RUN, face) for face in NUMBER_TILES],
    *[(GROUP, number) for number in range(1, HIGHEST + 1)],
)


def role_of(kind: int, face: Tile) -> Role:
    return (RUN, face) if kind == RUN else (GROUP, number_of(face))


def faces_of(role: Role) -> list[Tile]:
    kind, where = role
    return [where] if kind == RUN else [tile_of(color, where) for color in COLORS]
