"""How the two corners are told apart."""

from PySide6.QtGui import QColor

from gm_companion.desktop import theme
from gm_companion.desktop.widgets.naming import NARROW, narrow_names
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS, Corner


def corner_colour(corner: Corner) -> QColor:
    return theme.colours().bad if corner is Corner.RED else theme.colours().person(0)


def corner_names(fight: Fight) -> tuple[str, str]:
    """The boxers' names, short enough for a button. An empty corner goes by its colour."""
    names = narrow_names(fight.booking.people)
    red, blue = (names.get(fight.plan.boxers[corner], corner.label) for corner in CORNERS)
    return (red, blue) if max(len(red), len(blue)) <= NARROW else (Corner.RED.label, Corner.BLUE.label)
