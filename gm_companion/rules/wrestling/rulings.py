"""What the GM can do to a match besides rolling it. Each is logged as the GM's."""

from collections.abc import Collection
from functools import singledispatch

from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.log import Ruling
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.steps import Answer, Replan, Step
from gm_companion.rules.values import Part, replace
from gm_companion.rules.words import counted, listed, signed
from gm_companion.rules.wrestling import commentary, engine
from gm_companion.rules.wrestling.beats import beats_of
from gm_companion.rules.wrestling.match import (
    Hurt,
    Match,
    Minute,
    OneOff,
    PendingReroll,
    Reaction,
    Rejection,
    Roll,
    Verdict,
)
from gm_companion.rules.wrestling.notes import BeatId
from gm_companion.rules.wrestling.plan import Calling, Entrant, MatchPlan, check_plan
from gm_companion.rules.wrestling.rolls import Reading
from gm_companion.rules.wrestling.spots import CHAIN, SCORING, Call, Check, calls_so_far
from gm_companion.rules.wrestling.wrestler import Wrestler


class ExtraDice(Answer):
    person: PersonId
    dice: int
    reason: str = ""


class Reroll(Answer):
    call: Call


class OverrideRoll(Answer):
    call: Call
    successes: int
    botched: bool = False


class SetScript(Answer):
    on_script: bool


class SetCrowd(Answer):
    person: PersonId
    reaction: Reaction | None
    """How the crowd rejects the wrestler, or None if it takes him as booked."""


class SetInjury(Answer):
    old: Hurt | None
    new: Hurt | None


class MarkBeat(Answer):
    beat: BeatId
    hit: bool | None
    """Whether the beat was hit, or None to let the play decide again."""


class AdjustTotal(Answer):
    amount: int
    reason: str = ""


class SkipMinute(Answer):
    pass


class Stop(Answer):
    reason: str = ""


def amendable_rolls(match: Match) -> tuple[Roll, ...]:
    """The rolls of the latest spot, or of the entrances since. Earlier ones decided the pools of these."""
    if match.in_a_spot:
        return match.rolls
    entrances = tuple(roll for roll in match.entrances if roll.entered_after == len(match.played))
    return entrances if entrances or match.rerolls or not match.played else match.played[-1].rolls


@singledispatch
def rule(answer: Answer, match: Match) -> Step[Match]:
    raise Illegal("That cannot be done in a wrestling match.")


def _ruled(
    match: Match, text: str, *, secret: bool = False, strikes: tuple[str, ...] = (), key: str = ""
) -> Step[Match]:
    turn = len(match.played) + match.in_a_spot
    return Step(match, (Ruling(turn, text, "" if secret else text, strikes, key),))


def _name(match: Match, person: PersonId) -> str:
    if person not in match.plan.cast:
        raise Illegal("That wrestler is not in this match.")
    return match.booking.person(person).name


def _because(reason: str) -> str:
    return f": {reason}" if reason else "."


def _refuse_mid_roll(match: Match) -> None:
    if match.unfinished:
        raise Illegal("Finish the roll first: it still has a bonus die to come.")


@rule.register
def _extra_dice(answer: ExtraDice, match: Match) -> Step[Match]:
    _refuse_mid_roll(match)
    if not 0 < abs(answer.dice) <= MAX_DICE:
        raise Illegal(f"Give or take away from 1 to {MAX_DICE} dice.")
    one_off = OneOff(answer.person, Part(f"GM: {answer.reason}" if answer.reason else "GM", answer.dice))
    dice = f"{signed(answer.dice)} {'die' if abs(answer.dice) == 1 else 'dice'}"
    text = f"{dice} on {_name(match, answer.person)}’s next roll{_because(answer.reason)}"
    is_known = match.booking.person(answer.person).is_known(match.rules)
    return _ruled(
        _with_one_off(match, one_off), text, secret=not is_known or answer.person in match.unheard_of
    )


def _with_one_off(match: Match, one_off: OneOff) -> Match:
    """The match with these dice on the wrestler's very next roll, which may be a reroll already ordered."""
    for check in Check:
        for at, reroll in enumerate(match.rerolls):
            if check is not Check.MEMORY and (reroll.call.check, reroll.call.person) == (
                check,
                one_off.person,
            ):
                reroll = replace(reroll, given=(*reroll.given, one_off.part))
                return replace(match, rerolls=(*match.rerolls[:at], reroll, *match.rerolls[at + 1 :]))
    return replace(match, one_offs=(*match.one_offs, one_off))


def _reopen(match: Match, call: Call) -> tuple[Match, Roll, tuple[str, ...]]:
    """The match with its latest spot open and one roll taken out; that roll; and the entries to strike."""
    _refuse_mid_roll(match)
    rolls = amendable_rolls(match)
    old = next((roll for roll in rolls if roll.call == call), None)
    if old is None or match.stopped:
        raise Illegal("Only a roll of the latest spot can be changed. Undo goes further back.")
    if call.check is Check.ALIGNMENT:
        rejections = tuple(each for each in match.mood.rejections if each.person != call.person)
        entrances = tuple(roll for roll in match.entrances if roll is not old)
        match = replace(match, entrances=entrances, mood=replace(match.mood, rejections=rejections))
        crowd = commentary.rejection_key(call.person), _mood_key(match, call.person)
        return match, old, (commentary.roll_key(0, call), *crowd)
    later_rulings: tuple[str, ...] = ()
    if not match.in_a_spot:
        later_rulings = tuple(_mood_key(match, person) for person in (NOBODY, *match.plan.cast))
        injuries = _without(match.injuries, engine.injury_from(match, len(match.played), rolls[-1]))
        match = replace(match, mood=match.played[-1].mood, played=match.played[:-1], injuries=injuries)
    events = (commentary.event_key(match.minute, code) for code in commentary.SPOT_EVENTS)
    strikes = (commentary.roll_key(match.minute, call), *events, *later_rulings)
    return replace(match, rolls=tuple(roll for roll in rolls if roll is not old), pause=""), old, strikes


def _without(injuries: tuple[Hurt, ...], hurt: Hurt | None) -> tuple[Hurt, ...]:
    at = injuries.index(hurt) if hurt in injuries else len(injuries)
    return injuries[:at] + injuries[at + 1 :]


def _caused_by(check: Check) -> tuple[Check, ...]:
    if check in CHAIN:
        return CHAIN[CHAIN.index(check) + 1 :]
    return CHAIN if check in SCORING else ()


def _amendment(before: Match, match: Match, old: Roll, verb: str, strikes: tuple[str, ...]) -> Ruling:
    """The log entry for a reroll or an override. `match` is `before` with its latest spot open again."""
    text = f"{_name(match, old.call.person)}’s {old.pool.skill} is {verb}."
    if len(match.played) < len(before.played) and before.mood != before.played[-1].mood_after:
        text += " The script and the crowd go back to how they stood before this spot."
    return Ruling(engine.turn(match), text, "" if old.call.check is Check.MEMORY else text, strikes)


def _take_back_rolls(match: Match, checks: Collection[Check]) -> tuple[Match, tuple[str, ...]]:
    """The match without these rolls of the current spot, made or to be made again; and what to strike."""
    rolls = [each for each in match.rolls if each.call.check in checks]
    rerolls = [each for each in match.rerolls if each.call.check in checks]
    after = replace(
        match.giving_back((*rolls, *rerolls)),
        rolls=tuple(each for each in match.rolls if each not in rolls),
        rerolls=tuple(each for each in match.rerolls if each not in rerolls),
    )
    return after, tuple(commentary.roll_key(match.minute, roll.call) for roll in rolls)


@rule.register
def _reroll(answer: Reroll, before: Match) -> Step[Match]:
    match, old, strikes = _reopen(before, answer.call)
    match, dropped = _take_back_rolls(match, _caused_by(old.call.check))
    match = replace(match, rerolls=(*match.rerolls, PendingReroll(old.call, old.given)))
    return Step(match, (_amendment(before, match, old, "rerolled", strikes + dropped),))


@rule.register
def _override(answer: OverrideRoll, before: Match) -> Step[Match]:
    if not 0 <= answer.successes <= MAX_DICE:
        raise Illegal(f"A roll has from 0 to {MAX_DICE} successes.")
    match, old, strikes = _reopen(before, answer.call)
    result = counted(answer.successes, "success", "successes") + (" and a botch" if answer.botched else "")
    reading = Reading(answer.successes, int(answer.botched))
    made = replace(old, reading=reading, overridden=True, ruled_injuries=None)
    # Rolls that followed a botch stand for as long as the spot still calls for them.
    readings = {roll.call.check: roll.reading for roll in (*match.rolls, made)}
    called = [call.check for call in calls_so_far(match.spot, match.rules, readings)] if match.spot else []
    match, dropped = _take_back_rolls(match, [check for check in CHAIN if check not in called])
    step = engine.record(match, made, engine.turn(match))
    ruling = _amendment(before, match, old, f"ruled to be {result}", strikes + dropped)
    return replace(step, entries=(ruling, *step.entries))


def _mood_key(match: Match, person: PersonId = NOBODY) -> str:
    """Return the key by which amending the last spot strikes out a later ruling on the mood.

    A ruling that is made during a spot has none.
    """
    return "" if match.in_a_spot else commentary.mood_ruling_key(match.minute, person)


@rule.register
def _set_script(answer: SetScript, match: Match) -> Step[Match]:
    _refuse_mid_roll(match)
    if match.plan.calling is not Calling.SCRIPT:
        raise Illegal("Only a scripted match has a script to be on or off.")
    match = replace(match, mood=replace(match.mood, on_script=answer.on_script))
    text = "The match is back on script." if answer.on_script else "The match is off script."
    return _ruled(match, text, key=_mood_key(match))


@rule.register
def _set_crowd(answer: SetCrowd, match: Match) -> Step[Match]:
    _refuse_mid_roll(match)
    name = _name(match, answer.person)
    if answer.person in match.plan.outsiders:
        raise Illegal(f"{name} is an outsider, whom the crowd never rejects.")
    rejections = tuple(each for each in match.mood.rejections if each.person != answer.person)
    text = f"The crowd takes {name} as booked."
    if answer.reaction:
        rejections += (Rejection(answer.person, answer.reaction),)
        text = commentary.REJECTION_WORDS[answer.reaction].format(name) + "."
    return _ruled(
        replace(match, mood=replace(match.mood, rejections=rejections)),
        text,
        key=_mood_key(match, answer.person),
    )


@rule.register
def _set_injury(answer: SetInjury, match: Match) -> Step[Match]:
    """Add, edit or remove an injury. One that a roll caused lasts as long as the roll; the GM's own stay."""
    old, new = answer.old, answer.new
    subject, others = new or old, _without(match.injuries, old)
    if subject is None or (old and old not in match.injuries):
        raise Illegal("There is no such injury in this match.")
    name = _name(match, subject.person)
    if new in others:
        raise Illegal(f"{name} already has that injury.")
    if old and old.minute != subject.minute:
        raise Illegal("An injury stays in the minute in which it happened.")
    key_of = commentary.ruled_injury_key
    if old and (minute := _minute_causing(match, old)):
        *earlier, last = minute.rolls
        minute = replace(minute, rolls=(*earlier, replace(last, ruled_injuries=(new,) if new else ())))
        match = replace(match, played=(*match.played[: old.minute - 1], minute, *match.played[old.minute :]))
        key_of = commentary.rolled_injury_key
    injuries = tuple(sorted((*others, new), key=lambda hurt: hurt.minute)) if new else others
    return _ruled(
        replace(match, injuries=injuries, pause=""),
        f"{name} has a {new}." if new else f"{name} is not hurt after all.",
        secret=subject.person in match.unheard_of,
        strikes=(key_of(old),) if old else (),
        key=key_of(new) if new else "",
    )


def _minute_causing(match: Match, hurt: Hurt) -> Minute | None:
    """The minute whose rolls caused this injury, or None if it is the GM's own."""
    for number, _, minute in match.played_spots():
        if engine.injury_from(match, number, minute.rolls[-1]) == hurt:
            return minute
    return None


@rule.register
def _mark_beat(answer: MarkBeat, match: Match) -> Step[Match]:
    if (text := beats_of(match.booking).get(answer.beat)) is None:
        raise Illegal("This match has no such story beat.")
    verdicts = tuple(verdict for verdict in match.verdicts if verdict.beat != answer.beat)
    if answer.hit is not None:
        verdicts += (Verdict(answer.beat, answer.hit),)
    word = {True: "hit", False: "missed", None: "unmarked"}[answer.hit]
    return _ruled(replace(match, verdicts=verdicts), f"“{text}” is {word}.", secret=True)


@rule.register
def _adjust_total(answer: AdjustTotal, match: Match) -> Step[Match]:
    match = replace(match, adjustments=(*match.adjustments, Part(answer.reason or "GM", answer.amount)))
    return _ruled(match, f"{signed(answer.amount)} to the total{_because(answer.reason)}")


@rule.register
def _skip_minute(answer: SkipMinute, match: Match) -> Step[Match]:
    if match.is_over or engine.next_call(match) or not match.entrances:
        raise Illegal("Only an empty minute can be skipped.")
    if match.minute > len(match.plan.timeline):
        return Step(replace(match, stopped=True))
    return Step(replace(match, played=(*match.played, Minute(match.mood)), pause=""))


@rule.register
def _stop(answer: Stop, match: Match) -> Step[Match]:
    if match.is_over:
        raise Illegal("The match is already over.")
    half_a_spot = tuple(commentary.roll_key(match.minute, roll.call) for roll in match.rolls)
    match = replace(match, stopped=True, rolls=(), rerolls=(), unfinished=None, pause="")
    return _ruled(match, f"The match is stopped{_because(answer.reason)}", strikes=half_a_spot)


@rule.register(Replan)
def _replan(answer: Replan[MatchPlan], match: Match) -> Step[Match]:
    old, new = match.plan, answer.plan
    check_plan(new)
    fixed = match.fixed_minutes
    if new.timeline[:fixed] != old.timeline[:fixed]:
        raise Illegal("Spots that have been played are fixed. Undo takes them back.")
    if new.calling is not old.calling:
        raise Illegal("The calling is fixed once the dice are rolled. Undo takes them back.")
    if not set(old.cast) <= set(new.cast):
        raise Illegal("Nobody can be taken out of a match under way. Bring in a substitute instead.")
    if set(old.outsiders) != set(new.outsiders) & set(old.cast):
        raise Illegal("Who competes and who is an outsider is fixed once the dice are rolled.")
    if _competing(new) != _competing(old) and (match.in_a_spot or match.rerolls or match.unfinished):
        raise Illegal("Finish this spot before changing who is in the match.")
    newcomers = tuple(person for person in answer.newcomers if isinstance(person, Wrestler))
    booking = replace(match.booking, plan=new, people=match.booking.people + newcomers)
    before, match = match, replace(match, booking=booking)
    if joining := [person.name for person in newcomers if person.id in new.competitors]:
        left = listed(_name(match, person) for person in old.in_the_ring if person not in new.in_the_ring)
        instead = f", in place of {left}" if left else ""
        return _ruled(match, f"Joining the match: {listed(joining)}{instead}.")
    heard_of = set(old.cast) - set(before.unheard_of)
    if announced := [each.person for each in new.entrants if each.announced and each.person not in heard_of]:
        return _ruled(match, f"At ringside: {listed(_name(match, person) for person in announced)}.")
    if newcomers:
        return _ruled(match, f"Waiting to run in: {listed(each.name for each in newcomers)}.", secret=True)
    changed = "spots to come are" if new.spots != old.spots else "brief is"
    return _ruled(match, f"The {changed} rewritten.", secret=True)


def _competing(plan: MatchPlan) -> list[Entrant]:
    return [each for each in plan.entrants if not each.is_outsider]
