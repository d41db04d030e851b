"""Builds the Python half of `rummikub-engine`: the engine and its libraries, for Pyodide."""
