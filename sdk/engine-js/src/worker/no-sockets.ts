// Stands in for the package `ws`, which Pyodide imports for Python's sockets. The engine opens none.

export {};
