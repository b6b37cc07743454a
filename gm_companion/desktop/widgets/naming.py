"""Something new is added under a stand-in name, which the GM then types over."""

from collections.abc import Iterable
from itertools import count

from PySide6.QtWidgets import QLineEdit

from gm_companion.rules.words import name_key


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name_key(name) not in keys)


def start_renaming(field: QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
