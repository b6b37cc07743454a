"""The log entries that a match writes."""

from gm_companion.rules.log import Event, Heading, Rolled, Tone
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.stars import RECEPTIONS, stars_words
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted, listed, number, signed
from gm_companion.rules.wrestling.beats import in_words
from gm_companion.rules.wrestling.checks import Roller, Thrown, arithmetic
from gm_companion.rules.wrestling.match import Hurt, Match, Minute, Reaction, Roll
from gm_companion.rules.wrestling.rolls import Pool
from gm_companion.rules.wrestling.spots import CHAIN, SCORING, Call, Check, move_multiplier, weight

BELL = "bell"
SPOT_EVENTS = ("score", "forgot", "script", "crowd", "injury", "eliminated")

REJECTION_WORDS = {
    Reaction.BOOED: "The crowd boos {}",
    Reaction.CHEERED: "The crowd cheers {}",
    Reaction.BORED: "The crowd is bored by {}",
}


def roll_key(turn: int, call: Call) -> str:
    return f"{call.check}:{call.person}" if call.check is Check.ALIGNMENT else f"{turn}:{call.check}"


def event_key(turn: int, code: str) -> str:
    return f"{turn}:{code}"


def rejection_key(person: PersonId) -> str:
    return f"rejected:{person}"


def rolled_injury_key(hurt: Hurt) -> str:
    return event_key(hurt.minute, "injury")


def ruled_injury_key(hurt: Hurt) -> str:
    return f"{hurt.minute}:ruled injury:{hurt.person}:{hurt.severity}:{hurt.part}"


def mood_ruling_key(minute: int, person: PersonId = NOBODY) -> str:
    """The key of a ruling made before this minute on how the crowd takes `person`, or else on the script."""
    return f"{minute}:ruled mood:{person}"


def heading(match: Match, turn: int) -> Heading:
    return Heading(turn, match.spot.headline(match.booking) if turn and match.spot else "Before the bell")


def roller(match: Match, call: Call, pool: Pool) -> Roller:
    return Roller(match.booking.person(call.person).name, pool.skill, pool, match.rules, call.person)


def rolled(match: Match, turn: int, roll: Roll) -> Rolled:
    call, pool, reading = roll.call, roll.pool, roll.reading
    scores = call.check in SCORING
    entry = roller(match, call, pool).logged(turn, Thrown(roll.faces, reading, roll.typed))
    return replace(
        entry,
        label=f"{entry.label} ({call.check})" if call.check in (Check.ASSIST, Check.CATCH) else entry.label,
        check=call.check.value,
        working=("GM: " if roll.overridden else "") + _working(match, roll),
        net=reading.net if scores else None,
        botched=scores and reading.botched,
        tone=Tone.BAD if reading.failed or (scores and reading.botched) else Tone.GOOD,
        follows=call.check in CHAIN,
        overridden=roll.overridden,
        hidden=call.check is Check.MEMORY,
        key=roll_key(turn, call),
    )


def _working(match: Match, roll: Roll) -> str:
    if roll.call.check not in SCORING or match.spot is None:
        return _verdict(roll)
    multiplier = move_multiplier(match.spot, match.booking)
    return arithmetic(roll.reading, weight(roll.call.check, multiplier, match.rules))


def _verdict(roll: Roll) -> str:
    check = roll.call.check
    if roll.reading.failed:
        return f"failed by {roll.margin}" if check is Check.TOUGHNESS else "failed"
    return {
        Check.ALIGNMENT: "accepted",
        Check.MEMORY: "remembered",
        Check.SAFETY: "safe",
        Check.CATCH: "caught",
        Check.TOUGHNESS: "unhurt",
    }[check]


def rejected(match: Match, turn: int, person: PersonId, reaction: Reaction) -> Event:
    verdict = REJECTION_WORDS[reaction].format(match.booking.person(person).name)
    text = f"{verdict}: one level lower until it comes round."
    return Event(turn, text, text, "rejected", person, Tone.BAD, rejection_key(person))


def injured(match: Match, hurt: Hurt) -> Event:
    text = f"{match.booking.person(hurt.person).name} is hurt: {hurt}."
    return _public(hurt.minute, "injury", text, Tone.BAD, hurt.person)


def spot_events(match: Match, turn: int, minute: Minute, hurt: Hurt | None) -> list[Event]:
    """What a finished spot did. `match` is the state after it."""
    events = [_public(turn, "score", f"Scores {signed(minute.score)}, for {number(match.total)} in all.")]
    if minute.forgotten:
        text = f"Forgotten: {listed(in_words(match.booking, minute.forgotten))}."
        events.append(Event(turn, text, code="forgot", tone=Tone.BAD, key=event_key(turn, "forgot")))
    if hurt:
        events.append(injured(match, hurt))
    if (spot := match.plan.spots[turn - 1]) and spot.eliminates:
        text = f"{match.booking.person(spot.eliminates).name} is eliminated."
        events.append(_public(turn, "eliminated", text, Tone.NOTABLE, spot.eliminates))
    if minute.broke_script:
        events.append(_public(turn, "script", "The match goes off script.", Tone.BAD))
    if minute.won_crowd:
        events.append(_public(turn, "crowd", "The crowd comes round.", Tone.GOOD))
    return events


def bell(match: Match) -> Event:
    total = counted(match.total, "success", "successes")
    text = f"The bell: {total}. {stars_words(match.stars)}. {RECEPTIONS[match.stars]}."
    return Event(len(match.played), text, text, BELL, tone=Tone.NOTABLE, key=BELL)


def _public(turn: int, code: str, text: str, tone: Tone = Tone.PLAIN, person: PersonId = NOBODY) -> Event:
    return Event(turn, text, text, code, person, tone, event_key(turn, code))
