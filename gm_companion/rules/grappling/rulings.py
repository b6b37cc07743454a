"""What the GM can do to a bout besides rolling it. Each is logged as the GM's."""

from functools import singledispatch

from gm_companion.rules.errors import Illegal
from gm_companion.rules.grappling import commentary, engine, rounds
from gm_companion.rules.grappling.contest import Call, Contest, Ending, Fall, Footing, Reason, Roll
from gm_companion.rules.grappling.grappler import MAX_STAT
from gm_companion.rules.grappling.plan import ContestPlan, check_plan, with_side
from gm_companion.rules.grappling.saves import Check
from gm_companion.rules.log import Ruling
from gm_companion.rules.steps import Answer, Replan, Step
from gm_companion.rules.values import replace

MAX_PRESSURE = 3 * MAX_STAT


class UseRing(Answer):
    pass


class Reroll(Answer):
    call: Call


class OverrideRoll(Answer):
    call: Call
    result: int
    """The pressure or, for a save, 1 for made and 0 for failed."""


class SetFooting(Answer):
    side: int
    footing: Footing


class AwardFall(Answer):
    side: int


class Concede(Answer):
    side: int


class CallDraw(Answer):
    pass


def amendable_rolls(contest: Contest) -> tuple[Roll, ...]:
    """The rolls of the latest round. Earlier ones decided the targets of those that followed."""
    return contest.now.rolls or (contest.last.rolls if contest.last else ())


def with_ring(contest: Contest) -> Contest:
    """The contest with the ring in use. A round under way keeps the stats that it began with."""
    return replace(contest, ring_from=contest.now.number + contest.now.has_begun)


@singledispatch
def rule(answer: Answer, contest: Contest) -> Step[Contest]:
    raise Illegal("That cannot be done in a grappling bout.")


def _ruling(contest: Contest, text: str, told: str = "", strikes: tuple[str, ...] = ()) -> Ruling:
    return Ruling(contest.rounds + contest.now.has_begun, text, told, strikes)


def _refuse_mid_round(contest: Contest) -> None:
    engine.refuse_unless_playing(contest)
    if contest.now.rolls:
        raise Illegal("Finish this round first, or change one of its rolls.")


@rule.register
def _use_ring(answer: UseRing, contest: Contest) -> Step[Contest]:
    engine.refuse_unless_playing(contest)
    if contest.ring_from is not None:
        raise Illegal("The ring is spent for the day.")
    after = with_ring(contest)
    return Step(after, (_ruling(contest, f"The ring is used, from round {after.ring_from}."),))


def _reopen(contest: Contest, call: Call) -> tuple[Contest, Roll, list[str]]:
    """The contest back in its latest round and without one roll; that roll; and the entries to strike."""
    old = next((roll for roll in amendable_rolls(contest) if roll.call == call), None)
    if old is None:
        raise Illegal("Only a roll of the latest round can be changed. Undo goes further back.")
    strikes = []
    if not contest.now.rolls and contest.last:
        strikes = [commentary.event_key(contest.last.number, code) for code in commentary.ROUND_EVENTS]
        strikes += commentary.opening_keys(contest)
        contest = replace(contest, now=contest.last, last=None, ending=None)
    return _keeping(contest, [roll for roll in contest.now.rolls if roll.call != call]), old, strikes


def _keeping(contest: Contest, rolls: list[Roll]) -> Contest:
    return replace(contest, now=replace(contest.now, rolls=tuple(rolls)), last=None)


def _prune(contest: Contest) -> tuple[Contest, list[str]]:
    """Drop the rolls that the round no longer calls for, and give their keys."""
    keys = []
    while stale := {roll.call for roll in contest.now.rolls} - set(rounds.calls(contest)):
        keys += sorted(commentary.roll_key(contest.now.number, call) for call in stale)
        contest = _keeping(contest, [roll for roll in contest.now.rolls if roll.call not in stale])
    return contest, keys


def _whose(contest: Contest, call: Call) -> str:
    return f"{contest.wrestler(call.side).name}’s “{call.check.label}”"


@rule.register
def _reroll(answer: Reroll, contest: Contest) -> Step[Contest]:
    contest, old, strikes = _reopen(contest, answer.call)
    contest, dropped = _prune(contest)
    strikes += (commentary.roll_key(contest.now.number, old.call), *dropped)
    return Step(contest, (_ruling(contest, f"{_whose(contest, old.call)} is rerolled.", "", tuple(strikes)),))


@rule.register
def _override(answer: OverrideRoll, contest: Contest) -> Step[Contest]:
    is_pressure = answer.call.check is Check.PRESSURE
    if not 0 <= answer.result <= (MAX_PRESSURE if is_pressure else 1):
        raise Illegal(
            f"Pressure runs from 0 to {MAX_PRESSURE}." if is_pressure else "A save is made or failed."
        )
    contest, old, strikes = _reopen(contest, answer.call)
    made = replace(old, result=answer.result, overridden=True)
    contest, dropped = _prune(rounds.with_roll(contest, made))
    result = str(answer.result) if is_pressure else "made" if answer.result else "failed"
    ruling = _ruling(contest, f"{_whose(contest, old.call)} is ruled {result}.", "", (*strikes, *dropped))
    return engine.settle(contest, ruling, commentary.rolled(contest, made))


def _afresh(contest: Contest) -> tuple[Contest, tuple[str, ...]]:
    """The contest with the current round unwrestled and the last one fixed, and the entries to strike."""
    now = contest.now
    keys = (commentary.roll_key(now.number, roll.call) for roll in now.rolls)
    strikes = (*commentary.opening_keys(contest), *keys)
    return replace(contest, now=replace(now, stances=(None, None), rolls=()), last=None), strikes


@rule.register
def _set_footing(answer: SetFooting, contest: Contest) -> Step[Contest]:
    _refuse_mid_round(contest)
    new, old, name = answer.footing, contest.now.footing[answer.side], contest.wrestler(answer.side).name
    if not (0 <= new.pressure <= MAX_PRESSURE and 0 <= new.fatigue <= MAX_PRESSURE):
        raise Illegal(f"Pressure and fatigue run from 0 to {MAX_PRESSURE}.")
    if new.pressure and not new.held:
        raise Illegal(f"{name} can be under pressure only while held.")
    contest, strikes = _afresh(contest)
    footing = with_side(contest.now.footing, answer.side, new)
    contest = replace(contest, now=replace(contest.now, footing=footing))
    state = f"held under {new.pressure} pressure" if new.held else "free"
    told = "" if new.held == old.held else f"{name} is {'caught in a hold' if new.held else 'free'}."
    return Step(
        contest, (_ruling(contest, f"{name} is {state}, with {new.fatigue} fatigue.", told, strikes),)
    )


def _announce(contest: Contest, text: str, strikes: tuple[str, ...]) -> Step[Contest]:
    ruling = _ruling(contest, text, text, strikes)
    return Step(contest, (ruling, commentary.bell(contest, ruling.turn)) if contest.ending else (ruling,))


@rule.register
def _award_fall(answer: AwardFall, contest: Contest) -> Step[Contest]:
    engine.refuse_unless_playing(contest)
    contest, strikes = _afresh(contest)
    contest = rounds.end_fall(contest, Fall(answer.side, contest.rounds))
    text = f"The fall is awarded to {contest.wrestler(answer.side).name}. {commentary.score(contest)}."
    return _announce(contest, text, strikes)


def _end(contest: Contest, ending: Ending, text: str) -> Step[Contest]:
    engine.refuse_unless_playing(contest)
    contest, strikes = _afresh(contest)
    return _announce(replace(contest, ending=ending), text, strikes)


@rule.register
def _concede(answer: Concede, contest: Contest) -> Step[Contest]:
    engine.refuse_unless_playing(contest)
    text = f"{contest.wrestler(answer.side).name} gives in."
    return _end(contest, Ending(Reason.CONCEDED, 1 - answer.side), text)


@rule.register
def _call_draw(answer: CallDraw, contest: Contest) -> Step[Contest]:
    return _end(contest, Ending(Reason.CALLED), "The wrestlers are parted.")


@rule.register(Replan)
def _replan(answer: Replan[ContestPlan], contest: Contest) -> Step[Contest]:
    old, new = contest.plan, answer.plan
    check_plan(new)
    if new.bets != old.bets:
        raise Illegal("Side bets close when the bout begins. Undo goes back.")
    if new.cast != old.cast or (new.ring, new.earlier) != (old.ring, old.earlier):
        raise Illegal("Who wrestles, and how the bout began, are fixed once it is under way. Undo goes back.")
    if new.best_of != old.best_of and (contest.ending or rounds.decision(contest.now, new.best_of)):
        raise Illegal(f"Too many falls have been wrestled to make this the best of {new.best_of}.")
    contest = replace(contest, booking=replace(contest.booking, plan=new))
    changes = [f"The bout is now the best of {new.best_of}."] if new.best_of != old.best_of else []
    if new.terms and new.terms != old.terms:
        changes.append(f"The stake is {new.terms.stake_gp} GP, before a crowd of {new.terms.spectators}.")
    return Step(contest, tuple(_ruling(contest, text, text) for text in changes))
