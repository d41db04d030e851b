"""The best play where the rules forbid some of what the kernel would do.

The kernel knows no rule about jokers, so its best for a partial play is at least as good as any
legal way to finish it. If the validator accepts the kernel's table, that is the answer. If not, one
more thing is decided, in every possible way, and each of those partial plays is searched in turn.
One that cannot beat the best legal play so far is dropped.

Take the table R4 R5 J and the rack R6 K8 K9 under NEW_MELD. The joker is either kept, and goes on
meaning R6, or freed. If it is freed, the next decision is the new meld that it lies in, such as
K8 K9 J. For a player who has not opened, the first decision is the opening's melds.
"""

from collections.abc import Iterable

from rummikub.engine.contract.enums import OpeningTurn
from rummikub.engine.hints.strict import freed_jokers, joker_placements
from rummikub.engine.hints.strict.kept_or_freed import starting_play, ways_to_decide
from rummikub.engine.hints.strict.openings import openings
from rummikub.engine.hints.strict.partial_plays import PartialPlay, best_case, tables, upper_bound
from rummikub.engine.hints.strict.roles import ALL_ROLES
from rummikub.engine.hints.tasks import Found, Task
from rummikub.engine.rules.deadline import MOST_STEPS, DeadlineExceeded, TooMuchWork, step_limit
from rummikub.engine.rules.plays.laying import allows
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag
from rummikub.engine.rules.variants import variant_of

# With so many freed jokers to place, a partial play is slow to search, and worth deferring.
_MANY_JOKERS = 2
# A table that the validator might refuse as too hard is no hint. Its melds are yet to be reordered,
# which changes the work, so this leaves room.
_STEPS_TO_JUDGE = MOST_STEPS // 2


def best_play(task: Task) -> Found:
    """The best legal play. For a player who has not opened, an opening and an ordinary play."""
    search = _Search(task)
    try:
        if task.opened:
            search.explore_table()
        else:
            search.explore_openings()
    except DeadlineExceeded:
        return search.best._replace(proved=False)
    return search.best._replace(proved=search.unsettled <= search.best.score)


def _is_allowed(task: Task, table: Table) -> bool:
    rule = variant_of(task.rules).table_rule
    before, after = task.beside + task.table, task.beside + table
    try:
        with step_limit(_STEPS_TO_JUDGE):
            return allows(task.rules, before, after, task.rack, rule, task.opened)
    except TooMuchWork:
        return False


class _Search:
    """One branch and bound, whose `best` rises as it explores."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.best = Found()
        # The best score of a table that the validator refused when nothing was left to decide.
        # Unless a legal play reaches it, the answer is not proved.
        self.unsettled = 0
        # The plays that wait until every way to keep or free the jokers is listed, while that goes
        # on. Each has the kernel's bound on it, and the bound that it was to be explored with.
        self.deferred: list[tuple[int, PartialPlay, int | None]] | None = None

    @property
    def wanted(self) -> int:
        """The lowest score that is still worth finding."""
        return max(self.task.at_least, self.best.score + 1)

    def explore_table(self) -> None:
        """Searches the slow plays last, highest bound first, which often rules out the others."""
        self.deferred = []
        self.explore(starting_play(self.task))
        deferred, self.deferred = self.deferred, None
        for score, partial, bound in sorted(deferred, key=lambda play: -play[0]):
            if score >= self.wanted:
                self.explore(partial, bound)

    def explore_openings(self) -> None:
        """Tries each opening in turn, until one allows as much as having opened would."""
        task, rules = self.task, self.task.rules
        # Having to open can only rule plays out, so none beats the best of a player who has opened.
        ordinary = best_play(task._replace(opened=True))
        if ordinary.score and _is_allowed(task, ordinary.table):
            self.best = ordinary
        if not ordinary.proved:
            raise DeadlineExceeded
        if self.best.score == ordinary.score:
            return
        # Openings of the same tiles allow the same plays, unless a rule then binds their melds.
        joins_table = rules.opening_turn == OpeningTurn.THEN_TABLE
        only_tiles_matter = not (joins_table and variant_of(rules).table_rule.binds(rules))
        tried: set[Bag] = set()
        for opening in openings(rules, task.rack, self._could_improve):
            if only_tiles_matter and table_bag(opening) in tried:
                continue
            tried.add(table_bag(opening))
            self.explore(starting_play(task, opening), ordinary.score)
            if self.best.score == ordinary.score:
                return

    def _could_improve(self, opening: Table) -> bool:
        return bool(best_case(self.task, starting_play(self.task, opening), self.wanted, False))

    def explore(self, partial: PartialPlay, bound: int | None = None) -> None:
        """Raises `best` to the best way to finish a play. No legal way scores over `bound`."""
        task = self.task
        is_slow = not partial.undecided and partial.unplaced >= _MANY_JOKERS
        if is_slow and self.deferred is not None:
            if score := upper_bound(task, partial, self.wanted):
                self.deferred.append((score, partial, bound))
            return
        ways = ways_to_decide(task.rules, partial) if partial.undecided else None
        # Without the tile to replace it, a joker can only be kept. With so few ways, deciding
        # before asking the kernel is quicker than asking first.
        if ways is not None and len(ways) <= 2 and self._needs_rack_replacements():
            self._explore_all(ways, bound)
            return
        # Once roles are being tried, a table is seldom allowed until every joker is placed.
        if bound is not None and partial.unplaced and partial.roles is not ALL_ROLES:
            self._explore_all(self._decisions(partial, bound), bound)
            return
        best = best_case(task, partial, self.wanted)
        if best is None:
            return
        if bound is None or best.score <= bound:
            for table in tables(task, partial, best.solution):
                if _is_allowed(task, table):
                    self.best = Found(best.score, best.played, table)
                    break
            bound = best.score
        if not best.proved:
            raise DeadlineExceeded
        if not self._is_done(bound):
            self._explore_all(ways or self._decisions(partial, bound), bound)

    def _is_done(self, bound: int | None) -> bool:
        return bound is not None and self.wanted > bound

    def _needs_rack_replacements(self) -> bool:
        rules = self.task.rules
        return variant_of(rules).table_rule.needs_rack_replacements(rules)

    def _explore_all(self, partials: Iterable[PartialPlay], bound: int | None) -> None:
        rules = self.task.rules
        for partial in partials:
            if rules.limits_jokers and partial.most_jokers_in_a_meld > rules.max_jokers_per_meld:
                continue
            self.explore(partial, bound)
            if self._is_done(bound):
                return

    def _decisions(self, partial: PartialPlay, bound: int) -> Iterable[PartialPlay]:
        """The ways to decide the next thing, once every table joker is kept or freed."""
        rules = self.task.rules
        if (partners := joker_placements.for_unpaired_meld(rules, partial)) is not None:
            return partners
        if partial.unplaced:
            return freed_jokers.placements(self.task, partial, lambda: self.wanted)
        if partial.stand_ins:
            return joker_placements.for_kept_joker(rules, partial)
        self.unsettled = max(self.unsettled, bound)
        return ()
