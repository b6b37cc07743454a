"""The one place where the app's dice come from."""

import random

from gm_companion.rules.dice import Chance


def chance(seed: int | str | None = None) -> Chance:
    """The system's entropy, or a repeatable stream when a seed is given."""
    return random.SystemRandom() if seed is None else random.Random(seed)


def fast_chance() -> Chance:
    """A freshly seeded stream for simulations, where a system call for each die would dominate."""
    return random.Random()
