"""The people of every game, and their teams."""
