"""A storyline so far, for the GM or for the players."""

from collections.abc import Sequence
from functools import partial

from gm_companion.documents.account import long_date
from gm_companion.documents.figures import Moment, Timeline
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.model import (
    Audience,
    Block,
    Bullets,
    Document,
    Paragraph,
    Quiet,
    Strong,
    Text,
    joined,
    section,
)
from gm_companion.rules.story import Happening, Note, Storyline, storyline_for_players
from gm_companion.rules.words import listed

_KIND = "Storyline"


def storyline_choices(storyline: Storyline) -> tuple[DocumentChoice, ...]:
    """The label does not name the storyline, since players may be looking at the list."""
    return (DocumentChoice("Storyline so far", partial(storyline_so_far, storyline)),)


def storyline_so_far(storyline: Storyline, audience: Audience) -> Document:
    known = storyline if audience is Audience.GM else storyline_for_players(storyline)
    if known is None:
        advice = "Players know nothing of this storyline until it has a summary, or a public beat or bout."
        return Document(_KIND, audience, (Paragraph("There is nothing to tell yet."),), advice=advice)
    blocks = (
        *([Paragraph(known.summary)] if known.summary else []),
        *_timeline("The story so far", known.past),
        *section("The plan", Paragraph(known.plan)),
        *_timeline("Still to come", known.ahead, is_ahead=True),
        *section("Notes", Bullets(tuple(map(_note, known.notes)))),
    )
    people = listed(member.name for member in known.people)
    subtitle = " · ".join(filter(None, (people, "Ended" * known.ended)))
    return Document(known.name, audience, blocks, subtitle, _KIND)


def _timeline(title: str, happenings: Sequence[Happening], *, is_ahead: bool = False) -> tuple[Block, ...]:
    return section(title, Timeline(tuple(map(_moment, happenings)), is_ahead)) if happenings else ()


def _moment(happening: Happening) -> Moment:
    when = happening.date_label or long_date(happening.date)
    text = joined((happening.detail, Quiet("Secret" * (not happening.public))))
    return Moment(when or "No show yet", happening.show, happening.name, text, happening.stars)


def _note(note: Note) -> Text:
    return joined(
        (
            Strong(long_date(note.date)),
            note.prose.strip(),
            Quiet("Secret" * (not note.public)),
        )
    )
