import random
from collections import Counter
from itertools import permutations

import pytest

from rummikub.engine.contract.enums import OpeningTurn
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.moves import Play
from rummikub.engine.rules.values.tiles import JOKER, color_of, number_of, tile_of
from rummikub.engine.rules.variants import judge, variant_of
from rummikub.engine.rules.variants.positions import check_position
from tests.rules import oracle
from tests.rules.house_rules import OF_PLAYS
from tests.rules.random_plays import random_play, random_rules

SPARE = tile_of(0, 4)


def plays(seed, count, house_rules=(None, "mixed")):
    dice = random.Random(seed)
    for _ in range(count):
        rules = random_rules(dice, dice.choice(house_rules))
        yield dice, rules, *random_play(dice, rules)


def verdict_on(rules, position, after):
    if not variant_of(rules).discards:
        return judge(rules, position, Play(after))
    drawn = position._replace(rack=(*position.rack, SPARE), drawn=True)
    return judge(rules, drawn, Play(after, discard=SPARE))


def compared_with_the_oracle(seeds, house_rules):
    """The codes that came up."""
    seen = Counter()
    for _, rules, position, after in plays(seeds.stop, len(seeds), [house_rules]):
        verdict = verdict_on(rules, position, after)
        expected = oracle.is_legal(rules, position.table, after, position.opened)
        assert verdict.legal == expected, (rules, position, after)
        if not position.opened and rules.opening_turn != OpeningTurn.NEW_MELDS_ONLY:
            value = oracle.opening_value(rules, position.table, after)
            assert verdict.opening_value == value, (rules, position, after)
        seen.update([violation.code.name for violation in verdict.violations] or ["legal"])
    return set(seen)


@pytest.mark.parametrize("name", OF_PLAYS)
def test_each_house_rule_agrees_with_its_literal_reading(name, this_round):
    assert compared_with_the_oracle(this_round.seeds(60, 400), name) > {"legal"}


def test_mixed_house_rules_agree_with_their_literal_reading(this_round):
    seen = compared_with_the_oracle(this_round.seeds(500, 5_000), "mixed")
    assert seen > {"legal", "JOKER_IN_OPENING", "JOKER_NOT_REPLACED", "JOKER_MISUSED"}


def test_the_engine_agrees_with_the_rules_taken_literally(this_round):
    assert compared_with_the_oracle(this_round.seeds(600, 10_000), None) == {
        "legal",
        "OPENING_TOO_LOW",
        "TABLE_USED_BEFORE_OPENING",
        "JOKER_NOT_REPLACED",
        "JOKER_MELD_BROKEN",
        "JOKER_MISUSED",
        "TABLE_REARRANGED",
    }


def test_the_order_of_melds_never_changes_a_verdict():
    for dice, rules, position, after in plays(1, 300):
        table = tuple(dice.sample(position.table, len(position.table)))
        one = verdict_on(rules, position, after)
        other = verdict_on(rules, position._replace(table=table), after[::-1])
        assert (one.legal, one.played) == (other.legal, other.played)
        assert not one.legal or one.opening_value == other.opening_value


def test_swapping_colours_never_changes_a_verdict():
    for dice, rules, position, after in plays(2, 300):
        colors = dice.choice(list(permutations(range(4))))

        def swap(tiles, colors=colors):
            return [t if t == JOKER else tile_of(colors[color_of(t)], number_of(t)) for t in tiles]

        table, swapped_after = (
            tuple(read_meld(rules, swap(meld.tiles), meld.kind) for meld in melds)
            for melds in (position.table, after)
        )
        swapped = position._replace(table=table, rack=tuple(swap(position.rack)))
        one, other = verdict_on(rules, position, after), verdict_on(rules, swapped, swapped_after)
        assert (one.legal, one.opening_value) == (other.legal, other.opening_value)


def test_a_returned_table_is_the_reading_that_made_the_move_legal():
    legal = 0
    for _, rules, position, after in plays(3, 300):
        verdict = verdict_on(rules, position, after)
        if verdict.legal:
            legal += 1
            check_position(rules, verdict.position)
            again = verdict_on(rules, position, verdict.position.table)
            assert again.position == verdict.position
            for sent, reading in zip(after, verdict.readings, strict=True):
                assert tuple(sent.tiles[index] for index in reading.order) == reading.tiles
    assert legal > 50
