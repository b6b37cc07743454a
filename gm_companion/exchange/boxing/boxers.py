"""A boxer in a bout file or a roster."""

import dataclasses
import re
from typing import TypeVar

from gm_companion.exchange.boxing.shapes import BoxerShape, ConnectionShape
from gm_companion.exchange.columns import (
    Column,
    flag_column,
    number_column,
    player_column,
    read_items,
    write_items,
)
from gm_companion.rules.boxing.boxer import RATINGS, Boxer, Connection, Stat, Trait
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key

ShapeT = TypeVar("ShapeT", bound=BoxerShape)

_SAME_IN_BOTH = ("description", "notes", "retired", "own_dice", *(rating.lower() for rating in RATINGS))
_ALIASES: dict[Stat | Trait, tuple[str, ...]] = {
    Stat.REP: ("reputation",),
    Stat.CASH: ("money",),
    Trait.TECHNIQUE: ("tech",),
    Trait.CONDITIONING: ("cond",),
}


def read_boxer(shape: BoxerShape, person: PersonId) -> Boxer:
    given = (_from_words(each) if isinstance(each, str) else each for each in shape.connections)
    return Boxer(
        shape.name.strip(),
        person,
        player=not shape.npc,
        connections=tuple(Connection(each.name, each.tie, each.hope, each.fear) for each in given),
        **{field: getattr(shape, field) for field in _SAME_IN_BOTH},
    )


def boxer_shape(boxer: Boxer, shape: type[ShapeT]) -> ShapeT:
    return shape(
        name=boxer.name,
        npc=not boxer.player,
        connections=_connection_shapes(boxer),
        **{field: getattr(boxer, field) for field in _SAME_IN_BOTH},
    )


def columns() -> tuple[Column[Boxer], ...]:
    return (
        flag_column("player", "NPC", opposite=True),
        dataclasses.replace(player_column("Contender"), write=None),
        *(number_column(name.lower(), name.value, *_ALIASES.get(name, ())) for name in RATINGS),
        Column("Connections", _read_connections, _write_connections, ("connection",), adds=True),
    )


def _connection_shapes(boxer: Boxer) -> tuple[ConnectionShape, ...]:
    return tuple(
        ConnectionShape(name=each.name, tie=each.tie, hope=each.hope, fear=each.fear)
        for each in boxer.connections
    )


def _from_words(words: str) -> ConnectionShape:
    """Read a connection from words such as `Mae (his sister)`."""
    tied = re.fullmatch(r"([^()]*[^()\s])\s*\(([^()]*)\)", words.strip())
    return ConnectionShape(name=tied[1], tie=tied[2].strip()) if tied else ConnectionShape(name=words.strip())


def _to_words(connection: ConnectionShape) -> str:
    return f"{connection.name} ({connection.tie})" if connection.tie else connection.name


def _read_connections(boxer: Boxer, cell: str) -> Boxer:
    """The boxer with the cell's connections added. A bare name does not wipe what is known of that person."""
    known = {name_key(each.name): each for each in boxer.connections}

    def merged(new: ConnectionShape) -> Connection:
        old = known.get(name_key(new.name), Connection(""))
        return Connection(new.name, new.tie or old.tie, new.hope or old.hope, new.fear or old.fear)

    given = [merged(each) for each in read_items(cell, ConnectionShape, _from_words) if each.name.strip()]
    named = {name_key(each.name) for each in given}
    kept = (each for each in boxer.connections if name_key(each.name) not in named)
    return replace(boxer, connections=(*kept, *given))


def _write_connections(boxer: Boxer) -> str:
    return write_items(_connection_shapes(boxer), ConnectionShape, _from_words, _to_words)
