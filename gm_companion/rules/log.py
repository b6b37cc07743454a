"""The entries of a bout's log, in one vocabulary for every game.

An entry holds its computed result, so that showing a log never runs a rule. The log only grows: an entry
is struck out by a later one that has the same `key`, or that names it in `strikes`.
"""

from collections.abc import Sequence
from enum import StrEnum

from gm_companion.rules.cards import Card
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    NOTABLE = "notable"


class Mark(StrEnum):
    """How one die is read. Each is one letter of `Rolled.marks`."""

    PLAIN = "-"
    SUCCESS = "s"
    BONUS = "b"
    """A success that also earns a bonus die."""
    BOTCH = "x"


class Heading(Value, tag="heading"):
    """The start of a turn: a spot or a round, counted from 1. Turn 0 is before the bell."""

    turn: int
    text: str
    key: str = ""


class Rolled(Value, tag="rolled"):
    turn: int
    who: str
    label: str
    """What was tested: `Aerial`, `Keep the hold`."""
    faces: tuple[int, ...]
    count: int
    """The dice asked for. Any further faces are bonus dice."""
    sides: int
    marks: str = ""
    """One `Mark` a face, or empty when all are plain."""
    person: PersonId = NOBODY
    check: str = ""
    """The game's own name for this kind of roll, as the command line prints it."""
    target: int | None = None
    goal: str = ""
    """The target as it is read: `7+`, `13 or under`."""
    reasons: str = ""
    """The parts of the pool, or the formula of the target."""
    working: str = ""
    """The arithmetic that leads from the faces to the result: `2 − botch = 1`."""
    net: int | None = None
    """What the roll scored, if it scores."""
    botched: bool = False
    tone: Tone = Tone.PLAIN
    typed: bool = False
    follows: bool = False
    """Whether an earlier roll of the turn caused this one."""
    overridden: bool = False
    """Whether this repeats the faces of an earlier entry, with the GM's result in place of theirs."""
    hidden: bool = False
    """Whether players must not learn that it was rolled."""
    key: str = ""


class Drawn(Value, tag="drawn"):
    """One hand of cards."""

    turn: int
    who: str
    label: str
    cards: tuple[Card, ...]
    person: PersonId = NOBODY
    check: str = ""
    reasons: str = ""
    working: str = ""
    tone: Tone = Tone.PLAIN
    typed: bool = False
    follows: bool = False
    key: str = ""


class Event(Value, tag="event"):
    """Something that the rules made happen."""

    turn: int
    text: str
    told: str = ""
    """What players may be told of it. Empty means nothing, so a new event is secret until it says so."""
    code: str = ""
    """The game's own name for this kind of event."""
    person: PersonId = NOBODY
    tone: Tone = Tone.PLAIN
    key: str = ""


class Ruling(Value, tag="ruling"):
    """Something that the GM made happen."""

    turn: int
    text: str
    told: str = ""
    strikes: tuple[str, ...] = ()
    key: str = ""


class Note(Value, tag="note"):
    """The GM's own remark. Players never read it."""

    turn: int
    text: str
    key: str = ""


Entry = Heading | Rolled | Drawn | Event | Ruling | Note


def struck(entries: Sequence[Entry]) -> set[int]:
    """The positions of the entries that a later one has replaced or struck out."""
    gone: set[int] = set()
    latest: dict[str, int] = {}
    for position, entry in enumerate(entries):
        for key in (entry.key, *(entry.strikes if isinstance(entry, Ruling) else ())):
            if key in latest:
                gone.add(latest.pop(key))
        if entry.key:
            latest[entry.key] = position
    return gone


def standing(entries: Sequence[Entry]) -> list[Entry]:
    """The entries that still hold."""
    gone = struck(entries)
    return [entry for position, entry in enumerate(entries) if position not in gone]
