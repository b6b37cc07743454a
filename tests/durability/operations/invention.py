"""Random values of any stored type."""

from functools import partial
from types import UnionType

from msgspec import inspect

from gm_companion.rules.values import Value, replace
from tests.durability.operations.picks import WORDS


def invented(shape, rng, cast=(0,), seen=(), field=""):
    """A value of any type. Parts may come from the values `seen`, since a ruling must name a real roll."""
    shape = rng.choice(shape.__args__) if isinstance(shape, UnionType) else shape
    kind = shape if isinstance(shape, inspect.Type) else inspect.type_info(shape)
    more = partial(invented, rng=rng, cast=cast, seen=seen)
    match kind:
        case inspect.StructType(cls=cls) if real := [each for each in seen if type(each) is cls]:
            return rng.choice(real[-3:])
        case inspect.StructType(cls=cls, fields=fields):
            wanted = [each for each in fields if each.required or rng.random() < 0.5]
            return cls(**{each.name: more(each.type, field=each.name) for each in wanted})
        case inspect.UnionType(types=types):
            return more(rng.choice(types), field=field)
        case inspect.TupleType(item_types=types):
            return tuple(map(more, types))
        case inspect.VarTupleType(item_type=item):
            return tuple(more(item) for _ in range(rng.choice((0, 1, 3))))
        case inspect.DictType(key_type=key, value_type=value):
            return {more(key): more(value) for _ in range(rng.randrange(3))}
        case inspect.EnumType(cls=cls):
            return rng.choice(list(cls))
        case inspect.IntType():
            special = {"person": cast, "side": (0, 1), "id": (0,), "posting": (0,)}
            return rng.choice(special.get(field, (-1, 0, 1, 1, 2, 2, 3, 9, 10, 10)))
        case inspect.StrType():
            return rng.choice(WORDS)
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.NoneType():
            return None
    raise NotImplementedError(kind)


def values_in(value):
    if isinstance(value, Value):
        yield value
        value = tuple(getattr(value, field) for field in value.__struct_fields__)
    if isinstance(value, tuple):
        for part in value:
            yield from values_in(part)


def varied(value, rng):
    """With one field changed."""
    field = rng.choice([each for each in inspect.type_info(type(value)).fields if each.name != "id"])
    return replace(value, **{field.name: invented(field.type, rng)})
