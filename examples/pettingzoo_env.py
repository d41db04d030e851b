"""Sabra as a PettingZoo environment, for reinforcement learning. Run it to see a random game.

A table can be rearranged in too many ways to number them, so the solver lists the plays and an
agent picks one. Action 0 is the draw, or the pass where that is the rule. Action 1 is the biggest
play, and the others are its alternatives, best first. `action_mask` says which exist this turn.

`observation` is one vector of what the seat may know. A row of tiles has a count for each `Tile`.

    a row for the rack, and one for the table
    a row for each action from 1 on: the tiles that it lays
    for each player, from this seat on: the size of the rack, and 1 if they have opened
    the size of the pool, and 1 if this seat has drawn

The only reward is the game's score, at its end.
"""

import random
from collections import Counter
from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from rummikub import Client, Rules, Suggestion, Tile, View

DRAW = 0
TIME_LIMIT_MS = 10_000  # a search that is cut short would make a seed play differently
LARGEST_COUNT = np.iinfo(np.uint8).max

Observation = dict[str, np.ndarray]


def row(tiles: Iterable[Tile]) -> list[int]:
    counts = Counter(tiles)
    return [counts[tile] for tile in Tile]


class RummikubEnv(AECEnv[str, Observation, int]):
    metadata: ClassVar = {"name": "rummikub_v0", "render_modes": ["ansi"]}

    def __init__(
        self,
        players: int = 2,
        rules: Rules | str = "classic",
        alternatives: int = 20,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if alternatives < 1:
            raise ValueError(f"alternatives must be 1 or more, not {alternatives}")
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.render_mode = render_mode
        self._rules, self._alternatives = rules, alternatives
        self._most_plays = 1 + alternatives
        self._client, self._dice = Client(), random.Random()
        self.reset()  # the service refuses here what it cannot play
        seen = self.observe(self.agent_selection)
        self.action_spaces = {
            agent: spaces.Discrete(len(seen["action_mask"])) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST_COUNT, seen["observation"].shape, np.uint8),
                action_mask=spaces.Box(0, 1, seen["action_mask"].shape, np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice.seed(int(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        deal_seed = self._dice.randbytes(16).hex()
        self._game = self._client.deal_game(
            len(self.agents), seed=deal_seed, rules=self._rules
        ).game
        self._begin_turn()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action not in range(1 + len(self._plays)):
            raise ValueError(f"the action must be from 0 to {len(self._plays)} now, not {action}")
        if action == DRAW:
            # With every tile kept the hint is the draw or the pass, whichever the rules call for.
            view = self._view(self.agent_selection)
            move = self._client.suggest_move(view, keep=view.position.rack).move
        else:
            move = self._plays[action - 1].move
        self._game = self._client.apply_move(self._game, move).game
        if result := self._game.result:
            self._plays = []
            self.rewards = dict(zip(self.agents, map(float, result.scores), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self._begin_turn()

    def observe(self, agent: str) -> Observation:
        view, seat = self._view(agent), self.possible_agents.index(agent)
        position, on_turn = view.position, agent == self.agent_selection
        plays = self._plays if on_turn else []
        seen = row(position.rack) + row(tile for meld in position.table for tile in meld.tiles)
        for play in plays:
            seen += row(play.played)
        seen += row(()) * (self._most_plays - len(plays))
        for player in view.players[seat:] + view.players[:seat]:
            seen += [player.rack_size, player.opened]
        seen += [position.pool_size or 0, position.drawn]
        mask = np.zeros(1 + self._most_plays, np.int8)
        mask[: 1 + len(plays)] = 1
        return {"observation": np.array(seen, np.uint8), "action_mask": mask}

    def render(self) -> str:
        lines = [f"table: {' | '.join(map(str, self._game.table))}"]
        for agent, player in zip(self.possible_agents, self._game.players, strict=True):
            lines.append(f"{agent}: {player.rack.sorted_by_color()}")
        return "\n".join(lines)

    def close(self) -> None:
        self._client.close()

    def _view(self, agent: str) -> View:
        return self._client.view_game(self._game, seat=self.possible_agents.index(agent))

    def _begin_turn(self) -> None:
        self.agent_selection = self.possible_agents[self._game.current_seat]
        hint = self._client.suggest_move(
            self._view(self.agent_selection),
            alternatives=self._alternatives,
            time_limit_ms=TIME_LIMIT_MS,
        )
        self._plays: list[Suggestion] = [hint, *hint.alternatives] if hint.played else []


def main() -> None:
    env = RummikubEnv(render_mode="ansi")
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        if terminated:
            print(f"{agent} scores {reward:+.0f}")
        env.step(None if terminated else env.action_space(agent).sample(observation["action_mask"]))
    print(env.render())
    env.close()


if __name__ == "__main__":
    main()
