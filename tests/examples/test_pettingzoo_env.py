import runpy

import pytest
from pettingzoo import test as conformance

from rummikub import InvalidRequestError, Rules, Tile
from tests.docs import pages

RummikubEnv = runpy.run_path(pages.ROOT / "examples/pettingzoo_env.py")["RummikubEnv"]


@pytest.mark.parametrize(
    "options",
    [{}, {"players": 3, "alternatives": 2, "rules": Rules("sabra-1978", play_after_draw=True)}],
)
def test_it_keeps_pettingzoos_api(options):
    conformance.api_test(RummikubEnv(**options), num_cycles=200)


def test_a_seed_decides_the_game():
    conformance.seed_test(RummikubEnv, num_cycles=30)
    env, deals = RummikubEnv(), []
    for seed in (1, None, 2, 1, None):
        env.reset(seed)
        deals.append(env.render())
    assert deals[:2] == deals[3:] and len(set(deals)) == 3


def test_an_action_lays_the_tiles_of_its_row_and_the_winner_is_rewarded():
    env, size, rewards, chosen = RummikubEnv(alternatives=3), len(Tile), {}, set()
    env.reset(seed=0)
    for agent in env.agent_iter():
        seen, reward, terminated, _, _ = env.last()
        rack, table, *plays = seen["observation"][: 6 * size].reshape(-1, size)
        if terminated:
            rewards[bool(rack.any())] = reward
            env.step(None)
            continue
        action = seen["action_mask"].sum() - 1
        chosen.add(action)
        assert [play.any() for play in plays] == list(seen["action_mask"][1:])
        env.step(action)
        rack_after, table_after = env.observe(agent)["observation"][: 2 * size].reshape(-1, size)
        if action:
            assert all(rack - rack_after == plays[action - 1])
            assert all(table_after - table == plays[action - 1])
        else:
            assert all(table_after == table) and rack_after.sum() >= rack.sum()
    assert chosen == {0, 1, 2, 3, 4}
    assert rewards[False] == -rewards[True] > 0


def test_only_drawing_ends_in_passes():
    env = RummikubEnv(alternatives=1, rules=Rules(rack_size=30, copies=2))
    for _ in env.agent_iter(100):
        env.step(None if env.last(observe=False)[2] else 0)
    assert not env.agents


def test_a_waiting_seat_sees_no_play_of_anothers():
    env = RummikubEnv(rules=Rules(rack_size=30))
    env.reset(seed=0)
    [waiting] = set(env.agents) - {env.agent_selection}
    assert env.observe(env.agent_selection)["action_mask"].sum() > 1
    assert not env.observe(waiting)["observation"][2 * len(Tile) : -6].any()


def test_it_refuses_what_it_cannot_play():
    for action in (-1, 22, None):
        with pytest.raises(ValueError, match="the action must be from 0 to"):
            RummikubEnv().step(action)
    for options in ({"rules": "american"}, {"alternatives": 51}, {"players": 1}):
        with pytest.raises(InvalidRequestError):
            RummikubEnv(**options)
