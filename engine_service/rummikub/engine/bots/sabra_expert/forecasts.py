"""Deals the unseen tiles at random, and plays each course on to the end of the game.

A forecast is a sketch of the referee over bags, quick enough to run hundreds of times. It judges
no move. In it a hoarder draws until they can go out or it is time to unload, the expert does the
same, and any other player lays all that they can.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import fmean
from typing import NamedTuple

from rummikub.engine.bots.sabra_expert.outlook import Outlook, hoards
from rummikub.engine.contract.enums import EmptyPool
from rummikub.engine.rules.plays.opening_worth import can_open
from rummikub.engine.rules.scoring.results import FinalRack, Win
from rummikub.engine.rules.values.tiles import Bag, Tile, bag_of, remove, tiles_in
from rummikub.engine.rules.variants import variant_of

WIN = 150  # what a win is worth to the expert, on top of its points
NEARLY_OUT = 3  # tiles on a rack
_EXPERT = 0  # its seat in a forecast
# A view does not tell when hoarders unload, so the deals take turns: only with the pool empty, or
# warily, with so many tiles left in it or as soon as someone is nearly out.
_WARY_AT = (0, 1, 0, 3, 0, 6)
_STANDOFF = WIN / 2  # a stall that nobody goes out on, against a hoarder who passes


class Course(NamedTuple):
    """What the expert might do next. With neither field set, it draws or passes."""

    lays: Bag = 0  # on this turn
    stalls: int = 0  # then so many turns without a draw; this is the first if it lays nothing


class _Guess(NamedTuple):
    """One deal of the unseen tiles, and the size of the pool at which hoarders unload in it."""

    racks: tuple[Bag, ...]  # the opponents', in turn order
    pool: tuple[Tile, ...]
    wary_at: int


def forecast(outlook: Outlook, courses: Sequence[Course], deals: int) -> list[float]:
    """What each course is worth, in points, over the same deals. All 0 if the view fits no deal."""
    sizes = [player.rack_size for player in outlook.opponents]
    if not all(sizes) or sum(sizes) + outlook.pool_size > len(outlook.unseen):
        return [0.0] * len(courses)
    guesses = list(dict.fromkeys(_guesses(outlook, deals)))
    return [fmean([_Game(outlook, guess).play(course) for guess in guesses]) for course in courses]


def _guesses(outlook: Outlook, deals: int) -> Iterator[_Guess]:
    """So many deals. A player who lays all that they can gets tiles that the table refuses."""
    eager = [player.opened and not hoards(player) for player in outlook.opponents]
    fitting = outlook.fitting if any(eager) else set()
    for shuffle, wary_at in zip(outlook.shuffles(deals), cycle(_wariness(outlook))):
        racks, tiles = [0] * len(eager), shuffle
        for seat in sorted(range(len(eager)), key=lambda seat: not eager[seat]):
            likeliest = sorted(tiles, key=fitting.__contains__) if eager[seat] else tiles
            rack = likeliest[: outlook.opponents[seat].rack_size]
            racks[seat], tiles = bag_of(rack), remove(tiles, rack)
        pool = tiles[len(tiles) - outlook.pool_size :]
        yield _Guess(tuple(racks), pool, wary_at)


def _wariness(outlook: Outlook) -> tuple[int, ...]:
    """The values of `wary_at` that the deals take in turn."""
    if not (outlook.pool_size and outlook.faces_a_hoarder):
        return (0,)
    # Once one hoarder has unloaded, the next is likely to.
    return (outlook.pool_size, outlook.pool_size, 0) if outlook.follows_an_unloading else _WARY_AT


class _Game:
    """One guess, played on over bags. The expert has seat 0."""

    def __init__(self, outlook: Outlook, guess: _Guess) -> None:
        self._outlook, self._rules = outlook, outlook.rules
        self._table, self._racks = outlook.table, [outlook.rack, *guess.racks]
        self._pool, self._wary_at = list(guess.pool), guess.wary_at
        self._opened = [outlook.position.opened, *(each.opened for each in outlook.opponents)]
        self._sizes = [len(outlook.position.rack), *(each.rack_size for each in outlook.opponents)]
        self._hoards = [True, *map(hoards, outlook.opponents)]
        # A view shows only the last pass, so the worst is assumed: one more ends the game.
        seats, passed = len(self._racks), outlook.follows_a_pass
        self._passes = seats - 1 if passed else 0
        self._passing_hoarder = seats - 1 if passed and self._hoards[-1] else None

    def play(self, course: Course) -> float:
        """What the game is worth to the expert, if it takes this course."""
        seats, stalls = len(self._racks), course.stalls
        ends = {EmptyPool.STOP: 0, EmptyPool.LAST_ROUND: seats}
        turns_left = ends.get(self._rules.empty_pool, math.inf)
        if course.lays:
            self._lay(_EXPERT, course.lays)
        elif stalls:
            stalls -= 1
        elif not self._outlook.position.drawn:
            self._draw(_EXPERT)
        for seat in islice(cycle(range(seats)), 1, None):
            turns_left -= not self._pool
            if not all(self._racks) or self._passes >= seats or turns_left < 0:
                break
            is_standoff = stalls and self._passing_hoarder is not None
            if seat == _EXPERT and is_standoff and not self._can_go_out(seat):
                return _STANDOFF
            if not self._plays(seat):
                if seat == _EXPERT and stalls and self._pool:
                    stalls -= 1
                else:
                    self._draw(seat)
        return self._worth()

    def _plays(self, seat: int) -> bool:
        """Makes a seat's play, if it has one that it wants to make."""
        outlook, rack = self._outlook, self._racks[seat]
        holds = self._hoards[seat] and (
            seat == self._passing_hoarder or not self._is_time_to_unload()
        )
        if not self._opened[seat]:
            if not can_open(self._rules, tiles_in(rack)):
                return False
            self._opened[seat] = True
            if outlook.opening_takes_a_turn:
                self._lay(seat, 0 if holds else bag_of(outlook.most(0, rack)))
                return True
        if holds:
            tiles = rack if self._can_go_out(seat) else 0
        else:
            tiles = bag_of(outlook.most(self._table, rack))
        if tiles:
            self._lay(seat, tiles)
        return bool(tiles)

    def _is_time_to_unload(self) -> bool:
        if len(self._pool) <= self._wary_at:
            return True
        return bool(self._wary_at) and min(self._sizes) <= NEARLY_OUT

    def _can_go_out(self, seat: int) -> bool:
        return self._outlook.all_meld(self._table + self._racks[seat])

    def _lay(self, seat: int, tiles: Bag) -> None:
        self._table += tiles
        self._racks[seat] -= tiles
        self._sizes[seat] -= len(tiles_in(tiles))
        self._opened[seat], self._passes = True, 0

    def _draw(self, seat: int) -> None:
        """Draws for a seat, or passes if the pool is empty."""
        self._passes += not self._pool
        drawn = self._pool[: self._rules.draw_tiles]
        del self._pool[: len(drawn)]
        self._racks[seat] += bag_of(drawn)
        self._sizes[seat] += len(drawn)

    def _worth(self) -> float:
        racks = list(map(FinalRack, map(tiles_in, self._racks), self._opened))
        result = variant_of(self._rules).scoring.score_game(self._rules, racks, Win())
        return result.scores[_EXPERT] + WIN * (_EXPERT in result.winners)
