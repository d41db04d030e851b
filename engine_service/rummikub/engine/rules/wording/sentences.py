"""The sentence that words each violation, with its blanks still open.

Each is whole, so that a language can order and inflect it as it must. After changing one, run
`make catalogues`.
"""

from collections.abc import Callable
from typing import Any

from rummikub.engine.contract.enums import (
    GameType,
    JokerMelds,
    JokerReuse,
    MeldKind,
    ViolationCause,
)
from rummikub.engine.contract.enums import ViolationCode as Code
from rummikub.engine.rules.values.melds import LONGEST_GROUP
from rummikub.engine.rules.values.violations import Violation
from rummikub.engine.rules.wording.languages import Language


def sentence(fault: Violation, language: Language) -> str:
    way = _SENTENCES[fault.code]
    return language.gettext(way) if isinstance(way, str) else way(fault, language)


def N_(english: str) -> str:
    """gettext's mark for a text that is translated later."""
    return english


def _option(fault: Violation, name: str) -> Any:
    return fault.options and fault.options.get(name)


def _too_short(fault: Violation, language: Language) -> str:
    if not fault.actual:
        return language.gettext("an empty meld has 0 tiles; a meld needs at least %(required)d")
    return language.ngettext(
        "%(meld)s has %(actual)d tile; a meld needs at least %(required)d",
        "%(meld)s has %(actual)d tiles; a meld needs at least %(required)d",
        fault.actual,
    )


def _mixed(fault: Violation, language: Language) -> str:
    return language.ngettext(
        "%(meld)s is neither one colour nor one number: %(tiles)s does not fit",
        "%(meld)s is neither one colour nor one number: %(tiles)s do not fit",
        len(fault.tiles),
    )


def _wrong_kind(fault: Violation, language: Language) -> str:
    if fault.meld and fault.meld.kind == MeldKind.RUN:
        return language.gettext("%(meld)s was sent as a run, which must be of one colour")
    return language.gettext("%(meld)s was sent as a group, which must be of one number")


def _too_long(fault: Violation, language: Language) -> str:
    if fault.required == LONGEST_GROUP:
        return language.ngettext(
            "%(meld)s has %(actual)d tile; a group has at most %(required)d",
            "%(meld)s has %(actual)d tiles; a group has at most %(required)d",
            fault.actual or 0,
        )
    return language.ngettext(
        "%(meld)s has %(actual)d tile; a run has at most %(required)d",
        "%(meld)s has %(actual)d tiles; a run has at most %(required)d",
        fault.actual or 0,
    )


def _past_end(fault: Violation, language: Language) -> str:
    if _option(fault, "one_high"):
        return language.gettext(
            "%(meld)s goes past the end: a run starts no lower than 1, "
            "and nothing follows a 1 after 13"
        )
    return language.gettext(
        "%(meld)s goes past the end: a run starts no lower than 1, and nothing follows 13"
    )


def _gap(fault: Violation, language: Language) -> str:
    if not fault.actual:
        # Translators: the number is that of the missing tiles.
        return language.ngettext(
            "%(meld)s is missing %(tiles)s", "%(meld)s is missing %(tiles)s", len(fault.tiles)
        )
    # Translators: the number is that of the jokers. At least two tiles are missing.
    return language.ngettext(
        "%(meld)s is missing %(tiles)s, with only %(actual)d joker to stand in",
        "%(meld)s is missing %(tiles)s, with only %(actual)d jokers to stand in",
        fault.actual,
    )


def _out_of_order(fault: Violation, language: Language) -> str:
    if _option(fault, "ascending_runs"):
        return language.gettext("%(meld)s must be written in ascending order")
    return language.gettext("%(meld)s must be written ascending or descending")


def _too_many_jokers(fault: Violation, language: Language) -> str:
    return language.ngettext(
        "%(meld)s has %(actual)d joker, and a meld may have %(required)d",
        "%(meld)s has %(actual)d jokers, and a meld may have %(required)d",
        fault.actual or 0,
    )


def _removed(fault: Violation, language: Language) -> str:
    return language.ngettext(
        "%(tiles)s must stay on the table", "%(tiles)s must stay on the table", len(fault.tiles)
    )


def _not_in_rack(fault: Violation, language: Language) -> str:
    used_up, discarded = fault.cause == ViolationCause.COPIES_USED_UP, fault.meld_index is None
    if discarded and used_up:
        return language.gettext("%(tile)s cannot be discarded: it was melded")
    if discarded:
        return language.gettext("%(tile)s cannot be discarded: the rack does not have it")
    if used_up:
        return language.ngettext(
            "the rack does not have another %(tiles)s",
            "the rack does not have another %(tiles)s",
            len(fault.tiles),
        )
    return language.ngettext(
        "the rack does not have %(tiles)s", "the rack does not have %(tiles)s", len(fault.tiles)
    )


def _too_low(fault: Violation, language: Language) -> str:
    if fault.options:
        # Translators: the number is that of the points needed. `reasons` are whole clauses.
        return language.ngettext(
            "the opening is worth %(actual)d of the %(required)d needed: %(reasons)s",
            "the opening is worth %(actual)d of the %(required)d needed: %(reasons)s",
            fault.required or 0,
        )
    # Translators: the number is that of the points needed.
    return language.ngettext(
        "the opening is worth %(actual)d of the %(required)d needed",
        "the opening is worth %(actual)d of the %(required)d needed",
        fault.required or 0,
    )


def _not_replaced(fault: Violation, language: Language) -> str:
    jokers = fault.meld.jokers if fault.meld else 0
    from_anywhere = _option(fault, "joker_melds") == JokerMelds.ANY_REPLACEMENT
    with_fourth = _option(fault, "both_colors")
    if from_anywhere and with_fourth:
        # Translators: the number is that of the meld's jokers.
        return language.ngettext(
            "the joker of %(meld)s stands for %(choices)s: to free it, both of them "
            "must come from the rack or the table, and replace no other joker",
            "a joker of %(meld)s stands for %(choices)s: to free it, that tile and the group's "
            "fourth colour must come from the rack or the table, and replace no other joker",
            jokers,
        )
    if from_anywhere:
        # Translators: the number is that of the meld's jokers.
        return language.ngettext(
            "the joker of %(meld)s stands for %(choices)s: to free it, that tile "
            "must come from the rack or the table, and replace no other joker",
            "a joker of %(meld)s stands for %(choices)s: to free it, that tile "
            "must come from the rack or the table, and replace no other joker",
            jokers,
        )
    if with_fourth:
        # Translators: the number is that of the meld's jokers.
        return language.ngettext(
            "the joker of %(meld)s stands for %(choices)s: to free it, "
            "play both of them from the rack",
            "a joker of %(meld)s stands for %(choices)s: to free it, "
            "play that tile and the group's fourth colour from the rack",
            jokers,
        )
    # Translators: the number is that of the meld's jokers.
    return language.ngettext(
        "the joker of %(meld)s stands for %(choices)s: to free it, play that tile from the rack",
        "a joker of %(meld)s stands for %(choices)s: to free it, play that tile from the rack",
        jokers,
    )


def _misused(fault: Violation, language: Language) -> str:
    reuse = _option(fault, "joker_reuse")
    if _option(fault, "preset"):
        # Translators: standard is the name of a preset, and stays as it is.
        return language.gettext(
            "the freed joker in %(meld)s must go into a new meld "
            "(the preset standard allows it anywhere)"
        )
    if reuse == JokerReuse.NEW_MELD:
        return language.gettext("the freed joker in %(meld)s must go into a new meld")
    if reuse == JokerReuse.TWO_RACK_TILES:
        return language.gettext(
            "the freed joker in %(meld)s must lie with two tiles from the rack, played for it alone"
        )
    return language.gettext(
        "the freed joker in %(meld)s must make a meld with two tiles from the rack, "
        "played for it alone"
    )


def _pool_empty(fault: Violation, language: Language) -> str:
    if fault.cause == ViolationCause.GAME_BLOCKED:
        return language.gettext("the pool is empty: the game is blocked")
    if _option(fault, "game"):
        return language.gettext("the pool is empty: take a tile that lies face up")
    return language.gettext("the pool is empty: play or pass")


def _no_pass(fault: Violation, language: Language) -> str:
    if _option(fault, "play_after_draw"):
        return language.gettext(
            "a player may pass only after drawing, or when the pool is empty: play or draw"
        )
    return language.gettext("a player may pass only when the pool is empty: play or draw")


def _no_timeout(fault: Violation, language: Language) -> str:
    if _option(fault, "timeout_clears_table"):
        return language.gettext(
            "a timeout with a table needs an invalid meld on it: put the table back, and send none"
        )
    # Translators: timeoutClearsTable is the name of an option, and stays as it is.
    return language.gettext(
        "a timeout with a table needs timeoutClearsTable: put the table back, and send none"
    )


def _already_drawn(fault: Violation, language: Language) -> str:
    if _option(fault, "play_after_draw"):
        return language.gettext("a turn has one draw, and this one has had it: play or pass")
    return language.gettext("a turn takes one tile, and this one has drawn it")


def _discard_not_available(fault: Violation, language: Language) -> str:
    if not fault.tiles:
        return language.gettext("there is no discard to take")
    return language.gettext(
        "the discard %(tile)s may be taken only after opening on an earlier turn"
    )


def _trump_not_available(fault: Violation, language: Language) -> str:
    if not fault.tiles:
        return language.gettext("there is no trump to take")
    if _option(fault, "game") == GameType.INTERNATIONAL:
        return language.gettext("the trump %(tile)s may be taken only for a closed hand")
    return language.gettext("the trump %(tile)s may be taken only by a play that wins")


def _discard_required(fault: Violation, language: Language) -> str:
    if fault.cause == ViolationCause.NO_TILE_LEFT:
        return language.gettext("a turn must end with a discard: keep one tile back")
    return language.gettext("a turn must end with a discard")


def _not_a_hand(fault: Violation, language: Language) -> str:
    if fault.actual is not None:
        # Translators: the number is `actual`. `required` is always 14.
        return language.ngettext(
            "a closed hand is %(required)d tiles, and this is %(actual)d tile",
            "a closed hand is %(required)d tiles, and this is %(actual)d tiles",
            fault.actual,
        )
    if fault.tiles:
        return language.gettext("%(hand)s fit none of the closed hands")
    return language.gettext("a player who has opened has no closed hand")


def _not_your_turn(fault: Violation, language: Language) -> str:
    if fault.cause == ViolationCause.SEAT_RESIGNED:
        return language.gettext("seat %(actual)d has resigned")
    return language.gettext("it is the turn of seat %(required)d, not of seat %(actual)d")


def _stale(fault: Violation, language: Language) -> str:
    gettext = language.gettext
    if fault.cause == ViolationCause.OTHER_MATCH:
        return gettext("the move was chosen in another match")
    if fault.cause == ViolationCause.OTHER_GAME:
        return gettext("the move was chosen in game %(actual)d, and this is game %(required)d")
    return gettext("the move was chosen at move %(actual)d, and the game is at %(required)d")


# For each code its one sentence, or the function that picks among several.
_SENTENCES: dict[Code, str | Callable[[Violation, Language], str]] = {
    Code.MELD_TOO_SHORT: _too_short,
    Code.MELD_ONLY_JOKERS: N_("%(meld)s is only jokers; a meld needs a number tile"),
    Code.MELD_MIXED: _mixed,
    Code.MELD_WRONG_KIND: _wrong_kind,
    Code.MELD_TOO_LONG: _too_long,
    # Translators: `repeats` is such as "red twice" or "4 twice and 5 twice".
    Code.GROUP_REPEATS_COLOR: N_("%(meld)s has %(repeats)s"),
    Code.RUN_REPEATS_NUMBER: N_("%(meld)s has %(repeats)s"),
    Code.RUN_PAST_END: _past_end,
    Code.RUN_HAS_GAP: _gap,
    Code.RUN_OUT_OF_ORDER: _out_of_order,
    Code.MELD_TOO_MANY_JOKERS: _too_many_jokers,
    Code.TABLE_TILE_REMOVED: _removed,
    Code.TILE_NOT_IN_RACK: _not_in_rack,
    Code.NOTHING_PLAYED: N_("a play must lay at least one tile from the rack"),
    Code.OPENING_TOO_LOW: _too_low,
    Code.TABLE_USED_BEFORE_OPENING: N_(
        "%(meld)s must stay as it is until the turn after the opening"
    ),
    Code.JOKER_IN_OPENING: N_(
        "a joker may not be played in the turn of the opening: put it back on the rack"
    ),
    Code.JOKER_NOT_REPLACED: _not_replaced,
    Code.JOKER_MELD_BROKEN: N_(
        "%(meld)s has a joker, so it must stay whole until the joker is replaced"
    ),
    Code.JOKER_MISUSED: _misused,
    Code.POOL_EMPTY: _pool_empty,
    Code.PASS_NOT_ALLOWED: _no_pass,
    Code.TIMEOUT_NOT_ALLOWED: _no_timeout,
    Code.DRAW_REQUIRED: N_("a turn starts with a tile: draw one, or take one that lies face up"),
    Code.ALREADY_DRAWN: _already_drawn,
    Code.DISCARD_NOT_AVAILABLE: _discard_not_available,
    Code.TRUMP_NOT_AVAILABLE: _trump_not_available,
    Code.TABLE_REARRANGED: N_(
        "%(meld)s must stay whole: add to it, or swap a joker for the tile it stands for"
    ),
    Code.DISCARD_REQUIRED: _discard_required,
    Code.NOT_A_CLOSED_HAND: _not_a_hand,
    Code.NOT_YOUR_TURN: _not_your_turn,
    Code.STALE_MOVE: _stale,
}
