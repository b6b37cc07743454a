"""Each figure that the GM is shown of one wrestler, with its reasons."""

from gm_companion.rules.grappling import rounds
from gm_companion.rules.grappling.contest import Call, Contest
from gm_companion.rules.grappling.saves import Check, chance_of, formula, goal, tiring_pressure
from gm_companion.rules.values import Part, Value

_AFTER_A_GRIP = (Check.HOLD, Check.MAINTAIN, Check.PRESSURE, Check.BREAK)


class Stat(Value):
    label: str
    base: int
    effective: int
    changes: tuple[Part, ...] = ()


class Prospect(Value):
    """A roll as it would be made in the current round."""

    label: str
    goal: str
    reasons: str
    chance: float | None
    """The chance of making the save, or None for pressure, which is no save."""
    is_next: bool


def stats(contest: Contest, side: int) -> tuple[Stat, ...]:
    base, shift, effective = contest.wrestler(side), contest.ring_shift(side), contest.stats(side)
    strength = Part("ring", shift.strength), Part("fatigue", -contest.now.footing[side].fatigue)
    return (
        Stat("STR", base.strength, effective.strength, tuple(part for part in strength if part.amount)),
        Stat(
            "DEX",
            base.dexterity,
            effective.dexterity,
            (Part("ring", shift.dexterity),) if shift.dexterity else (),
        ),
        Stat("CON", base.constitution, base.constitution),
    )


def pin_reasons(contest: Contest, side: int) -> str:
    return f"STR {contest.pin_strength(side)} + CON {contest.wrestler(side).constitution}"


def prospects(contest: Contest, side: int) -> tuple[Prospect, ...]:
    upcoming = rounds.upcoming(contest)
    # A grip and a shake have the same target, and no wrestler rolls both in one round.
    first = Check.SHAKE if upcoming == Call(side, Check.SHAKE) else Check.GRIP
    return tuple(_prospect(contest, Call(side, check), upcoming) for check in (first, *_AFTER_A_GRIP))


def _prospect(contest: Contest, call: Call, upcoming: Call | None) -> Prospect:
    dice, target = rounds.dice_for(contest, call), rounds.target_for(contest, call)
    reasons = formula(call.check, contest.stats(call.side), contest.stats(1 - call.side))
    if target is None:
        return Prospect(
            call.check.label,
            str(dice),
            f"{reasons}; {tiring_pressure(dice)} or more tires",
            None,
            call == upcoming,
        )
    return Prospect(call.check.label, goal(target), reasons, chance_of(dice, target), call == upcoming)
