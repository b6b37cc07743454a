"""The campaign format as text: the tables, and the shape of everything that is stored in them as JSON."""

import gc
import random
import sqlite3
from contextlib import closing, suppress
from typing import Any
from unittest import mock

import msgspec
from msgspec import inspect

from gm_companion import sample
from gm_companion.campaign.backup import backups, check
from gm_companion.campaign.bouts.finalising import Verdict
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.cards import ANY_BLACK, ANY_RED, DECK
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Status
from gm_companion.rules.log import Mark
from tests.durability.operations import any_operation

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


def write_a_full_campaign(path):
    """Write the sample and random operations, check the file, and return every type that was read from it."""
    decode, found, rng = msgspec.json.decode, set(), random.Random(0)

    def note(data, **options):
        found.add(options.get("type", Any))
        return decode(data, **options)

    with mock.patch.object(msgspec.json, "decode", note), sample.create(path) as campaign:
        for _ in range(200):
            with suppress(Refusal):
                campaign.run(any_operation, rng)
        campaign.undo()
        assert campaign.read(check.problems) == []
    decoders = (each for each in gc.get_objects() if type(each) is msgspec.json.Decoder)
    return found.union(decoder.type for decoder in decoders) - {Any}


def description(path, stored):
    """Describe the format that this release writes, given a campaign and the types stored in it."""
    shapes = sorted({"\n".join(shapes_of({"JSON": shape})) for shape in (*stored, backups.About)})
    words = shapes_of({"a letter of marks": Mark, "bouts.status": Status, "appearances.verdict": Verdict})
    cards = " / ".join((*sorted(DECK), ANY_RED, ANY_BLACK))
    return "\n".join((*tables_of(path), *shapes, *words, f"<a card>: {cards}", ""))
