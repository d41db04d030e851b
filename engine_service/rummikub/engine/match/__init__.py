"""A series of games between people and bots, on top of the referee."""
