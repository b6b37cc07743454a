"""Reading a booker's note for who does what, and when. It goes by names and a few English words."""

import re

from gm_companion.rules.people import NOBODY, PersonId, short_names
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.wrestler import Wrestler

_PHASE_WORDS = (
    (Phase.NEAR_FALL, r"near.?fall|kicks? out|two.?count|false finish|almost|nearly|surviv|\blate\b"),
    (Phase.COMEBACK, r"come.?back|(fight|fire|come|battle)s? (back|up)|\brall(y|ies)|hot tag|underneath"),
    (Phase.FINISH, r"\bfinish\b|\bwins\b|after the (match|bell)|at the end|post.?match"),
    (Phase.OPENING, r"\bearly|\bstart|\bopen(s|ing)\b|at the bell|handshake"),
    (Phase.CONTROL, r"\bbull(y|ies)|dominat|control|\bheat\b|\bworks?\b|cheat|target|isolat|go(es)? after"),
)
_ON_THE_RECEIVING_END = re.compile(r" (kicks out|survives|sells|escapes|(is|gets) \w+(ed|en)\b)")


class Cue(Value):
    """What a booker's note asks of a spot. Whatever the note leaves open is empty."""

    performer: PersonId = NOBODY
    receiver: PersonId = NOBODY
    move: str = ""
    phase: Phase | None = None


def read_cue(note: str, match: Match, library: Library) -> Cue:
    text = search_key(note)
    people = [match.booking.person(person) for person in match.plan.in_the_ring]
    mentions = _mentions(text, match)
    performer, receiver, *_ = [person for *_, person in mentions] + [NOBODY, NOBODY]
    if mentions and _ON_THE_RECEIVING_END.match(text, mentions[0][1]):
        performer, receiver = receiver, performer

    phase = next((phase for phase, words in _PHASE_WORDS if re.search(words, text)), None)
    owned = [(person.id, move.name) for person in people for move in person.moves if _find(move.name, text)]
    if owned := owned or _nicknamed(note, people):
        owner, move = max(owned, key=lambda pair: (pair[0] == performer, len(pair[1])))
        other = next((person for person in (receiver, performer) if person not in (owner, NOBODY)), NOBODY)
        return Cue(owner, other, move, phase)
    named = max((move.name for move in library if _find(move.name, text)), key=len, default="")
    return Cue(performer, receiver, named, phase)


def _nicknamed(note: str, people: list[Wrestler]) -> list[tuple[PersonId, str]]:
    """The wrestlers' own moves that a note calls by part of their name, as “the Crossface”."""
    words = [word for word in re.findall(r"\b[Tt]he (\w+)", note) if word[0].isupper()]
    return [
        (person.id, move.name)
        for person in people
        for move in person.moves
        for word in words
        if _find(word, search_key(move.name))
        and not any(_find(word, search_key(each.name)) for each in people)
    ]


def _mentions(text: str, match: Match) -> list[tuple[int, int, PersonId]]:
    """Where each name starts and ends, in order. A team's name stands for one member, unless one is named."""
    ring = [entrant for entrant in match.plan.entrants if not entrant.replaced]
    people = [match.booking.person(entrant.person) for entrant in ring]
    short = short_names(people)
    found = {person.id: _find(person.name, text) or _find(short[person.id], text) for person in people}
    for entrant in ring:
        if not any(found[partner.person] for partner in ring if partner.side == entrant.side):
            found[entrant.person] = _find(entrant.side, text)
    return sorted((*place.span(), person) for person, place in found.items() if place)


def _find(name: str, text: str) -> re.Match[str] | None:
    key = search_key(name)
    return re.search(rf"(?<!\w){re.escape(key)}(?!\w)", text) if key and key in text else None
