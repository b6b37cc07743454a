"""The bell: the one list of what a bout leaves behind, for any game."""
