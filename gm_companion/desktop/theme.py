"""Light and dark colours, and type sizes. Painted widgets ask here each time that they paint."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from gm_companion.locations import resource
from gm_companion.rules.log import Tone


class Colours(NamedTuple):
    window: QColor
    panel: QColor
    card: QColor
    hover: QColor
    field: QColor
    border: QColor
    text: QColor
    muted: QColor
    bar: QColor
    """The colour of a chart's ordinary bars, and of outlines that must be seen."""
    accent: QColor
    """The accent colour, for fills. Text or a thin line uses `notable`."""
    accent_wash: QColor
    on_accent: QColor
    notable: QColor
    good: QColor
    bad: QColor
    bad_wash: QColor
    people: tuple[QColor, ...]

    def tone(self, tone: Tone) -> QColor:
        return {Tone.GOOD: self.good, Tone.BAD: self.bad, Tone.NOTABLE: self.notable}.get(tone, self.muted)

    def person(self, index: int) -> QColor:
        return self.people[index % len(self.people)]


def _colours(people: str, **named: str) -> Colours:
    return Colours(people=tuple(map(QColor, people.split())), **{key: QColor(v) for key, v in named.items()})


DARK = _colours(
    window="#14161b",
    panel="#1c1f26",
    card="#262a34",
    hover="#313644",
    field="#14161b",
    border="#3a4050",
    text="#eceef2",
    muted="#a0a7b6",
    bar="#646c80",
    accent="#f0b429",
    on_accent="#1a1400",
    accent_wash="#54451f",
    notable="#f0b429",
    good="#4cc790",
    bad="#f8767a",
    bad_wash="#3a222a",
    people="#5eadff #d68cf2 #4fd1c5 #ff9f6b #b5d65c #ff8fb8",
)
LIGHT = _colours(
    window="#e7e9ee",
    panel="#ffffff",
    card="#f2f4f7",
    hover="#e3e7ee",
    field="#ffffff",
    border="#c5cad5",
    text="#191c23",
    muted="#596173",
    bar="#939bad",
    accent="#f0b429",
    on_accent="#1a1400",
    accent_wash="#fbe7b5",
    notable="#8f5f00",
    good="#12774a",
    bad="#c0262d",
    bad_wash="#fdeaea",
    people="#1263c4 #8d32b5 #0a7570 #b04a0c #566f09 #b82862",
)

_ROLES = {
    "window": ("Window",),
    "field": ("Base",),
    "card": ("AlternateBase", "Button", "ToolTipBase"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "border": ("Mid", "Dark"),
    "accent": ("Highlight", "Accent"),
    "on_accent": ("HighlightedText",),
    "notable": ("Link",),
}


class Look(NamedTuple):
    dark: bool = False
    point_size: float = 0


_applied = Look()


def applied() -> Look:
    """Return the theme and the text size that the app has now."""
    return _applied


def colours() -> Colours:
    return DARK if _applied.dark else LIGHT


def font(scale: float = 1.0, *, bold: bool = False) -> QFont:
    """The app's font, which follows the system's size and the GM's choice."""
    return QFont(_font(_applied.point_size, scale, bold))


@cache
def _font(point_size: float, scale: float, bold: bool) -> QFont:
    """Copies of one font share what Qt has loaded for it, which a new one would have to look up."""
    scaled = QApplication.font()
    scaled.setPointSizeF((point_size or scaled.pointSizeF()) * scale)
    scaled.setBold(bold)
    return scaled


def apply(app: QApplication, *, dark: bool, point_size: float) -> None:
    global _applied
    _applied = Look(dark, point_size)
    chosen = colours()
    palette = QPalette(chosen.card, chosen.window)
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], getattr(chosen, name))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], chosen.bar)
    base = app.font()
    base.setPointSizeF(point_size)
    values = {name: colour.name() for name, colour in chosen._asdict().items() if name != "people"}
    sizes = {key: point_size * by for key, by in {"small": 0.9, "large": 1.15, "title": 1.55}.items()}
    # A row of many tabs or buttons stops growing at so many pixels, so that a laptop still holds all of it.
    pixel = 72 / app.primaryScreen().logicalDotsPerInchY()
    sizes |= {"tight": min(point_size, 16 * pixel), "tabs": min(sizes["large"], 20 * pixel)}
    sheet = Template(resource("themes", "app.qss").read_text("utf-8")).substitute(
        values,
        icons=resource("icons").as_posix(),
        **{key: f"{size:.1f}pt" for key, size in sizes.items()},
    )
    if sheet != app.styleSheet():
        # In place of another, a sheet restyles each widget once for every one of its ancestors.
        app.setStyleSheet("")
        app.setFont(base)
        app.setPalette(palette)
        app.setStyleSheet(sheet)


def system_is_dark() -> bool:
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
