"""Tiles, places and cells, and how many of each there can be.

A *tile* is 1 to 52 by colour and then number, or 53 for the joker: K1 is 1, B1 is 14, R13 is 52.
A *place* is where a tile lies in a run: its number, or 14 for the high 1 of "R12 R13 R1".
A *cell* is one colour at one place, `4 * place + colour`: K5 is 20, R5 is 23, R6 is 27.

sizes.pxd repeats these for C, and a test holds the two equal.
"""

BLACK, BLUE, ORANGE, RED = 0, 1, 2, 3
COLORS = 4
HIGHEST = 13
HIGH_ONE = HIGHEST + 1
JOKER = COLORS * HIGHEST + 1
TILE_SLOTS = JOKER + 1  # of an array by tile

# A bag of tiles, as the rules make it, has a counter for each of the tiles 0 to 53, lowest first.
BYTE_BITS = 8
BAG_COUNTER_BITS = 12
BAG_COUNTER = (1 << BAG_COUNTER_BITS) - 1
BAG_BYTES = TILE_SLOTS * BAG_COUNTER_BITS // BYTE_BITS

SHORTEST_MELD = 3
LONGEST_MELD = HIGH_ONE
MOST_JOKERS = 4
MOST_IN_CELL = 4 + MOST_JOKERS  # four copies of a tile, and every joker standing for it

# The search looks two places ahead, so its arrays go that far past the high 1. Place 0 is unused.
PLACE_SLOTS = HIGH_ONE + 3
CELL_SLOTS = COLORS * PLACE_SLOTS
FIRST_CELL = COLORS  # K1
# Add these to a cell to move up its colour: from R5 to R6, from R5 to R7, and from R1 to R13.
ONE_PLACE = COLORS
TWO_PLACES = 2 * COLORS
ONE_TO_HIGHEST = (HIGHEST - 1) * COLORS

# The lowest place at which it is worth opening a run behind jokers. Leading jokers could trail
# instead, "J R5 R6" as "R5 R6 J", unless the run reaches 13 and cannot be split in two.
FIRST_LATE_PLACE = 10  # "J R10 R11 R12 R13"
FIRST_LATE_PLACE_FOUR_JOKERS = 9  # "J R9 R10 J J J"
LOWEST_LATE_PLACE = 2  # a pin is never split, so pins can bring it down this far

GAPS_PER_PLACE = 8
GAP_SLOTS = GAPS_PER_PLACE * PLACE_SLOTS
BOUNDS_PER_PLACE = MOST_JOKERS + 1  # one for each number of jokers left
BOUND_SLOTS = BOUNDS_PER_PLACE * (HIGH_ONE + 2)  # up to the place after the high 1
ASIDE_SLOTS = 4096  # for bounds by the 1s set aside; a power of two
MOST_OPTIONS = 40960  # listed at once; a search that needs more stops, as if out of time
LISTS_PER_CELL = 16  # of options, kept for reuse; a power of two
LIST_SLOTS = LISTS_PER_CELL * COLORS * (HIGH_ONE + 2)

MOST_MELDS = 256  # pinned and wished together
MELD_TILE_SLOTS = LONGEST_MELD * MOST_MELDS

HAND_SIZE = 14
MOST_HAND_MELDS = HAND_SIZE // SHORTEST_MELD
MOST_HAND_TOTAL = HAND_SIZE * HIGHEST
RESERVED_JOKERS = SHORTEST_MELD - 1  # with which one number tile makes a meld
