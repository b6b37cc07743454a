"""Small segments that tests share. Tommy and Brick are Average at everything: 2 dice at 7+."""

from gm_companion.rules.booking import Booking
from gm_companion.rules.game import Bout, BoutKind
from gm_companion.rules.scenes.engine import PLAY
from gm_companion.rules.scenes.scene import Attempt, ScenePlan, SkillCheck
from gm_companion.rules.steps import Choice, Faces
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.builders import BRICK, TOMMY

BEGIN = Choice(PLAY)
TOMMYS_FACE, BRICKS_HEEL = Attempt(1, "Face"), Attempt(2, "Heel")
ALONE, AGAINST_TWO = SkillCheck(TOMMYS_FACE), SkillCheck(TOMMYS_FACE, 2)
OPPOSED, SECRET = SkillCheck(TOMMYS_FACE, BRICKS_HEEL), SkillCheck(BRICKS_HEEL, secret=True)


def promo(*checks, **fields):
    return ScenePlan(
        **{"type": "promo", "cast": (1, 2), "text": "Tommy calls Brick out."} | fields, checks=checks
    )


def segment(plan, *answers, people=(TOMMY, BRICK)):
    """The segment after these answers, as documents are given it. A string is a roll's faces."""
    state, log = SEGMENTS.start(Booking(plan, people, HouseRules())), ()
    for answer in answers:
        step = SEGMENTS.answer(
            state, Faces(tuple(map(int, answer.split()))) if isinstance(answer, str) else answer
        )
        state, log = step.state, log + step.entries
    return Bout(SEGMENTS.name, state, entries=log, kind=BoutKind.SCENE)
