"""The screen on which a scene of any game is written and played."""
