"""A roster as JSON or CSV, either of which comes back whole through import."""

import csv
import io
import json
from collections.abc import Iterable
from pathlib import Path

from gm_companion.exchange import files
from gm_companion.exchange.rosters.cells import guard
from gm_companion.exchange.rosters.headings import NAME, NOTES, Vocabulary
from gm_companion.exchange.shapes import plain
from gm_companion.registry import format_named
from gm_companion.rules.people import Person
from gm_companion.rules.values import Value


def roster_json(game: str, people: Iterable[Person], rules: Value) -> str:
    """One person a line, which is easy both to read and to compare."""
    form = format_named(game)
    shapes = (plain(form.person_shape(person, rules), defaults=True) for person in people)
    lines = ",\n".join(f"  {json.dumps(shape, ensure_ascii=False)}" for shape in shapes)
    return f"[\n{lines}\n]\n" if lines else "[]\n"


def roster_csv(game: str, people: Iterable[Person], rules: Value) -> str:
    columns = {heading: each.write for heading, each in Vocabulary(game, rules).columns.items() if each.write}
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow((NAME, *columns, NOTES))
    for person in people:
        table.writerow(
            map(guard, (person.name, *(write(person) for write in columns.values()), person.notes))
        )
    return text.getvalue()


def write_roster(path: Path, game: str, people: Iterable[Person], rules: Value) -> None:
    """JSON if the name ends in `.json`; otherwise CSV, with the mark by which Excel knows UTF-8."""
    if path.suffix.lower() == ".json":
        files.write_bytes(path, roster_json(game, people, rules).encode())
    else:
        files.write_bytes(path, roster_csv(game, people, rules).encode("utf-8-sig"))
