"""Sizes beyond which input is refused at once."""

MAX_DICE = 100
MAX_SPOTS = 600
MAX_WRESTLERS = 60
MAX_NUMBER = 1_000_000_000
"""The largest XP total, sum of money or other count. It fits a spin box and a database column."""
