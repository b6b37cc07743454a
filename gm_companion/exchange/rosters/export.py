"""A roster as JSON or CSV, either of which comes back whole through import."""

from collections.abc import Iterable
from pathlib import Path

from gm_companion.exchange import tables
from gm_companion.exchange.rosters.cells import guard
from gm_companion.exchange.rosters.headings import NAME, NOTES, Vocabulary
from gm_companion.exchange.shapes import plain
from gm_companion.registry import format_named
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value


def roster_json(game: str, people: Iterable[Person], rules: Value) -> str:
    form = format_named(game)
    return tables.json_list(plain(form.person_shape(person, rules), defaults=True) for person in people)


def roster_csv(game: str, people: Iterable[Person], rules: Value) -> str:
    columns = {heading: each.write for heading, each in Vocabulary(game, rules).columns.items() if each.write}
    rows = ((person.name, *(write(person) for write in columns.values()), person.notes) for person in people)
    return tables.csv_table((NAME, *map(guard, columns), NOTES), rows)


def write_roster(path: Path, game: str, people: Iterable[Person], rules: Value) -> None:
    tables.write(path, (roster_json if tables.is_json(path) else roster_csv)(game, people, rules))
