"""What the spectators see of a round.

Only what was chosen and how each roll turned out is read here. A stat, a target, a die or a sum of
pressure would give the ring away, and so would leaving them out of the rigged bout alone.
"""

from collections.abc import Iterator

from gm_companion.rules.grappling.contest import Round
from gm_companion.rules.grappling.plan import SIDES, Stance
from gm_companion.rules.grappling.rounds import is_tired
from gm_companion.rules.grappling.saves import Check

Names = tuple[str, str]

_CIRCLING = ("They circle, and neither commits.", "Both hang back.", "A feint, a step away, and no more.")
_HOLDS = ("a headlock", "a bear hug", "an armlock", "a waistlock", "a half nelson")
_WORKING = ("{0} keeps the hold on.", "{0} tightens the hold.", "{0} leans into the hold.")
_STRAINING = (
    "{0} bears down, and {1} strains against it.",
    "{0} wrenches hard, and {1} is tiring.",
    "{0} piles on the weight, and it tells on {1}.",
)


def stances(now: Round, names: Names) -> str:
    """How a round that has begun opens."""
    if now.holds(0) and now.holds(1):
        return "Each has a hold"
    if not any(map(now.holds, SIDES)) and now.stances[0] is now.stances[1]:
        return f"Both {now.stances[0]}"
    verbs = ("holds" if now.holds(side) else f"{now.stances[side]}s" for side in SIDES)
    return ", ".join(f"{name} {verb}" for name, verb in zip(names, verbs, strict=True))


def narrate(now: Round, names: Names) -> str:
    """The story of a round that has had all its rolls, up to any pin."""
    told = " ".join(line for side in SIDES for line in _action(now, side, names[side], names[1 - side]))
    return told or _CIRCLING[now.number % len(_CIRCLING)]


def _action(now: Round, side: int, name: str, other: str) -> Iterator[str]:
    if now.holds(side):
        yield _work(now, side, name, other)
    elif now.stances[side] is Stance.DEFEND:
        return
    elif now.result(side, Check.HOLD):
        yield f"{name} catches {other} in {_HOLDS[(now.number + 2 * side) % len(_HOLDS)]}."
    elif now.roll(side, Check.HOLD):
        yield f"{name} has a grip, but no hold."
    elif now.result(1 - side, Check.SHAKE):
        yield f"{name} gets a grip, and {other} shakes it off."
    else:
        yield f"{name} reaches for {other} and finds air."


def _work(now: Round, side: int, name: str, other: str) -> str:
    if not now.result(side, Check.MAINTAIN):
        return f"{other} slips out of {name}’s hold."
    if now.result(1 - side, Check.BREAK):
        return f"{name}’s hold slackens, and {other} breaks it."
    if now.roll(1 - side, Check.BREAK):
        return f"{name}’s hold slackens, but {other} cannot break it."
    lines = _STRAINING if is_tired(now, 1 - side) else _WORKING
    return lines[(now.number + side) % len(lines)].format(name, other)
