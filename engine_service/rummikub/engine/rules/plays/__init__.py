"""Laying tiles on the table: where they came from, what changed, and the opening."""
