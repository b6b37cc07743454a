"""Something new is added under a stand-in name, which the GM then types over."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLineEdit

from gm_companion.rules.words import name_key, numbered


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    return next(name for name in numbered(wanted) if name_key(name) not in keys)


def start_renaming(field: QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
