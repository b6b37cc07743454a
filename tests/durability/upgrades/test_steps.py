"""What a step promises its converters, shown with made-up ones on the stored campaign of format 1."""

import json
import sqlite3
import zipfile
import zlib
from contextlib import closing

import msgspec
import pytest

from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import from_json
from gm_companion.campaign.storage.upgrades import ladder
from gm_companion.campaign.storage.upgrades.step import Step
from gm_companion.rules.values import Part
from tests.durability.make_format import FOLDER


@pytest.fixture
def climb(tmp_path):
    """Run a step with these converters, into the same tables as the old file has."""
    with zipfile.ZipFile(FOLDER / "1.zip") as archive:
        old = archive.extract("campaign.gmc", tmp_path)

    def run(*converters, additions=()):
        with closing(sqlite3.connect(old)) as source:
            made = source.execute(
                "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            )
            tables = dict(made)
            step = Step(
                ";".join(tables.values()),
                "",
                {table: {} for table in tables},
                converters,
                additions,
            )
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as new:
                step.climb(source, tables, new, lambda share: None)
                return _every_point(new, tables.keys() - {"history", "undone_rolls"})

    return run


def _every_point(file, tables):
    """Return the rows at each point of the history, oldest first, by applying its steps here."""
    file.row_factory = sqlite3.Row
    now = {
        (table, row["id"]): dict(row) for table in tables for row in file.execute(f"SELECT * FROM {table}")
    }
    points = [now]
    for undone, order in (False, "DESC"), (True, "ASC"):
        rows = now
        for (changes,) in file.execute(
            f"SELECT changes FROM history WHERE undone = ? ORDER BY id {order}", [undone]
        ):
            rows, changes = dict(rows), json.loads(zlib.decompress(changes))
            for table, row_id, *versions in changes if undone else reversed(changes):
                before, after = versions if undone else reversed(versions)
                found = rows.pop((table, row_id), None)
                assert found is None if before is None else found.items() >= before.items()
                if after is not None:
                    rows[table, row_id] = (found or {}) | after
            points.insert(len(points) if undone else 0, rows)
    return points


def column(point, table, name):
    return [row[name] for (its_table, _), row in sorted(point.items()) if its_table == table]


def test_a_row_follows_what_its_converter_read_even_in_steps_that_never_touched_it(climb):
    def stamp(table, row, old):
        if table == "teams":
            row["name"] = f"{old.setting('moment')} {bool(old.row('journal', 1))}"

    stamps = set()
    for point in climb(stamp):
        stored = dict(zip(column(point, "settings", "key"), column(point, "settings", "value"), strict=True))
        for name in column(point, "teams", "name"):
            assert name == f"{stored.get('moment')} {('journal', 1) in point}"
            stamps.add(name)
    assert len(stamps) > 5


def test_a_dropped_row_is_gone_from_every_point_and_an_added_one_is_at_every_point(climb):
    def drop(table, row, old):
        if table == "settings":
            row.clear()

    def add(old):
        yield "settings", {"key": "people", "value": str(len(list(old.rows("people"))))}

    points = climb(drop, additions=[add])
    assert {tuple(column(point, "settings", "value")) for point in points} == {("7",)}
    assert (len(points), len(points[0])) == (36, 1)


def test_the_ladder_reaches_todays_format():
    assert len(ladder.STEPS) + 1 == schema.FORMAT


def test_a_stored_value_refuses_a_field_that_it_does_not_know():
    with pytest.raises(msgspec.ValidationError, match="unknown field `sign`"):
        from_json('{"label": "Skill", "amount": 2, "sign": "+"}', Part)
