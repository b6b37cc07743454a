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

# Each list is gone through in turn, round by round. `{0}` is the wrestler who acts, and `{1}` the other.
_CIRCLING = (
    "They circle, and neither commits.",
    "Both hang back.",
    "A feint, a step away, and no more.",
    "Each waits for the other to move.",
    "They trade glares at arm’s length.",
    "Sawdust is scuffed, and nothing else.",
    "Somebody in the crowd tells them to get on with it.",
    "A slap at a wrist, and they part again.",
)
_HOLDS = (
    "a headlock",
    "a bear hug",
    "an armlock",
    "a waistlock",
    "a half nelson",
    "a hammerlock",
    "a front facelock",
    "a wristlock",
)
_MISSING = (
    "{0} reaches for {1} and finds air.",
    "{0} lunges, and {1} is not there.",
    "{1} ducks under {0}’s arm.",
    "{0} snatches at a wrist, too late.",
    "{0} shoots for a leg, and {1} skips clear.",
    "{1} slaps {0}’s hands away.",
    "{0} charges, and {1} steps aside.",
    "{0} feints high and grabs low, and gets nothing.",
)
_SHAKEN = (
    "{0} gets a grip, and {1} shakes it off.",
    "{0} has a wrist, until {1} twists it free.",
    "{1} shrugs off {0}’s grip.",
    "{0} hooks an arm, and {1} tears it loose.",
    "{0} latches on, and {1} spins away.",
    "{1} peels {0}’s fingers off, one by one.",
    "{0} grabs a shoulder, and {1} rolls it clear.",
    "{0} clings on for a moment before {1} throws the arm off.",
)
_GRIPPING = (
    "{0} has a grip, but no hold.",
    "{0} gets a hand on {1}, and can make nothing of it.",
    "{0} hauls at {1}, who will not budge.",
    "{0} ties up an arm, but cannot lock it.",
    "{0} works for a hold, and {1} blocks it.",
    "{0} has {1} by the neck, and the hand slides off.",
    "{0} drives in, and {1} sprawls.",
    "{0} is a finger’s length from a hold.",
)
_WORKING = (
    "{0} keeps the hold on.",
    "{0} tightens the hold.",
    "{0} leans into the hold.",
    "{1} squirms, and {0} hangs on.",
    "{0} walks {1} round the mat.",
    "{0} shifts a foot, and settles in.",
    "{1} hunts for a way out, and {0} shuts it.",
    "{0} rides out a heave from {1}.",
)
_STRAINING = (
    "{0} bears down, and {1} strains against it.",
    "{0} wrenches hard, and {1} is tiring.",
    "{0} piles on the weight, and it tells on {1}.",
    "{0} squeezes, and {1} gasps for air.",
    "{1}’s knees buckle under {0}.",
    "{0} cranks the hold, and the crowd winces for {1}.",
    "{0} grinds away, and {1} is fading.",
    "{1} turns purple as {0} hauls back.",
)
_SLIPPING = (
    "{1} slips out of {0}’s hold.",
    "{0} loses the hold, and {1} scrambles clear.",
    "{1} wriggles free of {0}.",
    "{0}’s hands come apart, and {1} is out.",
)
_BREAKING = (
    "{0}’s hold slackens, and {1} breaks it.",
    "{0} eases for a moment, and {1} bursts free.",
    "{1} finds some slack, and prises {0}’s arms apart.",
    "{1} powers out of {0}’s hold.",
)
_STUCK = (
    "{0}’s hold slackens, but {1} cannot break it.",
    "{0} eases for a moment, and {1} misses the chance.",
    "{1} finds some slack, but not enough to be rid of {0}.",
    "{1} heaves at {0}’s arms, and they hold.",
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
    def pick(lines: tuple[str, ...]) -> str:
        # The two wrestlers are half a list apart, so that they never share a line in one round.
        return lines[(now.number - 1 + side * len(lines) // 2) % len(lines)].format(name, other)

    if now.holds(side):
        yield pick(_work(now, side))
    elif now.stances[side] is Stance.DEFEND:
        return
    elif now.result(side, Check.HOLD):
        yield f"{name} catches {other} in {pick(_HOLDS)}."
    elif now.roll(side, Check.HOLD):
        yield pick(_GRIPPING)
    else:
        yield pick(_SHAKEN if now.result(1 - side, Check.SHAKE) else _MISSING)


def _work(now: Round, side: int) -> tuple[str, ...]:
    if not now.result(side, Check.MAINTAIN):
        return _SLIPPING
    if now.roll(1 - side, Check.BREAK):
        return _BREAKING if now.result(1 - side, Check.BREAK) else _STUCK
    return _STRAINING if is_tired(now, 1 - side) else _WORKING
