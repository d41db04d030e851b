"""The tiles that it takes to free a joker, and where they may come from."""

from collections.abc import Iterable

from rummikub.engine.contract.enums import JokerMelds, MeldKind
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import SHORTEST, Reading, missing_colors
from rummikub.engine.rules.values.tiles import Bag, bag_of, without


def replacements(old: Reading, freed: Iterable[int], both_colors: bool) -> Bag:
    """The tiles that free the jokers at some places of a meld.

    For the joker of K6 R6 J as B6 that is B6, and with `both_colors` O6 too.
    """
    tiles = [old.faces[place] for place in freed]
    if tiles and both_colors and lacks_a_color(old):
        tiles += missing_colors(old.faces)
    return bag_of(tiles)


def lacks_a_color(meld: Reading) -> bool:
    return meld.kind == MeldKind.GROUP and len(meld.tiles) == SHORTEST


def from_rack(rules: Rules, needed: Bag, on_table: Bag) -> Bag:
    """The replacements that must be played. Where the table's tiles may serve, they do first."""
    return without(needed, on_table) if rules.joker_melds == JokerMelds.ANY_REPLACEMENT else needed
