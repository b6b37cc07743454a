"""The log entries that a bout writes. Every roll is hidden: players get the narration alone."""

from collections.abc import Iterator, Sequence

from gm_companion.rules.grappling import narration
from gm_companion.rules.grappling.contest import Call, Contest, Fall, Roll
from gm_companion.rules.grappling.giveaways import giveaway
from gm_companion.rules.grappling.plan import CHALLENGER, CHAMPION, SIDES
from gm_companion.rules.grappling.result import verdict
from gm_companion.rules.grappling.rounds import is_tired
from gm_companion.rules.grappling.saves import Check, formula, goal
from gm_companion.rules.log import Entry, Event, Heading, Mark, Rolled, Tone, standing
from gm_companion.rules.people import short_names

HEADING = "heading"
NARRATION = "narration"
FALL = "fall"
RING = "ring"
BELL = "bell"
ROUND_EVENTS = (NARRATION, FALL, RING, BELL)

_LONGEST_NAME = 24
_VERDICTS = {
    Check.GRIP: ("missed", "grip"),
    Check.SHAKE: ("gripped", "shaken off"),
    Check.HOLD: ("no hold", "hold"),
    Check.MAINTAIN: ("lost", "kept"),
    Check.BREAK: ("still held", "free"),
}


def names(contest: Contest) -> narration.Names:
    """The two names for the log. A very long one is cut, at whichever end still tells the two apart."""
    first, second = map(contest.wrestler, SIDES)
    short = short_names((first, second))
    whole = short[first.id], short[second.id]
    for cut in (_start_of, _end_of):
        one, other = (name if len(name) <= _LONGEST_NAME else cut(name) for name in whole)
        if one != other:
            return one, other
    return whole


def _start_of(name: str) -> str:
    return f"{name[:_LONGEST_NAME].rsplit(maxsplit=1)[0].rstrip(',')}…"


def _end_of(name: str) -> str:
    return f"…{name[-_LONGEST_NAME:].split(maxsplit=1)[-1]}"


def roll_key(turn: int, call: Call) -> str:
    return f"{turn}:{call.side}:{call.check}"


def event_key(turn: int, code: str) -> str:
    return f"{turn}:{code}"


def opening(contest: Contest) -> Iterator[Entry]:
    now = contest.now
    yield Heading(now.number, narration.stances(now, names(contest)), event_key(now.number, HEADING))
    if contest.ring_from == now.number:
        shift, (champion, challenger) = contest.ring_shift(CHAMPION), names(contest)
        text = (
            f"The ring moves {shift.strength} STR and {shift.dexterity} DEX from {challenger} to {champion}."
        )
        yield Event(now.number, text, code=RING, tone=Tone.NOTABLE, key=RING)


def opening_keys(contest: Contest) -> tuple[str, ...]:
    """The keys of the entries that open the current round."""
    heading = event_key(contest.now.number, HEADING)
    return (heading, RING) if contest.ring_from == contest.now.number else (heading,)


def rolled(contest: Contest, roll: Roll) -> Rolled:
    """The log entry for a roll, which `contest` must already hold."""
    call, turn = roll.call, contest.now.number
    wrestler, is_save = contest.wrestler(call.side), roll.target is not None
    warning = " ⚠ by the ring" if giveaway(contest, roll) else ""
    return Rolled(
        turn,
        who=wrestler.name,
        label=call.check.label,
        faces=roll.faces,
        count=roll.dice.count,
        sides=roll.dice.sides,
        marks=Mark.SUCCESS * len(roll.faces) if is_save and roll.result else "",
        person=wrestler.id,
        check=call.check.value,
        target=roll.target,
        goal="" if roll.target is None else goal(roll.target),
        reasons=formula(call.check, contest.stats(call.side), contest.stats(1 - call.side)),
        working=("GM: " if roll.overridden else "") + _working(contest, roll) + warning,
        tone=(Tone.GOOD if roll.result else Tone.BAD) if is_save else Tone.PLAIN,
        typed=roll.typed,
        follows=call.check in (Check.SHAKE, Check.PRESSURE, Check.BREAK),
        hidden=True,
        overridden=roll.overridden,
        key=roll_key(turn, call),
    )


def _working(contest: Contest, roll: Roll) -> str:
    if roll.call.check is not Check.PRESSURE:
        word = _VERDICTS[roll.call.check][roll.result]
        return f"{sum(roll.faces)}: {word}" if len(roll.faces) > 1 else word
    victim = 1 - roll.call.side
    tired = ", STR −1" if is_tired(contest.now, victim) else ""
    return f"+{roll.result} = {contest.pressure_on(victim)} of {contest.pin_threshold(victim)}{tired}"


def closing(before: Contest, after: Contest) -> Iterator[Entry]:
    """What a round did, from the contest with all its rolls and the contest once it has closed."""
    turn = before.now.number
    yield _public(turn, NARRATION, narration.narrate(before.now, names(before)))
    if len(after.now.falls) > len(before.now.falls):
        yield _public(turn, FALL, _pin(after, after.now.falls[-1]), Tone.NOTABLE)
    if after.ending:
        yield bell(after, turn)
    elif before.ring_is_working and not after.ring_is_working:
        text = "The ring’s hour is up: the stats go back, and fatigue stays."
        yield Event(turn, text, code=RING, tone=Tone.NOTABLE, key=event_key(turn, RING))


def _pin(contest: Contest, fall: Fall) -> str:
    if fall.winner is None:
        return "Both are pinned at once. The fall is wrestled again."
    both = names(contest)
    return f"{both[fall.winner]} pins {both[1 - fall.winner]}. {score(contest)}."


def score(contest: Contest) -> str:
    both, now = names(contest), contest.now
    return (
        f"Falls: {both[CHAMPION]} {now.falls_won(CHAMPION)}, {both[CHALLENGER]} {now.falls_won(CHALLENGER)}"
    )


def bell(contest: Contest, turn: int) -> Event:
    return _public(turn, BELL, f"{verdict(contest)}.", Tone.NOTABLE)


def latest_narration(entries: Sequence[Entry]) -> str:
    """What players were last told, to be read aloud."""
    told = [entry for entry in standing(entries) if isinstance(entry, Event) and entry.told]
    return " ".join(entry.told for entry in told if entry.turn == told[-1].turn)


def _public(turn: int, code: str, text: str, tone: Tone = Tone.PLAIN) -> Event:
    return Event(turn, text, text, code, tone=tone, key=event_key(turn, code))
