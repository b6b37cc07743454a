"""How the two corners are told apart."""

from PySide6.QtGui import QColor

from gm_companion.desktop import theme
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.people import short_names

_LONGEST_NAME = 18


def corner_colour(corner: Corner) -> QColor:
    return theme.colours().bad if corner is Corner.RED else theme.colours().person(0)


def corner_names(fight: Fight) -> tuple[str, str]:
    """Short enough for a button. An empty corner goes by its colour."""
    names = short_names(fight.booking.people)
    red, blue = (_clipped(names.get(fight.plan.boxers[corner], corner.label)) for corner in CORNERS)
    return (red, blue) if red != blue else (Corner.RED.label, Corner.BLUE.label)


def _clipped(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
