"""Views and games for the bots that play Sabra to win."""

import random

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract.enums import Goal, MoveReason
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.game.views import PlayerView, View, view_of
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.rules.variants import judge
from testkit.players import PLAYERS
from tests.rules.house_rules import as_options, mixed
from tests.rules.notation import edition, position

STANDARD = edition()
NO_PLAY = (MoveReason.NOTHING_TO_PLAY, MoveReason.WAITS_TO_OPEN, MoveReason.HOLDS_BACK)


def legal_hint(level, view):
    hint = choose_move(view, Goal.MOST_TILES, level)
    assert judge(view.rules, view.position, hint.move).legal
    return hint


def seen(table, rack, *racks, rules=STANDARD, opened=True, pool_size=50, **more):
    """Seat 0's view, where the others have opened and hold so many tiles."""
    mine = position(rules, table, rack, opened, pool_size=pool_size)
    players = (PlayerView(len(mine.rack), opened), *(PlayerView(size, True) for size in racks))
    return View(rules, mine, 0, players, **more)


def turns_of(level, rules, seed, names):
    """Each view of this level's in one game, with its hint."""
    game = deal_tiles(Deal(rules, len(names), seed))
    while not game.result:
        view = view_of(game, game.current_seat)
        if names[view.seat] == level.name:
            hint = legal_hint(level, view)
            yield view, hint
            game = apply(game, hint.move).game
        else:
            game = apply(game, PLAYERS[names[view.seat]](view)).game
        assert game.move_number < 500


def check_reason(view, hint):
    best, opened = suggest(view.rules, view.position), view.position.opened
    assert hint.goes_out == best.goes_out == (hint.reason == MoveReason.GOES_OUT)
    assert (hint.reason == MoveReason.NOTHING_TO_PLAY) == (not best.played)
    assert (hint.reason in NO_PLAY) == (not hint.played)
    assert hint.optimal == (best.goes_out or not best.played)
    assert hint.reason not in (
        (MoveReason.WAITS_TO_OPEN, MoveReason.OPENS)
        if opened
        else (MoveReason.HOLDS_BACK, MoveReason.STALLS, MoveReason.MAKES_PROGRESS)
    )


def mixed_table(level, seed, rack_sizes):
    """Random rules, and who plays under them: this level, and one to three others."""
    dice = random.Random(seed)
    box = {"copies": dice.choice((1, 2, 2)), "rack_size": dice.choice(rack_sizes)}
    scoring = {
        "opening_points": dice.choice((0, 30, 60)),
        "unopened_penalty": dice.choice((0, 500)),
    }
    rules = edition(**as_options(mixed(dice)), **box, **scoring)
    others = dice.choices([level.name, "BEST", "hoarder", "stubborn"], k=dice.randint(1, 3))
    return rules, [level.name, *others]
