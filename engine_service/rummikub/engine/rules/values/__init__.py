"""What the rules speak of: tiles, melds, moves, violations and editions. All are immutable."""
