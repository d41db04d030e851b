"""The two clients, what each of their calls sends, and `play_game`, which drives one."""
