# Generated from the protos by `make protos`. Do not edit.
"""The options of an edition, with their defaults."""

from dataclasses import dataclass

from rummikub.engine.contract.enums import (
    BlockedScoring,
    EmptyPool,
    GameScoring,
    GameType,
    JokerMelds,
    JokerReuse,
    MatchScoring,
    OpeningJokers,
    OpeningTurn,
)


@dataclass(frozen=True)
class Options:
    # One of classic, standard, xp, tournament, sabra-1978, dutch-sabra, pressman, american and
    # international. Absent means classic, or the preset named after `game`. In a stored game, and
    # in a record to replay or review, it means standard in place of classic.
    preset: str = "classic"
    # The game. With no `preset` it picks that game's usual one, and otherwise the two must agree.
    game: GameType = GameType.SABRA
    # Copies of each number tile in the box.
    copies: int = 2
    # Jokers in the box.
    jokers: int = 2
    # The most players that a game may have.
    max_players: int = 4
    # Tiles dealt to each player. Always 14 in International.
    rack_size: int = 14
    # What a player's first melds must be worth together.
    opening_points: int = 30
    # What else a player may do in the turn of their opening.
    opening_turn: OpeningTurn = OpeningTurn.NEW_MELDS_ONLY
    # Whether a 1 may also end a run after 13.
    one_high: bool = False
    # Whether a run must be written in ascending or descending order.
    ordered_runs: bool = False
    # What a joker left on a rack costs.
    joker_penalty: int = 30
    # Who wins a match.
    match_scoring: MatchScoring = MatchScoring.POINTS
    # What the losers of a blocked game lose.
    blocked_scoring: BlockedScoring = BlockedScoring.DIFFERENCE
    # The penalty of a player who never opened, doubled if their rack could have opened. With 0
    # their rack counts like any other.
    unopened_penalty: int = 0
    # How a joker on the table may be freed.
    joker_melds: JokerMelds = JokerMelds.FREE
    # Where a freed joker must end the turn. The preset classic sets `NEW_MELD`.
    joker_reuse: JokerReuse = JokerReuse.ANYWHERE
    # Tiles drawn for running out of time. With 0 the turn is skipped, and counts as a pass.
    timeout_tiles: int = 3
    # Whether a timeout may carry a table that nobody can put back. For real tables only: online it
    # would let a player dump a rack.
    timeout_clears_table: bool = False
    # The bonus for being dealt or drawing another copy of the trump tile.
    trump_twin_bonus: int = 0
    # Whether a run must be written in ascending order, whatever `orderedRuns` says.
    ascending_runs: bool = False
    # The most jokers that one meld may hold. 4 is no limit.
    max_jokers_per_meld: int = 4
    # What jokers from the rack may do in the turn of the opening.
    opening_jokers: OpeningJokers = OpeningJokers.COUNT
    # Whether an opening is worth only its best meld, and not their sum.
    single_meld_opening: bool = False
    # Whether freeing a joker from a group of three also takes the group's fourth colour. Not with
    # `jokerMelds: FREE`.
    both_colors: bool = False
    # Tiles that a draw takes, or all that the pool has left if that is fewer.
    draw_tiles: int = 1
    # Whether a turn goes on after its draw, to end with a play or a pass. Not with
    # `timeoutClearsTable`.
    play_after_draw: bool = False
    # What happens once the pool is empty. Only `PLAY_ON` goes with `timeoutClearsTable`.
    empty_pool: EmptyPool = EmptyPool.PLAY_ON
    # How the penalties of a game become its scores. `PENALTIES` does not go with `blockedScoring:
    # FULL_RACK`.
    game_scoring: GameScoring = GameScoring.ZERO_SUM
