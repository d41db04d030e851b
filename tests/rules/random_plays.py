"""Small random plays from a corner of the box, so that jokers and twins meet often."""

from collections import Counter

from rummikub.engine.contract.enums import JokerMelds, JokerReuse, OpeningTurn
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import JOKER, bag_of, holds, tile_of, tiles_in
from tests.rules.house_rules import OF_PLAYS, as_options, mixed
from tests.rules.notation import edition
from tests.rules.oracle import every_meld

OPENINGS_OF_ALL_GAMES = (OpeningTurn.NEW_MELDS_ONLY, OpeningTurn.THEN_TABLE)


def random_rules(dice, house_rules=None):
    """`house_rules` is the name of one, to be played alone, or "mixed"."""
    options = {"jokers": dice.choice((2, 2, 3)), "opening_points": dice.choice((0, 30, 33, 36))}
    if house_rules:
        chosen = mixed(dice, OF_PLAYS) if house_rules == "mixed" else OF_PLAYS[house_rules]
        return edition(one_high=dice.random() < 0.2, **options | as_options(chosen))
    if dice.random() < 0.25:
        return edition("american", opening_turn=dice.choice(OPENINGS_OF_ALL_GAMES), **options)
    return edition(
        opening_turn=dice.choice(list(OpeningTurn)),
        joker_melds=dice.choice(list(JokerMelds)),
        joker_reuse=dice.choice(list(JokerReuse)),
        one_high=dice.random() < 0.2,
        **options,
    )


def random_play(dice, rules):
    """A position, and a table after of valid melds with at least one more tile."""
    while True:
        colors = dice.sample(range(4), dice.choice((1, 3, 3, 4)))
        places = range(8, 15) if len(colors) == 1 else range(10, 13)
        box = [tile_of(color, place) for color in colors for place in places] * 2
        size = dice.randint(6, 11)
        jokers = dice.randint(1, rules.jokers)
        tiles = dice.sample(box, size - jokers) + [JOKER] * jokers
        melds = every_meld(rules, tiles)
        after = _cover(dice, melds, bag_of(tiles))
        if not after:
            continue
        before, rack = [], Counter(tiles)
        for meld in dice.sample(melds, len(melds)) + after:
            fits = not Counter(meld.tiles) - rack and len(meld.tiles) < rack.total()
            if fits and (not before or dice.random() < 0.1):
                before.append(meld)
                rack -= Counter(meld.tiles)
        table, after = ([_written(dice, rules, m) for m in melds] for melds in (before, after))
        return Position(tuple(table), tuple(rack.elements()), dice.random() < 0.6), tuple(after)


def _cover(dice, melds, left):
    """Some of the melds, chosen at random, that use up a bag. None if there are none."""
    if not left:
        return []
    lowest = tiles_in(left)[0]
    fitting = [meld for meld in melds if lowest in meld.tiles and holds(left, meld.bag)]
    for meld in dice.sample(fitting, len(fitting)):
        if (rest := _cover(dice, melds, left - meld.bag)) is not None:
            return [meld, *rest]
    return None


def _written(dice, rules, meld):
    jumbled = read_meld(rules, dice.sample(meld.tiles, len(meld.tiles)))
    return jumbled if jumbled.readings and dice.random() < 0.5 else meld
