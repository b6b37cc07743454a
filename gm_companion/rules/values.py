"""The frozen value that every layer speaks in."""

from typing import dataclass_transform

import msgspec
from msgspec.structs import replace

__all__ = ["Part", "Value", "replace", "total_of"]


@dataclass_transform(frozen_default=True)
class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A value is immutable, compared by content, and stored as JSON.

    A field that has its default is left out, so the default is part of the file's format. Reading refuses an
    unknown field, so that one which an upgrade has missed is never silently lost.
    """


class Part(Value):
    """One named term of a sum, so that every number can show its reasons."""

    label: str
    amount: int


def total_of(parts: tuple[Part, ...]) -> int:
    return sum(part.amount for part in parts)
