"""A function for each RPC. `servicer.HANDLERS` lists them."""
