"""The campaign format as text: the tables, and the shape of everything that is stored in them as JSON."""

import sqlite3
from contextlib import closing

import msgspec
from msgspec import inspect

from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.cards import ANY_BLACK, ANY_RED, DECK

GAMES = tuple(map(game_named, GAME_NAMES))


def tables_of(path):
    """As SQLite holds them. Indexes go by name, since they are made in no fixed order."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as file:
        marks = [
            f"{name}: {file.execute(f'PRAGMA {name}').fetchone()[0]}"
            for name in ("application_id", "user_version")
        ]
        made = file.execute(
            "SELECT sql FROM sqlite_master WHERE sql NOTNULL ORDER BY type DESC, name"
        ).fetchall()
    return [*marks, *(" ".join(sql.split()) for (sql,) in made)]


def shapes_of(stored):
    """Types are spelt out by their structure, so moving, renaming or documenting a class changes nothing."""
    seen = {}

    def lines(kind, place):
        match kind:
            case inspect.Metadata():
                yield from lines(kind.type, place)
            case inspect.StructType() | inspect.EnumType() if seen.setdefault(kind.cls, place) != place:
                yield f"{place}: as {seen[kind.cls]}"
            case inspect.StructType():
                tag = f" with {kind.tag_field} “{kind.tag}”" if kind.tag else ""
                yield f"{place}: {'array' if kind.array_like else 'object'}{tag}"
                for field in (
                    kind.fields if kind.array_like else sorted(kind.fields, key=lambda f: f.encode_name)
                ):
                    yield from lines(field.type, f"{place}.{field.encode_name}")
                    if not field.required:
                        yield f"{place}.{field.encode_name} = {_default(field)}"
            case inspect.EnumType():
                yield f"{place}: one of {sorted(each.value for each in kind.cls)}"
            case inspect.UnionType():
                for each in kind.types:
                    name = getattr(each, "tag", None) or type(each).__name__.removesuffix("Type").lower()
                    yield from lines(each, f"{place}|{name}")
            case inspect.TupleType():
                for index, each in enumerate(kind.item_types):
                    yield from lines(each, f"{place}[{index}]")
            case inspect.CollectionType():
                yield from lines(kind.item_type, f"{place}[]")
            case inspect.DictType():
                yield from lines(kind.key_type, f"{place}{{key}}")
                yield from lines(kind.value_type, f"{place}{{value}}")
            case _:
                limits = {
                    key: value for key, value in msgspec.structs.asdict(kind).items() if value is not None
                }
                yield f"{place}: {type(kind).__name__.removesuffix('Type').lower()} {limits or ''}".strip()

    return [line for place, shape in stored.items() for line in lines(inspect.type_info(shape), f"<{place}>")]


def _default(field):
    value = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return msgspec.json.encode(value).decode()


def description(path, stored):
    """Of the format that this release writes, given a campaign that it has just made."""
    cards = " / ".join((*sorted(DECK), ANY_RED, ANY_BLACK))
    return "\n".join((*tables_of(path), *shapes_of(stored), f"<a card>: {cards}", ""))
