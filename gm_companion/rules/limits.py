"""Sizes beyond which input is refused at once."""

MAX_DICE = 100
MAX_SPOTS = 600
MAX_WRESTLERS = 60
MAX_SKILLS = 100
"""The most skills that a campaign offers."""
MAX_MOVES = 300
"""The most moves on one wrestler's sheet."""
MAX_TRAITS = 50
"""The most traits on one wrestler's sheet."""
MAX_NUMBER = 1_000_000_000
"""The largest XP total, sum of money or other count. It fits a spin box and a database column."""
