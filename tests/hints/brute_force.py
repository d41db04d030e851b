"""The best play by trying every table on the validator. It shares nothing with the solver."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from rummikub.engine.contract.enums import MeldKind, Take
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.moves import Declare, Play, Position
from rummikub.engine.rules.values.tiles import JOKER, bag_of, holds, remove, tile_of, tiles_in
from rummikub.engine.rules.variants import judge, variant_of


@cache
def _faces(one_high):
    """Every meld without jokers: its kind, its tiles in order, and the set of them."""
    end = 14 if one_high else 13
    runs = [
        (MeldKind.RUN, [tile_of(color, place) for place in range(first, last + 1)])
        for color, first in product(range(4), range(1, end))
        for last in range(first + 2, end + 1)
    ]
    groups = [
        (MeldKind.GROUP, [tile_of(color, number) for color in colors])
        for number, size in product(range(1, 14), (3, 4))
        for colors in combinations(range(4), size)
    ]
    return [(kind, tuple(faces), set(faces)) for kind, faces in runs + groups]


@cache
def _ways_to_lay(kind, faces, most_jokers):
    """The faces with up to so many of them as jokers, each way as its bag and its tiles."""
    ways = (
        [JOKER if place in places else face for place, face in enumerate(faces)]
        for count in range(min(most_jokers, len(faces) - 1) + 1)
        for places in combinations(range(len(faces)), count)
    )
    return [(bag_of(laid), sorted(laid) if kind == MeldKind.GROUP else laid) for laid in ways]


def melds_from(rules, tiles, longest=14):
    held, bag = set(tiles), bag_of(tiles)
    jokers = min(tiles.count(JOKER), rules.max_jokers_per_meld)
    melds = (
        read_meld(rules, laid, kind)
        for kind, faces, different in _faces(rules.one_high)
        if len(faces) <= longest and len(different - held) <= jokers
        for needed, laid in _ways_to_lay(kind, faces, jokers)
        if holds(bag, needed)
    )
    return list(dict.fromkeys(melds))


def layouts(rules, tiles):
    """A function from some of the tiles, as a bag, to every table that they make."""
    by_lowest = {}
    for meld in melds_from(rules, tiles):
        by_lowest.setdefault(min(meld.tiles), []).append(meld)

    @cache
    def tables(bag):
        if not bag:
            return [()]
        return [
            (meld, *rest)
            for meld in by_lowest.get(tiles_in(bag)[0], ())
            if holds(bag, meld.bag)
            for rest in tables(bag - meld.bag)
        ]

    return tables


def subsets(tiles):
    counts = Counter(tiles)
    for taken in product(*(range(count + 1) for count in counts.values())):
        yield tuple(Counter(dict(zip(counts, taken, strict=True))).elements())


def legal_plays(rules, position, hand, take, order):
    """The tiles played and the move, once for each set of tiles, by falling `order`."""
    before = [tile for meld in position.table for tile in meld.tiles]
    tables = layouts(rules, [*before, *hand])
    discards = variant_of(rules).discards
    for played in sorted(subsets(hand), key=order, reverse=True):
        left = remove(hand, played)
        for table in tables(bag_of([*before, *played])):
            move = Play(table, take, left[0] if discards and left else None)
            if judge(rules, position, move).legal:
                yield played, move
                break


def most(rules, position, weight, hand=None, take=None):
    def total(played):
        return sum(map(weight, played))

    plays = legal_plays(rules, position, hand or position.rack, take, total)
    return next((total(played) for played, _ in plays), 0)


def greatest_fall(rules, position, weight):
    """Of the tiles played and the discard together."""

    def fall(played):
        return sum(map(weight, played)) + max(map(weight, remove(position.rack, played)), default=0)

    return fall(next(legal_plays(rules, position, position.rack, None, fall))[0])


def can_win(rules, position):
    takes = {Take.DISCARD: position.top_discard, Take.TRUMP: position.trump}
    hands = {take: (*position.rack, tile) for take, tile in takes.items() if tile}
    for take, hand in ({None: position.rack} if position.drawn else hands).items():
        if most(rules, position, lambda tile: 1, hand, take) == len(hand) - 1 and (
            len(hand) > 1 or judge(rules, position, Play((), take, hand[0])).legal
        ):
            return True
        if variant_of(rules).has_closed_hands and any(
            judge(rules, position, Declare(take, tile)).legal for tile in hand
        ):
            return True
    return False


def small_position(dice, rules, melds=3, rack=6, size=17, jokers_a_meld=(0, 0, 1, 1, 1, 1, 2)):
    """A table and a rack from a few neighbouring numbers, so that they have much to do together."""
    first, width = dice.choice((1, 1, 5, 8, 9, 10, 11)), dice.choice((3, 4, 5, 7))
    places = range(first, min(first + width, 15 if rules.one_high else 14))
    colors = dice.sample(range(4), dice.choice((1, 2, 3, 4, 4)))
    box = [tile_of(color, place) for color in colors for place in places] * rules.copies
    box += [JOKER] * rules.jokers
    table = []
    for _ in range(dice.randint(0, melds) or 1):
        jokers = dice.choice(jokers_a_meld)
        choices = melds_from(rules, _with_jokers(box, jokers), longest=4)
        choices = [meld for meld in choices if meld.jokers == jokers]
        if choices:
            meld = dice.choice(choices)
            box = list(remove(box, meld.tiles))
            if dice.random() < 0.2 and not rules.for_melds.ordered_runs:  # several readings
                meld = read_meld(rules, dice.sample(meld.tiles, len(meld.tiles)))
            table.append(meld)
    tiles = dice.sample(box, min(len(box), dice.randint(2, rack)))
    # Jokers multiply the tables to try, so the more there are, the fewer other tiles.
    while True:
        every = [*tiles, *(tile for meld in table for tile in meld.tiles)]
        if len(every) + 2 * every.count(JOKER) <= size or len(table) < 2:
            break
        table.pop()
    return Position(tuple(table), tuple(tiles), dice.random() < 0.65)


def _with_jokers(box, jokers):
    return [tile for tile in box if tile != JOKER] + [JOKER] * min(jokers, box.count(JOKER))
