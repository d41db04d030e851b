"""What running the gateway and the engine have in common. Private to the two servers."""
