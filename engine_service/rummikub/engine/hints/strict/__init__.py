"""The best play where rules about jokers or the opening forbid some of the kernel's tables."""
