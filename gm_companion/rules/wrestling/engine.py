"""Playing a match, one roll at a time."""

from gm_companion.rules.dice import Unfinished
from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Entry
from gm_companion.rules.steps import Choice, ChoiceNeed, DiceNeed, Faces, InputNeed, Need, Step
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed
from gm_companion.rules.wrestling import checks, commentary
from gm_companion.rules.wrestling.beats import beats_at, can_forget, in_words
from gm_companion.rules.wrestling.checks import Thrown
from gm_companion.rules.wrestling.house_rules import Forgetting, Severity
from gm_companion.rules.wrestling.match import (
    USUAL_REJECTION,
    Hurt,
    Match,
    Minute,
    Mood,
    Rejection,
    Roll,
    mean_psychology,
)
from gm_companion.rules.wrestling.move_words import in_todays_words
from gm_companion.rules.wrestling.plan import Calling, MatchBooking, Spot, check_plan
from gm_companion.rules.wrestling.rolls import Pool
from gm_companion.rules.wrestling.skills import PSYCHOLOGY, SAFETY
from gm_companion.rules.wrestling.spots import (
    Call,
    Check,
    breaks_script,
    calls_so_far,
    move_multiplier,
    weight,
    wins_crowd,
)

NEEDS_WRESTLERS = "wrestlers"
NEEDS_SPOT = "spot"
TAKE_BONUS = checks.TAKE_BONUS


def start(booking: MatchBooking) -> Match:
    check_plan(booking.plan)
    return Match(
        in_todays_words(booking),
        Mood(on_script=booking.plan.calling is Calling.SCRIPT),
        mean_psychology(booking).rank,
        overused_before=tuple(
            person for person in booking.plan.competitors if booking.person(person).overused
        ),
    )


def turn(match: Match) -> int:
    is_entering = (match.awaited or not match.entrances) and not match.in_a_spot
    return 0 if is_entering and not match.played else match.minute


def next_call(match: Match) -> Call | None:
    """The next roll; None at an empty minute, and when the current spot has had all of its own."""
    if match.awaited and not match.in_a_spot:
        return match.alignment_call(match.awaited[0])
    if match.spot is None:
        return None
    made = {roll.call.check for roll in match.rolls}
    return next((call for call in _calls(match, match.spot) if call.check not in made), None)


def _calls(match: Match, spot: Spot) -> list[Call]:
    calls = calls_so_far(spot, match.rules, {roll.call.check: roll.reading for roll in match.rolls})
    # A hidden roll that has been made stands, even if a ruling on the script would now spare it.
    made = [roll.call.check for roll in match.rolls] + [reroll.call.check for reroll in match.rerolls]
    if Check.MEMORY in made or (
        match.rules.forgetting is Forgetting.PSYCHOLOGY
        and can_forget(match, spot)
        and beats_at(match.booking, match.minute)
    ):
        calls.insert(0, Call(Check.MEMORY, spot.performer, PSYCHOLOGY))
    return calls


def next_pool(match: Match, call: Call) -> Pool:
    return match.pool(call, match.mood, match.dice_given(call))


def need(match: Match) -> Need | None:
    if match.is_over:
        return None
    if not match.plan.competitors:
        return InputNeed(NEEDS_WRESTLERS, "Choose who is wrestling.")
    call = next_call(match)
    if call is None:
        return InputNeed(NEEDS_SPOT, f"What happens in minute {match.minute}?")
    needed = commentary.roller(match, call, next_pool(match, call)).need(match.unfinished)
    is_secret = isinstance(needed, DiceNeed) and call.check is Check.MEMORY
    return replace(needed, secret=True) if is_secret else needed


def roll(match: Match, answer: Faces) -> Step[Match]:
    needed, call = need(match), next_call(match)
    if not isinstance(needed, DiceNeed) or call is None:
        raise Illegal("The match is over." if needed is None else "The match is not waiting for dice.")
    return _throw(match, call, answer)


def choose(match: Match, answer: Choice) -> Step[Match]:
    call = next_call(match)
    if not isinstance(need(match), ChoiceNeed) or call is None:
        raise Illegal("The match is not waiting for a choice.")
    return _throw(match, call, answer)


def _throw(match: Match, call: Call, answer: Faces | Choice) -> Step[Match]:
    pool = next_pool(match, call)
    dice = commentary.roller(match, call, pool).answer(match.unfinished, answer)
    return (
        Step(replace(match, unfinished=dice))
        if isinstance(dice, Unfinished)
        else _make(match, call, pool, dice)
    )


def _make(match: Match, call: Call, pool: Pool, dice: Thrown) -> Step[Match]:
    given, now = match.dice_given(call), turn(match)
    made = Roll(call, pool, dice.faces, dice.reading, dice.typed, given=given)
    if call.check is Check.ALIGNMENT:
        made, is_first = (
            replace(made, entered_after=len(match.played)),
            not (match.entrances or match.rerolls),
        )
    else:
        is_first = not match.in_a_spot
    if match.reroll_of(call):
        match = replace(match, rerolls=tuple(each for each in match.rerolls if each.call != call))
    elif given:
        match = replace(match, one_offs=tuple(each for each in match.one_offs if each.person != call.person))
    step = record(replace(match, unfinished=None, pause=""), made, now)
    return replace(step, entries=(commentary.heading(match, now), *step.entries)) if is_first else step


def record(match: Match, made: Roll, now: int) -> Step[Match]:
    """Enter a roll, in place of any earlier one for its call, and close the spot if that was its last."""
    entries: list[Entry] = [commentary.rolled(match, now, made)]
    if made.call.check is Check.ALIGNMENT:
        return _enter(match, made, now, entries)
    match = replace(match, rolls=(*(old for old in match.rolls if old.call != made.call), made))
    step = settle(match)
    return replace(step, entries=(*entries, *step.entries))


def _enter(match: Match, made: Roll, now: int, entries: list[Entry]) -> Step[Match]:
    person = made.call.person
    rejections = [rejection for rejection in match.mood.rejections if rejection.person != person]
    if made.reading.failed:
        reaction = USUAL_REJECTION[match.booking.person(person).alignment]
        rejections.append(Rejection(person, reaction))
        entries.append(commentary.rejected(match, now, person, reaction))
    entrances = (*(old for old in match.entrances if old.call.person != person), made)
    mood = replace(match.mood, rejections=tuple(rejections))
    return Step(replace(match, entrances=entrances, mood=mood), tuple(entries))


def settle(match: Match) -> Step[Match]:
    """Close the current spot if it has had all its rolls. Any that it no longer calls for are dropped."""
    spot = match.spot
    if spot is None or next_call(match) is not None:
        return Step(match)
    made = {roll.call.check: roll for roll in match.rolls}
    rolls = tuple(made[call.check] for call in _calls(match, spot))
    minute, hurt = _judge(match, spot, rolls), injury_from(match, match.minute, rolls[-1])
    after = replace(
        match.giving_back((*match.rerolls, *(roll for roll in match.rolls if roll not in rolls))),
        rerolls=(),
        mood=minute.mood_after,
        played=(*match.played, minute),
        rolls=(),
        injuries=(*match.injuries, hurt) if hurt else match.injuries,
    )
    if not after.is_over:
        after = replace(after, pause=_reason_to_pause(match, minute, hurt))
    return Step(after, tuple(commentary.spot_events(after, match.minute, minute, hurt)), bool(after.pause))


def _judge(match: Match, spot: Spot, rolls: tuple[Roll, ...]) -> Minute:
    seen = [roll for roll in rolls if roll.call.check is not Check.MEMORY]
    forgot = any(roll.reading.failed for roll in rolls if roll.call.check is Check.MEMORY)
    multiplier, beats = move_multiplier(spot, match.booking), beats_at(match.booking, match.minute)
    readings = {roll.call.check: roll.reading for roll in seen}
    return Minute(
        match.mood,
        rolls,
        score=sum(each.net * weight(check, multiplier, match.rules) for check, each in readings.items()),
        broke_script=match.mood.on_script and breaks_script(readings, match.rules),
        won_crowd=any(match.mood.rejects(roll.call.person) and wins_crowd(roll.reading) for roll in seen),
        delivered=() if forgot else beats,
        forgotten=beats if forgot else (),
    )


def injury_from(match: Match, minute: int, last: Roll) -> Hurt | None:
    """The injury that the last roll of a minute causes, with any change that the GM has made to it."""
    if last.ruled_injuries is not None:
        return next(iter(last.ruled_injuries), None)
    if last.call.check is not Check.TOUGHNESS or not last.reading.failed:
        return None
    spot = match.plan.spots[minute - 1]
    assert spot is not None
    severity = match.rules.severity_at(last.margin)
    return Hurt(minute, last.call.person, severity, match.rules.skill(spot.skill).body_part)


def _reason_to_pause(match: Match, minute: Minute, hurt: Hurt | None) -> str:
    if hurt and hurt.severity is not Severity.KNOCK:
        return f"{match.booking.person(hurt.person).name} is hurt. Play on, rewrite what is to come, or stop."
    if match.plan.calling is not Calling.CALLED:
        return ""
    awry = [f"“{beat}” was forgotten" for beat in in_words(match.booking, minute.forgotten)]
    if any(roll.call.check is Check.SAFETY and roll.reading.failed for roll in minute.rolls):
        awry.insert(0, f"A {match.rules.skill_name(SAFETY)} check failed")
    return f"{listed(awry)}. Ask the players what happens next." if awry else ""
