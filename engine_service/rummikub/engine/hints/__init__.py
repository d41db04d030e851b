"""Hints, repairs and arrangements: the kernel's searches, held to an edition's rules."""
