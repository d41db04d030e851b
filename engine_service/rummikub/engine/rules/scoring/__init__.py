"""What racks, games, matches and closed hands score."""
