"""How the searches fit several things into one integer, and what their small codes mean.

Small counts take four bits each, so that one hexadecimal digit is one count. A count is named by
the bit where it starts: `runs >> PAIRS & COUNT` reads it, and `runs + (1 << PAIRS)` adds one to it.
The highest count of an integer is read without the mask.

packing.pxd repeats these for C, and a test holds the two equal.
"""

COUNT_BITS = 4
COUNT = (1 << COUNT_BITS) - 1

# `runs`: the runs of one colour that are open on reaching a place. On reaching R7 with "R6",
# "R5 R6" and "R5 J" open, it is 0x0021.
SINGLES = 0  # runs of one tile
PAIRS = 4  # of two
FINISHED = 8  # of three or more, which may end here or go on
ASIDE = 12  # not runs, but 1s set aside to be played high
ANY_ASIDE = COUNT  # in place of that count: however many suit
RUNS_BITS = 16
UNFINISHED_MASK = COUNT << SINGLES | COUNT << PAIRS
FINISHED_MASK = COUNT << FINISHED
OPEN_MASK = UNFINISHED_MASK | FINISHED_MASK
ASIDE_MASK = COUNT << ASIDE
RUNS_MASK = OPEN_MASK | ASIDE_MASK

# `step`: what is done at one cell. With three R12s, one added to "R10 R11", one put in
# "K12 B12 R12" and one left on the rack, it is 0x10000101.
IN_RUNS = 0  # tiles and jokers that lengthen a run or open one
RUN_JOKERS = 4  # the jokers among those
IN_GROUPS = 8  # tiles put in groups
LATE_RUNS = 12  # runs that open on this tile behind jokers, as "J J R12" does; not in IN_RUNS
LEADING_JOKERS = 16  # the jokers in front of all those
PIN_JOKERS = 20  # jokers put in front of the pins that start here
STAND_INS = 24  # confined jokers, which the other counts take for tiles of this cell
UNPLAYED = 28  # tiles left on the rack
IN_GROUPS_MASK = COUNT << IN_GROUPS
RUN_STEP_MASK = (1 << STAND_INS) - 1 - IN_GROUPS_MASK  # every count that has to do with runs

# `grouped`: the tiles of one number that are put in groups, a count for each colour, which starts
# at `COUNT_BITS * color`. For "K7 B7 R7" and "K7 O7 R7" it is 0x2112.
BLACKS, BLUES, ORANGES, REDS = 0, 4, 8, 12

# The jokers that an option takes.
SPENT = 0  # at its own cell
PROMISED = 4  # at the next two places, where its unfinished runs will be short of tiles

# A cell has its colour in its lowest bits, and its place above them.
COLOR_BITS = 2
COLOR_MASK = (1 << COLOR_BITS) - 1

# Sets, with a bit for each colour or each cell.
ALL_COLORS = 0b1111
EITHER_SIDE = 0b1_0000_0001  # two cells with a place between them, as R4 and R6
ALL_CELLS = -1

# An entry of the memo is two 64-bit words. From the highest bits down:
#     key     points wanted, jokers left, place, and the `runs` of black, blue and orange
#     value   the search's stamp and the `runs` of red, together the *tag*; and the loss
KEY_JOKERS = 4  # where these start, counting from where the place does
KEY_POINTS = 7
LOSS_BITS = 24
LOSS_MASK = (1 << LOSS_BITS) - 1
NEVER = LOSS_MASK  # the loss of what cannot be done
ENTRY_WORDS = 2
ENTRY_BYTES = 8 * ENTRY_WORDS

# A kept list of options is labelled with the stamp, and below that the jokers left and the `runs`.
LIST_STATE_BITS = COUNT_BITS + RUNS_BITS
# A bound by the 1s set aside is labelled with the stamp, a place and its jokers, and four counts.
ASIDE_STATE_BITS = 24

# For hashing. The factors are large, odd, and otherwise arbitrary. Each multiplies no more than
# about half a word, so that C does not overflow where Python would not.
HASH_FACTOR_A, HASH_FACTOR_B, HASH_FACTOR_C = 1540483477, 668265263, 2034824021
HALF_KEY_BITS = 31
HALF_KEY_MASK = 0x7FFF_FFFF
HASH_FOLD_BITS = 29  # the high bits of a product are the best mixed, and are folded down this far
HASH_WEAK_BITS = 7  # the low bits are the worst, and the memo drops this many
LIST_HASH_WEAK_BITS = 28  # and the lists of options this many

# The kind of a meld, numbered as in the rules. Each is also a bit in a set of kinds.
RUN, GROUP = 1, 2

# What becomes of a meld that was on the table.
LOOSE = 0  # the search may use its tiles anywhere
PINNED = 1  # it stays whole, and may be added to
STANDING = 2  # it stays just as it is, and the search does not see it

# A gap is the set of colours that could be a group's fourth tile, or one of these.
NO_GAP = 0
NOT_A_GROUP = -1
# What fills a gap is a colour, or one of these.
JOKER_FILLER = 4
NO_FILLER = -1
