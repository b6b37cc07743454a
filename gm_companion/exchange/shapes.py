"""The shapes of our files, and reading loose data into them.

A shape's fields are public keys. They are kept apart from the values of `rules`, which may change freely.
"""

import datetime
import re
from collections.abc import Hashable
from functools import cache
from typing import Annotated, Any, TypeVar, cast, dataclass_transform

import msgspec
from msgspec import inspect

from gm_companion.exchange.places import at, quoted, unknown
from gm_companion.rules.errors import Malformed
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.words import name_key

T = TypeVar("T")

Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=MAX_NUMBER)]
_Seed = Annotated[int, msgspec.Meta(ge=-(2**63))]


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Shape(msgspec.Struct, frozen=True, kw_only=True):
    """A table in a file. A subclass of one that has defaults says `kw_only=True`."""


class PersonShape(Shape):
    name: str
    description: str = ""
    notes: str = ""
    retired: bool = False
    own_dice: bool = False


class BoutShape(Shape):
    """The keys that every game has. The shared code reads and writes them."""

    game: str = ""
    title: str = ""
    gm_notes: str = ""
    seed: _Seed | str | None = None
    house_rules: dict[str, int | str] = {}
    rolls: tuple[tuple[int, ...] | str, ...] = ()


def option_key(text: str) -> str:
    """The key of an option however it is typed: `Street Style` and `street-style` are both `street_style`."""
    return name_key(text).replace(" ", "_").replace("-", "_")


def convert(data: object, shape: type[T]) -> T:
    """Read parsed TOML or JSON, ignoring the letter case of keys and options."""
    try:
        return msgspec.convert(_tidy(data, _type_info(cast(Hashable, shape))), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Malformed(_in_words(str(error))) from error


def plain(value: object, *, defaults: bool = False) -> Any:
    """A shape as lists and dictionaries, without what is None or, unless `defaults`, at its default."""
    if isinstance(value, Shape):
        return {
            field.encode_name: plain(item, defaults=defaults)
            for field in _fields(type(value))
            if (item := getattr(value, field.name)) is not None and (defaults or not _is_default(item, field))
        }
    if isinstance(value, tuple | list):
        return [plain(item, defaults=defaults) for item in value]
    return msgspec.to_builtins(value)


@cache
def _type_info(shape: Any) -> inspect.Type:
    return inspect.type_info(shape)


@cache
def _fields(shape: type[Shape]) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(shape)


def _is_default(value: object, field: msgspec.structs.FieldInfo) -> bool:
    return bool(value == field.default) if field.default_factory is msgspec.NODEFAULT else not value


def _tidy(data: Any, kind: inspect.Type) -> object:
    match kind, data:
        case inspect.UnionType(types=kinds), _:
            fitting = (each for each in kinds if _fits(data, each))
            return _tidy(data, next(fitting, kinds[0]))
        case inspect.StructType(), dict():
            return _tidy_table(data, kind)
        case inspect.DictType(value_type=inner), dict():
            return {key: _tidy_at(key, value, inner) for key, value in data.items()}
        case inspect.VarTupleType(item_type=inner) | inspect.ListType(item_type=inner), list():
            return [_tidy_at(f"item {number}", item, inner) for number, item in enumerate(data, 1)]
        case inspect.TupleType(item_types=kinds), list() if len(kinds) == len(data):
            return [_tidy(item, inner) for item, inner in zip(data, kinds, strict=True)]
        case inspect.EnumType(cls=options), str():
            return _option(data, [str(option.value) for option in options])
        case inspect.LiteralType(values=options), str():
            return _option(data, [str(option) for option in options])
        case inspect.StrType(), int() | datetime.date() if not isinstance(data, bool):
            return str(data)
        case inspect.IntType(ge=None, le=None), int() | float() if abs(data) > MAX_NUMBER:
            raise Malformed(f"This number is too large: the limit is {MAX_NUMBER:,}.")
    return data


def _fits(data: object, kind: inspect.Type) -> bool:
    match kind:
        case inspect.StructType() | inspect.DictType():
            return isinstance(data, dict)
        case inspect.VarTupleType() | inspect.ListType() | inspect.TupleType():
            return isinstance(data, list)
        case inspect.IntType():
            return isinstance(data, int | float)
    return isinstance(data, str) and not isinstance(kind, inspect.NoneType)


def _tidy_at(place: str, data: object, kind: inspect.Type) -> object:
    with at(place):
        return _tidy(data, kind)


def _tidy_table(data: dict[str, object], kind: inspect.StructType) -> dict[str, object]:
    fields = {field.encode_name: field for field in kind.fields}
    table: dict[str, object] = {}
    for written, value in data.items():
        key = written if written in fields else option_key(written)
        if key not in fields:
            raise unknown("key", written, fields)
        if key in table:
            raise Malformed(f"The key {quoted(key)} is given twice.")
        if value is None:
            continue
        try:
            table[key] = _tidy(value, fields[key].type)
        except Exception as error:
            # An item of a list takes the list's name: “spot 3”, not “spots: item 3”.
            message, is_item = str(error), isinstance(value, list) and str(error).startswith("item ")
            error.args = (_singular(key) + message[4:] if is_item else f"{key}: {message}",)
            raise
    return table


def _option(given: str, options: list[str]) -> str:
    found = next((option for option in options if option_key(option) == option_key(given)), None)
    if found is None:
        raise unknown("option", given, options)
    return found


def _singular(key: str) -> str:
    return key[:-3] + "y" if key.endswith("ies") else key.removesuffix("s")


_TYPE_WORDS = {
    "int": "a whole number",
    "float": "a fraction",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}


def _in_words(message: str) -> str:
    """Reword msgspec's ``Expected `int`, got `str` - at `$.spots[2].minute` `` as a GM would say it."""
    cause, _, path = message.partition(" - at `$")
    places: list[str] = []
    for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        if key:
            places.append(key)
        else:
            named = _singular(places.pop()) if places and not places[-1][-1].isdigit() else "item"
            places.append(f"{named} {int(index) + 1}")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        cause = f"The key {quoted(missing[1])} is missing"
    else:
        cause = re.sub(r"`([\w |]+)`", _type_words, cause.replace(" | null", ""))
        cause = cause.replace(" >= ", " of at least ").replace(" <= ", " of at most ")
    return ": ".join((*places, f"{cause}."))


def _type_words(types: re.Match[str]) -> str:
    return " or ".join(_TYPE_WORDS.get(name, f"a {name}") for name in types[1].split(" | "))
