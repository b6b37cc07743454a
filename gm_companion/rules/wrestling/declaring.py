"""A result that is entered with no dice, which is our addition. It counts in records, and has no rating."""

from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Ruling
from gm_companion.rules.steps import Answer, Step
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.match import Match


class Declare(Answer):
    """The match ends with its booked finish, and nothing is rolled."""


def declare(match: Match) -> Step[Match]:
    if match.entrances or match.unfinished or match.is_over:
        raise Illegal("This match has begun. Play it on, and change its result at the bell.")
    if not match.plan.in_the_ring:
        raise Illegal("Choose who is wrestling first.")
    text = "The result is entered with no dice, so the match has no rating."
    return Step(replace(match, stopped=True, declared=True), (Ruling(0, text, text),))
