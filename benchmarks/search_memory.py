"""The memory that the largest searches hold. Its arguments may give the numbers of searches."""

import sys

from testkit.search_memory import in_a_new_process

COUNTS = (1, 4, 64)

if __name__ == "__main__":
    for searches in map(int, sys.argv[1:] or COUNTS):
        peak, left = in_a_new_process(searches)
        print(f"{searches:3} at once: {peak:5.1f} MB at the peak, {left:5.1f} MB afterwards")
