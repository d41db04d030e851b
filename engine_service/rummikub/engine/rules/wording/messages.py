"""A violation's message: its sentence, with the blanks filled in from its fields."""

from collections.abc import Callable, Sequence
from functools import reduce

from rummikub.engine.contract.enums import OpeningJokers, OpeningTurn, ViolationCode
from rummikub.engine.rules.values.tiles import HIGH_ONE, NAMES, Tile, color_of, notation, number_of
from rummikub.engine.rules.values.violations import Violation
from rummikub.engine.rules.wording.languages import ENGLISH, Language
from rummikub.engine.rules.wording.sentences import sentence


def message(fault: Violation, language: Language = ENGLISH) -> str:
    said = sentence(fault, language) % _Blanks(fault, language)
    if not fault.opening:
        return said
    # Translators: `fault` is any other whole message, and `opening` is one meld or several.
    context = language.gettext("no opening leaves this play legal: after %(opening)s, %(fault)s")
    return context % {"opening": ", ".join(map(str, fault.opening.melds)), "fault": said}


class _Blanks:
    """What `%` puts into a sentence. Only those that the sentence has are worked out."""

    def __init__(self, fault: Violation, language: Language) -> None:
        self._fault, self._language = fault, language

    def __getitem__(self, name: str) -> object:
        return _BLANKS[name](self._fault, self._language)


def _meld_tiles(fault: Violation) -> tuple[Tile, ...]:
    return fault.meld.tiles if fault.meld else ()


def _shown(tiles: Sequence[Tile]) -> str:
    """Tiles in notation, cut short past the length of any real meld."""
    return notation(tiles[:HIGH_ONE]) + (" ..." if len(tiles) > HIGH_ONE else "")


def _listed(tiles: Sequence[Tile], conjunction: str) -> str:
    if not 1 < len(tiles) <= HIGH_ONE:
        return _shown(tiles)
    return _joined([", ".join(NAMES[tile] for tile in tiles[:-1]), NAMES[tiles[-1]]], conjunction)


def _joined(parts: list[str], conjunction: str) -> str:
    return reduce(lambda first, last: conjunction % {"first": first, "last": last}, parts)


def _and(language: Language) -> str:
    # Translators: ends a list, as in "R4, R5 and R6" or "red twice and blue twice".
    return language.gettext("%(first)s and %(last)s")


def _or(language: Language) -> str:
    # Translators: ends a list of tiles, as in "K5, B5 or O5".
    return language.gettext("%(first)s or %(last)s")


def _repeats(fault: Violation, language: Language) -> str:
    repeat = _color_repeat if fault.code == ViolationCode.GROUP_REPEATS_COLOR else _number_repeat
    repeats = [repeat(tile, _meld_tiles(fault).count(tile), language) for tile in fault.tiles]
    return _joined(repeats, _and(language))


def _color_repeat(tile: Tile, times: int, language: Language) -> str:
    gettext = language.gettext
    colors = gettext("black"), gettext("blue"), gettext("orange"), gettext("red")
    if times == 2:
        phrase = gettext("%(color)s twice")
    else:
        phrase = language.ngettext("%(color)s %(times)d time", "%(color)s %(times)d times", times)
    return phrase % {"color": colors[color_of(tile)], "times": times}


def _number_repeat(tile: Tile, times: int, language: Language) -> str:
    if times == 2:
        phrase = language.gettext("%(number)d twice")
    else:
        phrase = language.ngettext("%(number)d %(times)d time", "%(number)d %(times)d times", times)
    return phrase % {"number": number_of(tile), "times": times}


def _reasons(fault: Violation, language: Language) -> str:
    """Why an opening is worth less than its player may think."""
    options, reasons = fault.options or {}, []
    if options.get("opening_turn") == OpeningTurn.NEW_MELDS_AND_TABLE:
        reasons.append(language.gettext("only final melds that are all from the rack count"))
    if options.get("single_meld_opening"):
        reasons.append(language.gettext("only its best meld counts"))
    if options.get("opening_jokers") in (OpeningJokers.IGNORE, OpeningJokers.FORBID):
        reasons.append(language.gettext("a meld with a joker counts for nothing"))
    # Translators: joins two whole clauses, the reasons for which an opening is low.
    return _joined(reasons, language.gettext("%(first)s, and %(last)s"))


_BLANKS: dict[str, Callable[[Violation, Language], object]] = {
    "meld": lambda fault, _: _shown(_meld_tiles(fault)),
    "hand": lambda fault, _: _shown(fault.tiles),
    "tile": lambda fault, _: NAMES[fault.tiles[0]],
    "tiles": lambda fault, language: _listed(fault.tiles, _and(language)),
    "choices": lambda fault, language: _listed(fault.tiles, _or(language)),
    "required": lambda fault, _: fault.required,
    "actual": lambda fault, _: fault.actual,
    "repeats": _repeats,
    "reasons": _reasons,
}
