"""The mechanics of a round, without commentary. `batch` restates them over arrays for the odds."""

from collections.abc import Iterator

from gm_companion.rules.dice import Dice
from gm_companion.rules.grappling.contest import (
    STALEMATE_ROUNDS,
    Call,
    Contest,
    Ending,
    Fall,
    Footing,
    Reason,
    Roll,
    Round,
)
from gm_companion.rules.grappling.house_rules import Recovery
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, SIDES, Stance
from gm_companion.rules.grappling.saves import Check, pressure_dice, target, tiring_pressure
from gm_companion.rules.values import replace


def awaited(contest: Contest) -> tuple[int, ...]:
    """The sides whose choice the GM has still to enter."""
    now = contest.now
    return tuple(s for s in SIDES if now.stances[s] is None and not now.holds(s) and contest.is_asked(s))


def begun(contest: Contest) -> Contest:
    """The contest with both choices in: a holder works his hold, and the app chooses for anyone else."""
    now = contest.now
    if now.has_begun:
        return contest
    first, second = (
        Stance.GRASP if now.holds(side) else now.stances[side] or corner.choice(now.number)
        for side, corner in enumerate(contest.plan.corners)
    )
    return replace(contest, now=replace(now, stances=(first, second)))


def revealed(contest: Contest) -> Contest:
    """The contest with this round's choices if both are known, and otherwise with neither."""
    if contest.is_open and not awaited(contest):
        return begun(contest)
    return replace(contest, now=replace(contest.now, stances=(None, None)))


def upcoming(contest: Contest) -> Call | None:
    """The roll that the bout is waiting for, if it is waiting for one."""
    shown = revealed(contest)
    return next_call(shown) if shown.now.has_begun else None


def calls(contest: Contest) -> Iterator[Call]:
    """The rolls that a round which has begun calls for, in order, given those made so far."""
    now = contest.now
    for side in SIDES:
        if now.holds(side):
            yield Call(side, Check.MAINTAIN)
            if now.result(side, Check.MAINTAIN):
                yield Call(side, Check.PRESSURE)
        elif now.stances[side] is Stance.GRASP:
            if now.stances[1 - side] is Stance.DEFEND:
                yield Call(side, Check.GRIP)
                if not now.result(side, Check.GRIP):
                    continue
                yield Call(1 - side, Check.SHAKE)
                if now.result(1 - side, Check.SHAKE):
                    continue
            yield Call(side, Check.HOLD)
    for side in SIDES:
        pressure = now.roll(1 - side, Check.PRESSURE)
        if pressure and pressure.result <= pressure.dice.count and not any(map(contest.is_pinned, SIDES)):
            yield Call(side, Check.BREAK)


def next_call(contest: Contest) -> Call | None:
    """The next roll of a round that has begun, or None once it has had them all."""
    made = [roll.call for roll in contest.now.rolls]
    for call in calls(contest):
        if call not in made:
            return call
    return None


def dice_for(contest: Contest, call: Call) -> Dice:
    if call.check is Check.PRESSURE:
        return pressure_dice(contest.stats(call.side), contest.stats(1 - call.side))
    return contest.rules.saving_roll.dice


def target_for(contest: Contest, call: Call) -> int | None:
    return target(call.check, contest.stats(call.side), contest.stats(1 - call.side))


def judge(contest: Contest, call: Call, faces: tuple[int, ...], *, typed: bool = False) -> Roll:
    needed, total = target_for(contest, call), sum(faces)
    return Roll(
        call, dice_for(contest, call), faces, needed, total if needed is None else int(total <= needed), typed
    )


def with_roll(contest: Contest, roll: Roll) -> Contest:
    return replace(contest, now=replace(contest.now, rolls=(*contest.now.rolls, roll)))


def has_grip(now: Round, side: int) -> bool:
    """Whether this side has a grip that he has yet to try to make a hold."""
    if now.stances[side] is not Stance.GRASP or now.holds(side) or now.roll(side, Check.HOLD):
        return False
    if now.stances[1 - side] is Stance.GRASP:
        return True
    return bool(now.result(side, Check.GRIP)) and not now.result(1 - side, Check.SHAKE)


def has_hold(now: Round, side: int) -> bool:
    """Whether this side has a hold, as far as this round's rolls have gone."""
    if not now.holds(side):
        return bool(now.result(side, Check.HOLD))
    keeping = now.roll(side, Check.MAINTAIN)
    return (keeping is None or bool(keeping.result)) and not now.result(1 - side, Check.BREAK)


def is_tired(now: Round, side: int) -> bool:
    """Whether this round's pressure costs this side 1 STR."""
    pressure = now.roll(1 - side, Check.PRESSURE)
    return pressure is not None and pressure.result >= tiring_pressure(pressure.dice)


def close(contest: Contest) -> Contest:
    """End a round that has had all its rolls: pins, then breaks, then fatigue."""
    now = contest.now
    footing = _footing_after(contest, CHAMPION), _footing_after(contest, CHALLENGER)
    after = replace(contest, now=Round(now.number + 1, now.in_fall + 1, footing, now.falls), last=now)
    if pinned := [side for side in SIDES if contest.is_pinned(side)]:
        return end_fall(after, Fall(1 - pinned[0] if len(pinned) == 1 else None, now.number))
    return replace(after, ending=Ending(Reason.STALEMATE)) if now.in_fall >= STALEMATE_ROUNDS else after


def _footing_after(contest: Contest, side: int) -> Footing:
    now = contest.now
    held = has_hold(now, 1 - side)
    return Footing(
        held, contest.pressure_on(side) if held else 0, now.footing[side].fatigue + is_tired(now, side)
    )


def end_fall(contest: Contest, fall: Fall) -> Contest:
    """Send both back to the centre, and end the bout if this fall decides it."""
    rested = contest.rules.recovery is Recovery.FALL
    first, second = (Footing(fatigue=0 if rested else each.fatigue) for each in contest.now.footing)
    now = Round(contest.now.number, 1, (first, second), (*contest.now.falls, fall))
    return replace(contest, now=now, ending=decision(now, contest.plan.best_of))


def decision(now: Round, best_of: int) -> Ending | None:
    won = [now.falls_won(side) for side in SIDES]
    if 2 * max(won) > best_of:
        return Ending(Reason.FALLS, won.index(max(won)))
    return Ending(Reason.FALLS) if sum(won) >= best_of else None
