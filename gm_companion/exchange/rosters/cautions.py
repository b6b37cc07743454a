"""What an import's report says of whole columns: those that it does not know, and those that it misses."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from gm_companion.exchange.places import quoted
from gm_companion.exchange.rosters.headings import KEEP, Vocabulary, heading_key
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.rules.people import Person
from gm_companion.rules.words import listed

_SHORTEST_PREFIX = 3
_NEAR = 0.8


def cautions(layout: Layout, vocabulary: Vocabulary, added: Sequence[Person]) -> Iterator[str]:
    absent = [column for heading, column in vocabulary.columns.items() if heading not in layout.meanings]
    rows = layout.sheet.rows[layout.first :]
    kept = [
        layout.label(column)
        for column, meaning in enumerate(layout.meanings)
        if meaning == KEEP and any(row.cell(column) for row in rows)
    ]
    if kept:
        yield f"Kept in the notes: {listed(map(quoted, kept))}."
    headings = {heading_key(column.heading): column.heading for column in absent}
    for label in kept:
        if meant := _likely_meant(heading_key(label), headings):
            yield f"Did you mean {listed(map(quoted, meant), 'or')} by {quoted(label)}?"
    lacking: dict[str, list[str]] = {}
    for column in absent:
        # Another column may have filled it in, as a list of skills does.
        affected = list(filter(column.matters_to, added)) if column.otherwise else []
        if affected and column.write and not any(map(column.write, affected)):
            lacking.setdefault(column.otherwise, []).append(column.heading)
    for otherwise, missed in lacking.items():
        yield f"With no column to say otherwise, anyone new is {otherwise} in {listed(missed)}."


def _likely_meant(key: str, headings: dict[str, str]) -> list[str]:
    begun = [each for each in headings if len(key) >= _SHORTEST_PREFIX and each.startswith(key)]
    return [headings[each] for each in begun or get_close_matches(key, headings, 1, _NEAR)]
