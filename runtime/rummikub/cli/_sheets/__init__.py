"""A club's score sheet: from bytes to rows, to games, to the engine's match."""
