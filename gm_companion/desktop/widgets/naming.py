"""Names that the app makes: stand-ins for the GM to type over, and short ones for narrow places."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtWidgets import QLineEdit

from gm_companion.rules.people import Person, PersonId, short_names
from gm_companion.rules.words import clipped, name_key, numbered

NARROW = 18


def narrow_names(people: Iterable[Person]) -> dict[PersonId, str]:
    """Each person's name, short enough to leave room after it, unless cutting would make two alike."""
    names = short_names(people)
    cut = {who: clipped(name, NARROW) for who, name in names.items()}
    times = Counter(cut.values())
    return {who: name if times[name] == 1 else names[who] for who, name in cut.items()}


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    return next(name for name in numbered(wanted) if name_key(name) not in keys)


def start_renaming(field: QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
