"""Names that the app suggests, and the GM then types over."""

import re
from collections.abc import Iterable

from PySide6.QtWidgets import QLineEdit

from gm_companion.rules.words import name_key, numbered


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    return next(name for name in numbered(wanted) if name_key(name) not in keys)


def as_file_name(text: str) -> str:
    """Without the characters that any of the three systems refuses."""
    return re.sub(r'[<>:"/\\|?*\s\x00-\x1f]+', " ", text).strip(" .")


def start_renaming(field: QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
