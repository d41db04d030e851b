"""Computer players: which play to choose, given the hints."""
