"""The best play where the rules forbid some of what the kernel would do.

It is branch and bound. The kernel's best for a draft bounds every play that the draft could
become. If the validator accepts that table, it is the draft's best; if not, one more thing is
decided, in every way: the opening, a joker's fate, the meld around a freed joker.
"""

from collections.abc import Iterable, Iterator

from rummikub.engine.hints.strict import joker_placements
from rummikub.engine.hints.strict.kept_or_freed import fates, first_draft
from rummikub.engine.hints.strict.openings import openings
from rummikub.engine.hints.strict.partial_plays import Draft, outline, tables
from rummikub.engine.hints.tasks import Found, Task
from rummikub.engine.rules.deadline import OutOfTime
from rummikub.engine.rules.plays.laying import judge_laying
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag
from rummikub.engine.rules.variants import variant_of


def best_play(task: Task) -> Found:
    """For a player who has not opened, it is an opening and then an ordinary play."""
    search = _Search(task)
    try:
        if task.opened:
            search.explore(first_draft(task))
        else:
            search.explore_openings()
    except OutOfTime:
        return search.best._replace(proved=False)
    return search.best._replace(proved=search.unsettled <= search.best.score)


def is_allowed(task: Task, table: Table) -> bool:
    rule = variant_of(task.rules).table_rule
    return not judge_laying(task.rules, task.table, table, task.rack, rule, task.opened).violations


class _Search:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.best = Found()
        self.unsettled = 0  # the most that a draft promised and no decision could show or refute

    @property
    def wanted(self) -> int:
        return max(self.task.at_least, self.best.score + 1)

    def explore_openings(self) -> None:
        task = self.task
        # An opening only adds constraints, so the best play without one is a bound.
        ordinary = best_play(task._replace(opened=True))
        if ordinary.score and is_allowed(task, ordinary.table):
            self.best = ordinary
        if not ordinary.proved:
            raise OutOfTime
        if self.best.score == ordinary.score:
            return
        only_tiles_matter = not variant_of(task.rules).table_rule.binds(task.rules)
        tried: set[Bag] = set()
        for opening in openings(task.rules, task.rack, self._could_improve):
            if only_tiles_matter and table_bag(opening) in tried:
                continue
            tried.add(table_bag(opening))
            self.explore(first_draft(task, opening), ordinary.score)
            if self.best.score == ordinary.score:
                return

    def _could_improve(self, opening: Table) -> bool:
        return bool(outline(self.task, first_draft(self.task, opening), self.wanted, False))

    def explore(self, draft: Draft, bound: int | None = None) -> None:
        task = self.task
        ways = fates(task.rules, draft) if draft.undecided else None
        # Jokers that cannot be replaced are kept, and the kernel is quicker for knowing it.
        if ways is not None and len(ways) <= 2 and self._needs_replacements():
            self._explore_all(ways, bound)
            return
        best = outline(task, draft, self.wanted)
        if best is None:
            return
        if bound is None or best.score <= bound:
            for table in tables(task, draft, best.solution):
                if is_allowed(task, table):
                    self.best = Found(best.score, best.played, table)
                    break
            bound = best.score
        if not best.proved:
            raise OutOfTime
        if self.wanted <= bound:
            self._explore_all(ways or self._decisions(draft, bound), bound)

    def _needs_replacements(self) -> bool:
        rules = self.task.rules
        return variant_of(rules).table_rule.needs_replacements(rules)

    def _explore_all(self, drafts: Iterable[Draft], bound: int | None) -> None:
        for draft in drafts:
            self.explore(draft, bound)
            if bound is not None and self.wanted > bound:
                return

    def _decisions(self, draft: Draft, bound: int) -> Iterable[Draft]:
        rules = self.task.rules
        if draft.homeless:
            return self._hosts(draft, bound)
        if (partners := joker_placements.partners(rules, draft)) is not None:
            return partners
        if draft.stand_ins:
            return joker_placements.homes(rules, draft)
        self.unsettled = max(self.unsettled, bound)
        return ()

    def _hosts(self, draft: Draft, bound: int) -> Iterator[Draft]:
        """Few faces can reach the score at all, so melds are sought only for those."""
        promises = {}
        for face in draft.faces:
            standing_in = draft._replace(stand_ins=(*draft.stand_ins, face))
            if best := outline(self.task, standing_in, self.wanted, lay_out=False):
                if not best.proved:
                    raise OutOfTime
                promises[face] = min(bound, best.score)
        faces = sorted(promises, key=lambda face: -promises[face])
        for index, face in enumerate(faces):
            # The earlier faces are done with, whichever freed joker would take them.
            rest = draft._replace(faces=tuple(faces[index:]))
            for host in joker_placements.hosts(self.task.rules, rest, face):
                if promises[face] < self.wanted:
                    return
                yield host
