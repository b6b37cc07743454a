"""The table in which a career and a storyline list what has happened."""

from gm_companion.desktop.screens.records.bout_table import UNFINISHED, verdict_pill
from gm_companion.desktop.widgets.cells import BLANK, Cell, Pill, Stars, Text
from gm_companion.desktop.widgets.table import Column
from gm_companion.rules.story import Happening, HappeningKind
from gm_companion.rules.words import date_words


def _sort(happening: Happening) -> Cell:
    if happening.verdict:
        return verdict_pill(happening.verdict)
    if happening.status is None:
        return Pill("Planned")
    return UNFINISHED.get(happening.status) or Pill(happening.kind.capitalize(), happening.tone)


def _what(happening: Happening) -> Cell:
    when = happening.date_label or date_words(happening.date) or "No show yet" * (happening.status is None)
    is_kept_secret = happening.kind is HappeningKind.BEAT and happening.is_past and not happening.public
    about = "Secret" * is_kept_secret, when, happening.show, happening.detail
    return Text(happening.name, " · ".join(filter(None, about)))


def _rating(happening: Happening) -> Cell:
    stars, rating = happening.stars, happening.rating
    return BLANK if stars is None or rating is None else Stars(stars, rating)


def happening_columns(*, is_rated: bool) -> tuple[Column[Happening], ...]:
    always = (
        Column[Happening]("", _sort, 5.2, spoken="Kind"),
        Column[Happening]("", _what, spoken="What happened"),
    )
    return always + (Column[Happening]("", _rating, 7, spoken="Rating"),) * is_rated
