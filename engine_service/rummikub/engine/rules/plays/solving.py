"""The kernel, held to an edition's melds.

It knows every rule of a meld but `maxJokersPerMeld`. Where that could matter, the kernel's best is
only an upper bound. If one of its melds has too many jokers, the meld around one joker is fixed in
every possible way, and the kernel is asked again about the other tiles.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rummikub.engine import kernel
from rummikub.engine.kernel import Laid, Solution
from rummikub.engine.rules.deadline import (
    DEADLINE,
    DeadlineExceeded,
    check_deadline,
    count_kernel_effort,
    count_steps,
    has_step_limit,
)
from rummikub.engine.rules.plays.joker_melds import Choice, around_joker, extensions
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.tiles import (
    JOKER,
    NUMBER_TILES,
    ONE,
    Bag,
    Tile,
    bag_of,
    count,
    holds,
    number_of,
    remove,
    tiles_in,
    without,
    without_jokers,
)

ONE_EACH = (1,) * (JOKER + 1)  # the weights that count tiles


def solve(
    rules: Rules,
    required: Bag,
    optional: Bag,
    *,
    weights: Sequence[int] | None,
    pinned: Sequence[Laid] = (),
    wished: Sequence[Laid] = (),
    points: int = 0,
    at_least: int = 0,
    lay_out: bool = True,
) -> Solution:
    """As `kernel.solve`, by the request's deadline."""
    if rules.limits_jokers:
        jokers = count(required + optional, JOKER) + max(map(_jokers, pinned), default=0)
        if jokers > rules.max_jokers_per_meld or sum(map(bool, map(_jokers, pinned))) > 1:
            problem = _Problem(required, optional, tuple(pinned), tuple(wished), points)
            return _Search(rules, weights, at_least).run(problem)
    return kernel.solve(
        required,
        optional,
        weights=weights,
        one_high=rules.one_high,
        deadline=DEADLINE.get(),
        spent=count_kernel_effort,
        repeatable=has_step_limit(),
        pinned=pinned,
        wished=wished,
        points=points,
        at_least=at_least,
        lay_out=lay_out,
    )


def weight_of(weights: Sequence[int], tiles: Iterable[Tile]) -> int:
    return sum([weights[tile] for tile in tiles])


def _jokers(meld: Laid) -> int:
    return meld.tiles.count(JOKER)


class _Problem(NamedTuple):
    """A question for the kernel, with the melds around some jokers already decided."""

    # What is left to the kernel.
    required: Bag
    optional: Bag
    pinned: tuple[Laid, ...]
    wished: tuple[Laid, ...]
    points: int
    # What is decided: the melds, their optional tiles, and what those score.
    fixed: tuple[Choice, ...] = ()
    played: Bag = 0
    score: int = 0
    # The tiles that the other jokers might yet stand for.
    faces: tuple[Tile, ...] = tuple(NUMBER_TILES)


class _Search:
    """The branch and bound over the melds that keep the limit on jokers."""

    def __init__(self, rules: Rules, weights: Sequence[int] | None, at_least: int) -> None:
        self._rules, self._weights, self._at_least = rules, weights, at_least
        self._best = Solution(-1, True, (), [], [])

    @property
    def _wanted(self) -> int:
        """The lowest score that is still worth finding."""
        return max(self._at_least, self._best.score + 1)

    def run(self, problem: _Problem) -> Solution:
        try:
            self._explore(problem)
        except DeadlineExceeded:
            return self._best._replace(proved=False)
        return self._best

    def _ask(self, problem: _Problem, lay_out: bool) -> Solution:
        return solve(
            self._rules.without_joker_limit,
            problem.required,
            problem.optional,
            weights=self._weights,
            pinned=problem.pinned,
            wished=problem.wished,
            points=problem.points,
            at_least=max(0, self._wanted - problem.score),
            lay_out=lay_out,
        )

    def _explore(self, problem: _Problem) -> None:
        """Keeps the kernel's answer if it keeps the limit, and else narrows the problem."""
        solution = self._ask(problem, lay_out=True)
        bound = problem.score + solution.score if solution.score >= 0 else -1
        given = problem.pinned + problem.wished
        standing = [given[index] for index in solution.standing]
        melds = [(meld.tiles, meld.kind) for meld in standing] + solution.melds
        melds += [(choice.tiles, choice.kind) for choice in problem.fixed]
        most = self._rules.max_jokers_per_meld
        if bound >= 0 and all(tiles.count(JOKER) <= most for tiles, _ in melds):
            played = tiles_in(problem.played + bag_of(solution.played))
            self._best = Solution(bound, True, played, [], melds)
        if not solution.proved:
            raise DeadlineExceeded
        for narrower in self._narrower(problem, bound) if self._wanted <= bound else ():
            check_deadline(steps=20)
            self._explore(narrower)
            if self._wanted > bound:
                return

    def _narrower(self, problem: _Problem, bound: int) -> Iterator[_Problem]:
        """Problems with one joker less to place, which between them have every play of this one."""
        rules = self._rules
        if pin := next(filter(_jokers, problem.pinned), None):
            yield from self._fixing(problem, extensions(rules, pin), set())
            return
        tried: set[Choice] = set()
        # A joker's old meld is the likeliest to do, and disturbs the table least.
        yield from self._fixing(problem, map(Choice.of, filter(_jokers, problem.wished)), tried)
        bounds = {face: min(bound, self._upper_bound(problem, face)) for face in problem.faces}
        faces = sorted(bounds, key=lambda face: -bounds[face])
        for index, face in enumerate(faces):
            if bounds[face] < self._wanted:
                break
            # Every play with a joker as an earlier face has been tried.
            later = [other for other in faces[index:] if bounds[other] >= self._wanted]
            rest = problem._replace(faces=tuple(later))
            for fixed in self._fixing(rest, around_joker(rules, face, problem.pinned), tried):
                if bounds[face] < self._wanted:
                    break
                yield fixed
        if not count(problem.required, JOKER):
            yield problem._replace(optional=without_jokers(problem.optional))

    def _upper_bound(self, problem: _Problem, face: Tile) -> int:
        """The most that a play can score with one of its jokers as this tile, or -1."""
        check_deadline(steps=5)
        standing_in = self._using(problem, ONE[JOKER], number_of(face))
        standing_in = standing_in._replace(required=standing_in.required + ONE[face])
        solution = self._ask(standing_in, lay_out=False)
        if not solution.proved:
            raise DeadlineExceeded
        return standing_in.score + solution.score if solution.score >= 0 else -1

    def _fixing(
        self, problem: _Problem, choices: Iterable[Choice], tried: set[Choice]
    ) -> Iterator[_Problem]:
        """The problem with each of these melds decided, if it has the tiles and is not `tried`."""
        tiles = problem.required + problem.optional
        for choice in choices:
            count_steps(steps=1)
            if holds(tiles, choice.needs) and choice not in tried:
                tried.add(choice)
                same = [meld for meld in problem.wished if meld.tiles == choice.tiles]
                yield self._using(problem, choice.needs, choice.value)._replace(
                    pinned=remove(problem.pinned, [choice.pin] if choice.pin else []),
                    wished=remove(problem.wished, same[:1]),
                    points=max(0, problem.points - choice.value),
                    fixed=(*problem.fixed, choice),
                )

    def _using(self, problem: _Problem, tiles: Bag, value: int) -> _Problem:
        """Takes tiles worth `value` from the kernel, required ones before optional ones."""
        played, weights = without(tiles, problem.required), self._weights
        score = value if weights is None else weight_of(weights, tiles_in(played))
        return problem._replace(
            required=without(problem.required, tiles),
            optional=problem.optional - played,
            played=problem.played + played,
            score=problem.score + score,
        )
