"""What running the gateway and the engine have in common. Private to the two servers.

A supervisor forks every process. Each worker answers from one event loop: quick calls on the loop
itself, long ones in a thread, and searches in separate processes at a low priority.
"""
