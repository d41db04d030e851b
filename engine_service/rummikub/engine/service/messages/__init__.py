"""The contract's messages to the engine's values, checked once, and back."""
