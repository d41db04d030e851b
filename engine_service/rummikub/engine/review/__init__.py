"""A game's moves, each beside the biggest play that its player had."""
