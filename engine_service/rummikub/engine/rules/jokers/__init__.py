"""The jokers on the table: freeing them, reusing them, and melds that must stay whole."""
