"""Violations in words, in any language that has a catalogue."""
