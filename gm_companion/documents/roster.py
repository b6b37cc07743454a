"""The roster list of any game."""

from collections.abc import Iterable

from gm_companion.documents.model import (
    Audience,
    Column,
    Display,
    Document,
    Paragraph,
    Quiet,
    Table,
    joined,
)
from gm_companion.registry import documents_for, game_named
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value
from gm_companion.rules.words import counted, search_key


def active(people: Iterable[Person]) -> list[Person]:
    """List those who have not retired, by name."""
    return sorted((person for person in people if person.is_listed), key=lambda each: search_key(each.name))


def roster_list(game: str, people: Iterable[Person], rules: Value, audience: Audience) -> Document:
    """A list of everyone who has not retired, by name."""
    documents, noun, listed = documents_for(game), game_named(game).person_noun, active(people)
    columns = documents.roster_columns(audience)
    # The name takes about a quarter of the page, whatever scale the game's own widths are on.
    scaled = tuple(Column(column.title, 3 * column.width, column.centred) for column in columns)
    name = Column("Name", sum(column.width for column in columns))
    rows = tuple(
        (
            joined((Display(person.name), Quiet("player’s character" * person.player)), "\n"),
            *documents.roster_row(person, rules, audience),
        )
        for person in listed
    )
    block = Table((name, *scaled), rows) if rows else Paragraph("Nobody is on the roster yet.")
    return Document(
        f"{game.capitalize()} roster",
        audience,
        (block,),
        counted(len(listed), noun),
        "Roster list",
        game=game,
    )
