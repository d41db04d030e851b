"""Each answer as lines for a person: what it comes to, and then its details."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch

from rummikub._models.changes import GameEvent, MeldChange, PublicMeldChange
from rummikub._models.enums import MeldStatus
from rummikub._models.games import Game, Replay
from rummikub._models.hints import Arrangement, Repair, Suggestion
from rummikub._models.melds import Meld, in_notation
from rummikub._models.moves import Draw, Move, Play, Timeout
from rummikub._models.reviews import Review, ReviewedTurn
from rummikub._models.rules import Preset
from rummikub._models.scores import HandScore, MatchScore, Result, ScoreItem
from rummikub._models.verdicts import Comparison, MeldVerdict, Verdict, Violation

_UNPROVED = "  a better one may exist"


@singledispatch
def report(answer: object) -> Iterator[str]:
    yield str(answer)


def _words(name: str) -> str:
    return name.lower().replace("_", " ")


def _violations(violations: Iterable[Violation]) -> Iterator[str]:
    for violation in violations:
        # A no-break space, as French has, would be shown as an escape.
        yield f"  {' '.join(violation.message.split())} ({violation.code})"


def _items(items: Iterable[ScoreItem], indent: str) -> Iterator[str]:
    for item in items:
        yield f"{indent}{item.points:>5}  {_words(item.reason)} {item.tiles}".rstrip()


@report.register
def _verdict(verdict: Verdict) -> Iterator[str]:
    yield str(verdict) if verdict.legal else "illegal"
    yield from _violations(verdict.violations)
    if verdict.legal and verdict.played and verdict.opening_value is not None:
        yield f"  the opening is worth {verdict.opening_value}"
    if verdict.draw_count:
        yield f"  draws {verdict.draw_count}"
    if verdict.win_type:
        yield f"  wins by {verdict.win_type} {verdict.closed_hand or ''}".rstrip()


@report.register
def _comparison(comparison: Comparison) -> Iterator[str]:
    if comparison.verdict is None:
        yield f"impossible: {comparison.error.detail if comparison.error else ''}"
    else:
        yield from report(comparison.verdict)
    for change in comparison.would_allow:
        yield f"  allowed by --option {change}"
    if not (comparison.verdict or comparison.would_allow):
        yield "  no change of one option allows it"
    yield f"  presets that allow it: {', '.join(comparison.legal_in) or 'none'}"


@report.register
def _meld(verdict: MeldVerdict) -> Iterator[str]:
    yield str(verdict) if verdict.valid else "invalid"
    yield from _violations(verdict.violations)
    for joker in verdict.jokers:
        yield f"  J stands for {' or '.join(joker.stands_for)}"


@report.register
def _hand(score: HandScore) -> Iterator[str]:
    opens = "can open" if score.can_open else "cannot open"
    yield f"penalty {score.penalty}; melds {score.meld_value} alone, and {opens}"
    yield from _items(score.items, "")
    if score.closed_hand:
        yield f"  closed hand {score.closed_hand}"


def names_in(scored: Result | MatchScore) -> Sequence[str]:
    count = len(scored.scores if isinstance(scored, Result) else scored.totals)
    return scored.player_ids or [f"seat {seat}" for seat in range(count)]


@report.register
def _result(result: Result) -> Iterator[str]:
    names = names_in(result)
    winners = " and ".join(names[seat] for seat in result.winners) or "nobody"
    yield f"{winners} won ({_words(result.ending or 'over')})"
    for name, score, breakdown in zip(names, result.scores, result.breakdown, strict=False):
        yield f"  {name}: {score:+}"
        yield from _items(breakdown.items, "    ")


@report.register
def _match(match: MatchScore) -> Iterator[str]:
    names = names_in(match)
    yield f"{' and '.join(names[player] for player in match.winners)} won the match"
    for row in match.standings:
        won = f"won {row.games_won} of {row.games_played}"
        yield f"  {row.rank}. {names[row.player]}: {row.total:+}, {won}"
    if match.settlement:
        yield "settlement"
    for payment in match.settlement:
        yield f"  {names[payment.payer]} pays {names[payment.payee]} {payment.points}"


def _move(move: Move, played: object, changes: Sequence[MeldChange]) -> Iterator[str]:
    if not isinstance(move, Play) or not move.table:
        yield str(move)
        return
    yield f"play {played}" if played else "play nothing"
    if move.take:
        yield f"  take the {_words(move.take)}"
    for meld, change in zip(move.table, changes, strict=False):
        yield f"  {_words(change.status):<9}  {meld}"
    if move.discard:
        yield f"  discard {move.discard}"


@report.register
def _suggestion(suggestion: Suggestion) -> Iterator[str]:
    yield from _move(suggestion.move, suggestion.played, suggestion.changes)
    if suggestion.goes_out:
        yield "  it goes out"
    elif suggestion.reason:
        yield f"  reason: {_words(suggestion.reason)}"
    elif not suggestion.optimal:
        yield _UNPROVED
    for alternative in suggestion.alternatives:
        first, *details = _suggestion(alternative)
        yield from (f"or {first}", *details)
    if suggestion.alternatives_proved is False:
        yield "other plays may be missing"


@report.register
def _repair(repair: Repair) -> Iterator[str]:
    yield from _move(repair.move, repair.played, repair.changes)
    if repair.returned:
        yield f"  take back {repair.returned}"
    if not repair.optimal:
        yield _UNPROVED


@report.register
def _arrangement(arrangement: Arrangement) -> Iterator[str]:
    yield "every tile melds" if arrangement.complete else f"left over: {arrangement.leftover}"
    yield from (f"  {meld}" for meld in arrangement.melds)
    if not arrangement.optimal:
        yield _UNPROVED


@report.register
def _replay(replay: Replay) -> Iterator[str]:
    yield from _legality(replay)
    for index, event in enumerate(replay.events):
        head = _turn_head(index, len(replay.events), event.seat)
        yield head + "; ".join([_in_brief(event.move, event.played), *_tiles_gained(event)])
        if melds := _melds_made(event.table, event.changes):
            yield f"{'':{len(head)}}  as {in_notation(melds)}"
    yield f"  commitment {replay.commitment}"
    yield from _outcome(replay.game)


def _turn_head(index: int, count: int, seat: int) -> str:
    return f"  {index:>{len(str(count - 1))}}  seat {seat}  "


def _tiles_gained(event: GameEvent) -> Iterator[str]:
    if event.taken:
        yield f"took {event.taken}"
    if event.draw_count and not isinstance(event.move, Draw):
        yield f"drew {event.draw_count}"


@report.register
def _review(review: Review) -> Iterator[str]:
    yield from _legality(review)
    for index, turn in enumerate(review.turns):
        head = _turn_head(index, len(review.turns), turn.seat)
        yield head + "; ".join([_in_brief(turn.move, turn.played), *_remarks(turn)])
        table = turn.best.move.table if isinstance(turn.best.move, Play) else ()
        if turn.missed_win and (melds := _melds_made(table, turn.best.changes)):
            yield f"{'':{len(head)}}  as {in_notation(melds)}"
    yield f"  {_counted(sum(turn.missed_win for turn in review.turns), 'missed win')}"
    if unproved := len(review.unproved_turns):
        yield f"  {_counted(unproved, 'move')} not proved: try a longer --time-limit-ms"
    yield from _outcome(review.game)


def _in_brief(move: Move, played: Sequence[str]) -> str:
    """A move with the tiles that it laid in place of its whole table."""
    if isinstance(move, Play):
        return str(move.replace(table=[played] if played else []))
    return str(Timeout() if isinstance(move, Timeout) else move)


def _remarks(turn: ReviewedTurn) -> Iterator[str]:
    best = turn.best
    if turn.missed_win:
        yield f"missed a win: {_in_brief(best.move, best.played)}"
    elif best.goes_out:
        yield "goes out"
    elif len(best.played) > len(turn.played):
        yield f"could {_in_brief(best.move, best.played)}"
    if not best.optimal:
        yield "not proved"


def _melds_made(
    table: Sequence[Meld], changes: Sequence[MeldChange | PublicMeldChange]
) -> list[Meld]:
    pairs = zip(table, changes, strict=False)
    return [meld for meld, change in pairs if change.status != MeldStatus.UNTOUCHED]


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _legality(replay: Replay | Review) -> Iterator[str]:
    if replay.legal:
        yield f"legal: {_counted(replay.game.move_number, 'move')}"
    else:
        yield f"illegal: moves[{replay.move_index}]"
        yield from _violations(replay.violations)


def _outcome(game: Game) -> Iterator[str]:
    if game.result:
        yield from (f"  {line}" for line in report(game.result))
    else:
        yield f"  seat {game.current_seat} is on turn"


@report.register
def _preset(preset: Preset) -> Iterator[str]:
    yield f"{preset.name}: {preset.description}"
    for name, value in preset.rules.to_dict().items():
        if isinstance(value, list):
            yield from (f"  {name:<19} {json.dumps(row)}" for row in value)
        elif name != "preset":
            yield f"  {name:<19} {value if isinstance(value, str) else json.dumps(value)}"
