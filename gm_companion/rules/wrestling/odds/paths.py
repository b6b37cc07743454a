"""Every way in which a spot can go, found by putting each kind of reading to the engine's own rules."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.plan import Spot
from gm_companion.rules.wrestling.rolls import Reading
from gm_companion.rules.wrestling.skills import NO_SKILL
from gm_companion.rules.wrestling.spots import (
    SCORING,
    SUCCESSES_TO_WIN_THE_CROWD,
    Check,
    breaks_script,
    calls_so_far,
    wins_crowd,
)

PERFORMER, RECEIVER, PARTNER = PersonId(1), PersonId(2), PersonId(4)
"""The roles in a spot, as bits, so that a set of roles is a number."""

UNBOTCHED = SUCCESSES_TO_WIN_THE_CROWD + 1
KINDS = tuple(Reading(successes, cost) for cost in (0, 1) for successes in range(UNBOTCHED))
"""One reading of each kind. Apart from its net, the rules can tell a reading only from another kind."""


def kind_of(reading: Reading) -> int:
    return reading.botched * UNBOTCHED + min(reading.successes, SUCCESSES_TO_WIN_THE_CROWD)


class Path(NamedTuple):
    kinds: tuple[int, ...]
    """The kind of each roll that is made, in order. A roll of the injury chain counts as unbotched."""
    breaks_script: bool
    winners: int
    """The roles that would win the crowd round, were they rejected."""
    injures: bool


def shape_of(spot: Spot, rules: HouseRules) -> Spot:
    """The spot with its people turned into roles, and without all else that cannot change its paths."""
    return Spot(
        PERFORMER,
        NO_SKILL,
        receiver=RECEIVER if spot.receiver else NOBODY,
        partner=PARTNER if spot.partner else NOBODY,
        contact=spot.contact_under(rules),
        catch=spot.catch,
    )


def role_sets(spot: Spot) -> int:
    """Return how many sets of roles a spot's arrays tell apart. Only a double team has a third role."""
    return 2 * (PARTNER if spot.partner else RECEIVER)


@lru_cache(maxsize=64)
def paths(shape: Spot, rules: HouseRules) -> tuple[Path, ...]:
    return tuple(_paths_after({}, shape, rules))


def _paths_after(made: dict[Check, Reading], shape: Spot, rules: HouseRules) -> Iterator[Path]:
    calls = calls_so_far(shape, rules, made)
    if len(calls) > len(made):
        check = calls[len(made)].check
        for kind in KINDS if check in SCORING else KINDS[:UNBOTCHED]:
            yield from _paths_after({**made, check: kind}, shape, rules)
        return
    yield Path(
        tuple(map(kind_of, made.values())),
        breaks_script(made, rules),
        sum({call.person for call in calls if wins_crowd(made[call.check])}),
        injures=Check.TOUGHNESS in made and made[Check.TOUGHNESS].failed,
    )
