"""What one audience may know of a bout, in one shape for every game.

Posts, the player screen and printed sheets read a bout only through its account. A game builds the players'
account by adding facts that they may know, so anything new is secret until it is let in.
"""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from gm_companion.documents.highlights import Highlight
from gm_companion.documents.model import Audience, Fact
from gm_companion.rules.booking import Setting
from gm_companion.rules.cards import Card
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.ledger import (
    Result,
    TitleDecided,
    only,
)
from gm_companion.rules.log import Drawn, Entry, Event, Heading, Note, Rolled, Ruling, Tone, struck
from gm_companion.rules.narration import NO_NARRATION, Narration
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace


class Throw(Value):
    """A roll or a hand of cards, with only as much filled in as its audience may know."""

    who: str
    label: str
    result: str = ""
    goal: str = ""
    faces: tuple[int, ...] = ()
    marks: str = ""
    sides: int = 0
    cards: tuple[Card, ...] = ()
    reasons: str = ""
    tone: Tone = Tone.PLAIN
    follows: bool = False
    person: PersonId = NOBODY

    @property
    def test(self) -> str:
        """What was rolled and its target: `Aerial 7+`."""
        return f"{self.label} {self.goal}".rstrip()


class Remark(Value):
    text: str
    tone: Tone = Tone.PLAIN
    is_narration: bool = False


Line = Throw | Remark


class Turn(Value):
    """A spot or a round; number 0 is before the bell."""

    number: int
    heading: str
    """The turn's heading as it is read, with any number: `Round 3`."""
    lines: tuple[Line, ...]
    narration: Narration = NO_NARRATION
    """The GM's words for the turn, which `heading` and `lines` already hold."""


class Ballot(Value):
    """One thing that the players must decide, as a forum vote."""

    question: str
    options: tuple[str, ...]
    task: str = ""
    """The name under which a vote counter tallies it apart from the others."""
    steps: tuple[str, ...] = ()
    """The sub-votes of a plan."""


class Panel(Value):
    """One person among several who are shown side by side."""

    title: str
    figures: tuple[Fact, ...]
    note: str = ""
    is_up: bool = False
    """Whether it is this person's turn."""


class Account(Value):
    title: str
    audience: Audience
    subtitle: str = ""
    brief: tuple[Fact, ...] = ()
    """What was settled before the bell."""
    turns: tuple[Turn, ...] = ()
    """What has been played. It must come from the bout's log, which is how a post tells what is new."""
    standing: tuple[Fact, ...] = ()
    """How things stand now, in up to four short facts."""
    stars: int | None = None
    """The crowd's stars so far, out of five, in a game that has them."""
    result: str = ""
    """The result in words, which is empty until the bout is over. A game passes it through `as_recorded`."""
    panels: tuple[Panel, ...] = ()
    """The people at the table, in an account of the time between bouts."""
    headline: str = ""
    """The result as fans write it, from `results.result_line`. A scene has none."""
    opening: str = ""
    """The GM's narration before the bout."""
    closing: str = ""
    """The GM's narration after the bout, once it is over."""
    highlights: tuple[Highlight, ...] = ()
    ballots: tuple[Ballot, ...] = ()


Disclosure = Callable[[Rolled | Drawn], Line | None]
"""What players may see of one roll or hand. `in_full` shows all of it, and None nothing."""


def in_full(entry: Rolled | Drawn) -> Throw:
    throw = Throw(
        entry.who,
        entry.label,
        entry.working,
        reasons=entry.reasons,
        tone=entry.tone,
        follows=entry.follows,
        person=entry.person,
    )
    if isinstance(entry, Drawn):
        return replace(throw, cards=entry.cards)
    return replace(throw, goal=entry.goal, faces=entry.faces, marks=entry.marks, sides=entry.sides)


def turns_of(
    entries: Sequence[Entry], audience: Audience, disclose: Disclosure | None = None
) -> tuple[Turn, ...]:
    """The standing log, turn by turn.

    Players get what events and rulings `told` them, and of rolls and cards only what `disclose` gives; never
    a note or a hidden roll. They get a turn's heading only once they have something under it.
    """
    headings: dict[int, str] = {}
    lines: dict[int, list[Line]] = {}
    for entry in _as_played(entries):
        if isinstance(entry, Heading):
            headings[entry.turn] = entry.text
        elif line := _for_gm(entry) if audience is Audience.GM else _for_players(entry, disclose):
            lines.setdefault(entry.turn, []).append(line)
    return tuple(Turn(number, headings.get(number, ""), tuple(lines[number])) for number in sorted(lines))


def _as_played(entries: Sequence[Entry]) -> list[Entry]:
    """The entries that still hold, with a roll that was made again in the place of the first."""
    first: dict[str, int] = {}
    places = [
        first.setdefault(entry.key, at) if isinstance(entry, Rolled) and entry.key else at
        for at, entry in enumerate(entries)
    ]
    gone = struck(entries)
    return [entries[at] for at in sorted(range(len(entries)), key=places.__getitem__) if at not in gone]


def _for_gm(entry: Rolled | Drawn | Event | Ruling | Note) -> Line:
    match entry:
        case Event():
            return Remark(entry.text, entry.tone)
        case Ruling():
            return Remark(f"GM: {entry.text}")
        case Note():
            return Remark(f"GM’s note: {entry.text}")
    return in_full(entry)


def _for_players(entry: Entry, disclose: Disclosure | None) -> Line | None:
    match entry:
        case Event() if entry.told:
            return Remark(entry.told, entry.tone)
        case Ruling() if entry.told:
            return Remark(f"GM: {entry.told}")
        case Rolled(hidden=False) | Drawn() if disclose:
            return disclose(entry)
    return None


def as_recorded(bout: Bout[Any], played: str) -> str:
    """The result as it was played; once finalised, as the GM entered it, with what became of any title."""
    if bout.status is not Status.FINAL:
        return played
    result = next((each.text for each in only(Result, bout.posted)), "No result was recorded")
    champion = "new champion" if bout.new_champion else "champion"
    titles = (
        f"{each.text}: {champion} {each.holder_name}" if each.holder_name else f"{each.text}: vacant"
        for each in only(TitleDecided, bout.posted)
    )
    return " · ".join((result, *titles))


def where_and_when(setting: Setting) -> str:
    """A bout's setting on one line: `Friday Night · The Armory, Dayton · 3 May 2025`."""
    place = ", ".join(filter(None, (setting.venue, setting.town)))
    return " · ".join(filter(None, (setting.show, place, day_of(setting))))


def day_of(setting: Setting) -> str:
    """Name a setting's day by its label in the game's world, or else by its date."""
    return setting.date_label or long_date(setting.date)


def long_date(text: str) -> str:
    """Write a date as `3 May 2025`. Any other text, such as a date's name in the game, is left as it is."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return text
    return f"{day.day} {day:%B %Y}"
