"""What a view tells the expert, and quick estimates from it."""

from collections.abc import Iterator
from functools import cached_property

from rummikub.engine.contract.enums import OpeningTurn
from rummikub.engine.game.chance import shuffled, stream
from rummikub.engine.game.views import PlayerView, View
from rummikub.engine.rules.deadline import check_deadline, count_steps
from rummikub.engine.rules.plays.solving import ONE_EACH, solve
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Pass
from rummikub.engine.rules.values.tiles import ONE, Bag, Tile, bag_of, tiles_in, without
from rummikub.engine.rules.variants import variant_of

# A player who lays all that they can is rarely left with so many tiles late in a game.
_HOARD = 10


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.rules, self.position = view, view.rules, view.position
        self.table, self.rack = table_bag(view.position.table), bag_of(view.position.rack)

    @cached_property
    def unseen(self) -> tuple[Tile, ...]:
        """The pool and the other racks."""
        return tiles_in(without(self.rules.box, self.table + self.rack))

    @cached_property
    def fitting(self) -> set[Tile]:
        """The unseen tiles that the table would take one at a time."""
        return {tile for tile in set(self.unseen) if self.all_meld(self.table + ONE[tile])}

    @cached_property
    def opponents(self) -> list[PlayerView]:
        """With only a position to go by, there is one, who holds whatever the pool does not."""
        if self.view.players:
            return self.view.opponents
        pool = self.position.pool_size
        held = self.rules.rack_size if pool is None else len(self.unseen) - pool
        return [PlayerView(max(held, 1), opened=bool(self.table))]

    @cached_property
    def pool_size(self) -> int:
        if self.position.pool_size is None:
            return max(len(self.unseen) - sum(each.rack_size for each in self.opponents), 1)
        return self.position.pool_size

    @property
    def rounds_left(self) -> float:
        """Until the pool is empty, if everyone draws."""
        return self.pool_size / ((len(self.opponents) + 1) * self.rules.draw_tiles)

    @property
    def opening_takes_a_turn(self) -> bool:
        return self.rules.opening_turn == OpeningTurn.NEW_MELDS_ONLY

    @property
    def faces_a_hoarder(self) -> bool:
        return any(each.opened and hoards(each) for each in self.opponents)

    @property
    def follows_a_pass(self) -> bool:
        last = self.view.last_move
        return not self.pool_size and last is not None and last.move == Pass()

    @property
    def follows_a_stall(self) -> bool:
        return self._last_laid == 1 and hoards(self.opponents[-1])

    @property
    def follows_an_unloading(self) -> bool:
        return self._last_laid >= _HOARD

    @property
    def _last_laid(self) -> int:
        return len(self.view.last_move.played) if self.view.last_move else 0

    def count_stuck(self) -> int:
        """How many tiles the biggest play would leave on the rack, once opened."""
        return len(self.position.rack) - len(self.most(self.table, self.rack))

    def most(self, table: Bag, rack: Bag) -> tuple[Tile, ...]:
        """The tiles of the biggest play, if any rearranging were allowed."""
        check_deadline()
        rules = self.rules.without_joker_limit
        return solve(rules, table, rack, weights=ONE_EACH, at_least=1, lay_out=False).played

    def all_meld(self, tiles: Bag) -> bool:
        check_deadline()
        rules = self.rules.without_joker_limit
        return solve(rules, tiles, 0, weights=ONE_EACH, lay_out=False).score >= 0

    def points(self, tiles: Bag) -> int:
        """What the tiles cost on a rack."""
        penalty = variant_of(self.rules).tile_penalty
        return sum([penalty(self.rules, tile) for tile in tiles_in(tiles)])

    def shuffles(self, times: int) -> Iterator[tuple[Tile, ...]]:
        """The unseen tiles in so many orders, which are the same for the same tiles."""
        words = stream("expert", self.table, self.rack)
        for _ in range(times):
            count_steps()
            yield shuffled(self.unseen, words)


def hoards(player: PlayerView) -> bool:
    """Whether a player seems to be holding tiles back."""
    return player.rack_size >= _HOARD
