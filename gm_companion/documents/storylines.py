"""A storyline so far, for the GM or for the players."""

from collections.abc import Sequence
from functools import partial

from gm_companion.documents.account import where_and_when
from gm_companion.documents.game_documents import DocumentChoice
from gm_companion.documents.model import (
    Audience,
    Bullets,
    Column,
    Document,
    Paragraph,
    Quiet,
    Row,
    Strong,
    Table,
    Text,
    joined,
    section,
)
from gm_companion.rules.booking import Setting
from gm_companion.rules.stars import star_marks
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
        *section("The story so far", _table(known.past)),
        *section("The plan", Paragraph(known.plan)),
        *section("Still to come", _table(known.ahead)),
        *section("Notes", Bullets(tuple(map(_note, known.notes)))),
    )
    people = listed(member.name for member in known.people)
    subtitle = " · ".join(filter(None, (people, "Ended" * known.ended)))
    return Document(known.name, audience, blocks, subtitle, _KIND)


def _table(happenings: Sequence[Happening]) -> Table:
    is_rated = any(each.is_past and each.stars is not None for each in happenings)
    columns = Column("When", 26), Column("What", 60), Column("Stars", 14, centred=True)
    return Table(columns[: 2 + is_rated], tuple(_row(each)[: 2 + is_rated] for each in happenings))


def _row(happening: Happening) -> Row:
    when = where_and_when(Setting(date=happening.date, date_label=happening.date_label))
    secret = Quiet("Secret" * (not happening.public))
    return (
        joined((when or "No show yet", Quiet(happening.show)), "\n"),
        joined((Strong(happening.name), happening.detail, secret), "\n"),
        "" if happening.stars is None else star_marks(happening.stars),
    )


def _note(note: Note) -> Text:
    return joined(
        (
            Strong(where_and_when(Setting(date=note.date))),
            note.prose.strip(),
            Quiet("Secret" * (not note.public)),
        )
    )
