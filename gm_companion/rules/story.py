"""Storylines and journal notes, and the two functions that say what players may know of them."""

import re
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NewType

from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key

StorylineId = NewType("StorylineId", int)
BeatId = NewType("BeatId", int)

MENTION_MARK = "@"
_LONGEST_HEADLINE = 200
_NOT_NAMES = frozenset({"the", "of", "and"})


class Subject(StrEnum):
    """The kinds of thing that a note can mention."""

    PERSON = "person"
    SHOW = "show"
    TITLE = "title"
    STORYLINE = "storyline"


class Mention(Value):
    """A link from a note. It is kept by id, so it outlasts a renaming."""

    subject: Subject
    id: int
    written: str
    """The name as it stands in the note's text, after the `MENTION_MARK`."""


class Note(Value):
    id: int
    date: str
    text: str
    public: bool = False
    mentions: tuple[Mention, ...] = ()

    @property
    def headline(self) -> str:
        return self.prose.strip()[:_LONGEST_HEADLINE].partition("\n")[0]

    @property
    def prose(self) -> str:
        """The text as it is read, without the marks before its mentions."""
        return _marked(self.mentions).sub(r"\1", self.text) if self.mentions else self.text


def mentions_in(text: str, known: Iterable[Mention]) -> tuple[Mention, ...]:
    """Return the mentions that stand in the text, in its order. Of two that are spelt alike the last wins."""
    by_name = {mention.written: mention for mention in known}
    names = _marked(by_name.values()).findall(text) if by_name else ()
    return tuple(by_name[name] for name in dict.fromkeys(names))


def mention_spans(text: str, known: Collection[Mention]) -> list[tuple[int, int]]:
    """Return where each mention starts and ends in the text, with its mark."""
    return [found.span() for found in _marked(known).finditer(text)] if known else []


def _marked(mentions: Iterable[Mention]) -> re.Pattern[str]:
    """Match any of these mentions, the longest first, so that `@Show 12` is not taken for `@Show 1`."""
    names = sorted((mention.written for mention in mentions), key=len, reverse=True)
    return re.compile(rf"{MENTION_MARK}({'|'.join(map(re.escape, names))})(?!\w)")


class HappeningKind(StrEnum):
    BOUT = "bout"
    SCENE = "scene"
    BEAT = "beat"
    TURN = "turn"
    TEAM = "team"
    TITLE = "title"
    INJURY = "injury"
    LEVEL = "level"


class Happening(Value):
    """One line of a storyline or of a career."""

    kind: HappeningKind
    id: int
    """The id of the row that it was read from, which is unique within its kind."""
    date: str
    """Its day or, until it happens, its show's. It is empty for a plan with no show."""
    name: str
    detail: str = ""
    show: str = ""
    date_label: str = ""
    moment: int = 0
    """Its place among the happenings of one day."""
    people: tuple[PersonId, ...] = ()
    bout: BoutId | None = None
    """The bout or scene that it is, or that it is part of."""
    status: Status | None = None
    """How far that bout has got. A beat with no bout has None until it has happened."""
    verdict: str = ""
    """How a bout went for the person whose career this is."""
    stars: int | None = None
    rating: float | None = None
    tone: Tone = Tone.PLAIN
    public: bool = False
    """Whether players may know of it, once it is past."""

    @property
    def key(self) -> tuple[HappeningKind, int]:
        return self.kind, self.id

    @property
    def is_past(self) -> bool:
        return self.status is Status.FINAL


class Member(Value):
    id: PersonId
    name: str


def named_in(text: str, people: Collection[Member]) -> tuple[Member, ...]:
    """Return those whom a text names, in its order. Any word of a name will do, if nobody else has it."""
    names = {member: set(_words(member.name)) - _NOT_NAMES for member in people}
    owners = ([member for member in people if word in names[member]] for word in _words(text))
    return tuple(dict.fromkeys(found[0] for found in owners if len(found) == 1))


def _words(text: str) -> list[str]:
    return re.findall(r"\w{2,}", search_key(text))


class Storyline(Value):
    id: StorylineId
    game: str
    name: str
    summary: str = ""
    """What players know of the storyline."""
    plan: str = ""
    """Where the GM means it to go, which players never read."""
    ended: bool = False
    people: tuple[Member, ...] = ()
    past: tuple[Happening, ...] = ()
    """The story so far, oldest first."""
    ahead: tuple[Happening, ...] = ()
    """The planned beats and the unfinalised bouts, soonest first."""
    notes: tuple[Note, ...] = ()
    """The latest notes that mention the storyline, oldest first."""


def notes_for_players(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Return the public notes as prose. A link to a storyline is left out, since that may be a secret."""
    return tuple(
        Note(
            note.id,
            note.date,
            note.prose,
            True,
            tuple(each for each in note.mentions if each.subject is not Subject.STORYLINE),
        )
        for note in notes
        if note.public
    )


def storyline_for_players(storyline: Storyline) -> Storyline | None:
    """Return what players know of a storyline, or None if they do not know that it exists.

    They know of it once it has a summary, or a public beat or bout in its past. They know its people only
    from its bouts and scenes, so that a mystery attacker is given away neither by the list nor by his turn.
    """
    public = [each for each in storyline.past if each.public]
    played = (HappeningKind.BOUT, HappeningKind.SCENE)
    seen = {person for each in public if each.kind in played for person in each.people}
    past = tuple(each for each in public if seen.issuperset(each.people))
    if not (storyline.summary.strip() or past):
        return None
    return Storyline(
        storyline.id,
        storyline.game,
        storyline.name,
        storyline.summary,
        ended=storyline.ended,
        people=tuple(member for member in storyline.people if member.id in seen),
        past=past,
        notes=notes_for_players(storyline.notes),
    )
