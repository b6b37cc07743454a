"""The roster list of any game."""

from collections.abc import Iterable

from gm_companion.documents.model import (
    Audience,
    Column,
    Document,
    Overleaf,
    Paragraph,
    Quiet,
    Strong,
    Table,
    joined,
)
from gm_companion.registry import documents_for, game_named
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import counted, search_key


def players_sheets(game: str, people: Iterable[Person], rules: Value, audience: Audience) -> Document:
    """The character sheet of each player's character."""
    sheets = [documents_for(game).character(each, rules, audience) for each in _active(people) if each.player]
    if not sheets:
        nobody = Paragraph("Nobody on this roster is marked as a player’s character yet.")
        return Document("Players’ characters", audience, (nobody,))
    first, *rest = sheets
    return replace(first, blocks=(*first.blocks, *map(Overleaf, rest)))


def _active(people: Iterable[Person]) -> list[Person]:
    return sorted((person for person in people if not person.retired), key=lambda each: search_key(each.name))


def roster_list(game: str, people: Iterable[Person], rules: Value, audience: Audience) -> Document:
    """A list of everyone who has not retired, by name."""
    documents, noun, active = documents_for(game), game_named(game).person_noun, _active(people)
    columns = documents.roster_columns(audience)
    # The name takes about a quarter of the page, whatever scale the game's own widths are on.
    scaled = tuple(Column(column.title, 3 * column.width, column.centred) for column in columns)
    name = Column("Name", sum(column.width for column in columns))
    rows = tuple(
        (
            joined((Strong(person.name), Quiet("player’s character" * person.player)), "\n"),
            *documents.roster_row(person, rules, audience),
        )
        for person in active
    )
    block = Table((name, *scaled), rows) if rows else Paragraph("Nobody is on the roster yet.")
    return Document(
        f"{game.capitalize()} roster", audience, (block,), counted(len(active), noun), "Roster list"
    )
