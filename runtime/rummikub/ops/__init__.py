"""What running the gateway and the engine have in common. Private to the two servers.

A supervisor forks every process. Each worker answers quick calls on its event loop, and passes
searches and other long calls to separate processes that run at a low priority.
"""
