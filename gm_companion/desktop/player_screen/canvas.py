"""The player screen's colours, type and shapes. It is dark in either theme, since it is made for a TV."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
)

from gm_companion.desktop.widgets.painting import ELIDE, NO_BRUSH, NO_PEN, star_outline
from gm_companion.documents.formats.paper import font_folders
from gm_companion.documents.model import Portrait
from gm_companion.rules.legible import legible
from gm_companion.rules.log import Tone

WIDTH, HEIGHT, MARGIN = 1280, 720, 44
"""Everything is laid out on a stage of this size, which is scaled to the window."""
INNER, MIDDLE = WIDTH - 2 * MARGIN, WIDTH / 2

NIGHT, PANEL, RULE = QColor("#0d0e13"), QColor("#1d1f29"), QColor("#3a3d4c")
WHITE, MUTED, FAINT = QColor("#f5f5f7"), QColor("#aeb1bf"), QColor("#6b6f80")
GOLD, GREEN, RED, BLUE = QColor("#f4b72b"), QColor("#4fcb8d"), QColor("#ff6f66"), QColor("#62a8ff")
_CORNERS = (
    RED,
    BLUE,
    GREEN,
    QColor("#c792ff"),
    QColor("#ff9f4a"),
    QColor("#4fd6d9"),
    QColor("#ff8ac4"),
    QColor("#d3e36a"),
)
TONES = {Tone.PLAIN: WHITE, Tone.GOOD: GREEN, Tone.BAD: RED, Tone.NOTABLE: GOLD}

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_FILES = {"Anton-Regular.ttf", "Barlow-Regular.ttf", "Barlow-Bold.ttf"}
_CAPITAL, _LEADING = 0.86, 1.04
"""The height of Anton's capitals, and of its lines as they are set here, for a size of 1."""
_MOST_LETTERS = 700
"""No box holds more text than this, so more is never measured."""


def colour_of(corner: int | None) -> QColor:
    return MUTED if corner is None else _CORNERS[corner % len(_CORNERS)]


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def eased(now: float, start: float, length: float) -> float:
    """Return how far a movement has got, from 0 to 1. It slows towards its end."""
    return 1 - (1 - min(1, max(0, (now - start) / length))) ** 3


def across(top: float, height: float, width: float = INNER) -> QRectF:
    return QRectF(MIDDLE - width / 2, top, width, height)


def mirrored(area: QRectF, side: int) -> QRectF:
    """Return an area of the left side as it is for side 0, and its reflection for side 1."""
    return QRectF(WIDTH - area.right(), area.top(), area.width(), area.height()) if side else area


class Canvas:
    """A painter that draws in the player screen's style. Text always stays inside the area given for it."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    @contextmanager
    def layer(self, opacity: float = 1) -> Iterator[QPainter]:
        """Paint more faintly, or with a transform that is then forgotten."""
        self.painter.save()
        self.painter.setOpacity(self.painter.opacity() * opacity)
        yield self.painter
        self.painter.restore()

    def shout(
        self, area: QRectF, text: str, colour: QColor, size: float, align: Qt.AlignmentFlag = CENTRE
    ) -> None:
        """Set poster capitals, on one line or two, as large as fits up to `size`."""
        lines, font = _shouted(legible(text)[:_MOST_LETTERS].upper(), area.width(), area.height(), size)
        metrics, size = QFontMetricsF(font), font.pixelSize()
        self.painter.setFont(font)
        self.painter.setPen(colour)
        baseline = area.center().y() + size * (_CAPITAL - _LEADING * (len(lines) - 1)) / 2
        for line in lines:
            spare = area.width() - metrics.horizontalAdvance(line)
            indent = 0 if align == LEFT else spare if align == RIGHT else spare / 2
            self.painter.drawText(QPointF(area.left() + indent, baseline), line)
            baseline += size * _LEADING

    def words(
        self,
        area: QRectF,
        text: str,
        colour: QColor,
        size: float,
        align: Qt.AlignmentFlag = CENTRE,
        *,
        bold: bool = False,
        spaced: bool = False,
    ) -> None:
        """Wrap and shrink text to fit, down to three fifths of its size, and past that cut it short."""
        text, font = _fitted(legible(text)[:_MOST_LETTERS], area.width(), area.height(), size, bold, spaced)
        self.painter.setFont(font)
        self.painter.setPen(colour)
        self.painter.drawText(area, _WRAPPED | align, text)

    def label(
        self, area: QRectF, text: str, colour: QColor, size: float, align: Qt.AlignmentFlag = CENTRE
    ) -> None:
        self.words(area, text.upper(), colour, size, align, bold=True, spaced=True)

    def box(
        self,
        area: QRectF,
        fill: QColor | QBrush | None,
        edge: QColor | None = None,
        radius: float = 12,
        line: float = 2,
    ) -> None:
        self.painter.setPen(NO_PEN if edge is None else QPen(edge, line))
        self.painter.setBrush(NO_BRUSH if fill is None else fill)
        self.painter.drawRoundedRect(area, radius, radius)

    def star(self, centre: QPointF, radius: float, fill: QColor | None) -> None:
        self.painter.setPen(QPen(fill or FAINT, 2, j=Qt.PenJoinStyle.RoundJoin))
        self.painter.setBrush(fill or NO_BRUSH)
        self.painter.drawPolygon(star_outline(centre, radius, 0.45))

    def portrait(self, area: QRectF, portrait: Portrait, colour: QColor) -> None:
        """Paint a picture cropped to a square, or the initials, in a frame of the corner's colour."""
        size = area.width()
        self.box(area, NIGHT, radius=size / 10)
        image = _decoded(portrait.picture)
        if image.isNull():
            self.box(area, faded(colour, 0.2), radius=size / 10)
            self.shout(area.adjusted(4, 0, -4, 0), portrait.initials, colour, size * 0.44)
        else:
            frame, side = QPainterPath(), min(image.width(), image.height())
            frame.addRoundedRect(area, size / 10, size / 10)
            with self.layer() as painter:
                painter.setClipPath(frame)
                crop = QRectF((image.width() - side) / 2, (image.height() - side) / 4, side, side)
                painter.drawImage(area, image, crop)
        self.box(area, None, colour, size / 10, max(2, min(5, size / 32)))

    def portraits(self, area: QRectF, portraits: tuple[Portrait, ...], colour: QColor) -> None:
        """Paint a side's portraits as large as they fit, in the middle of the area."""
        if not portraits:
            return
        places = grid(area, len(portraits), aspect=1, gap=area.height() / 16)
        for place, portrait in zip(places, portraits, strict=True):
            self.portrait(place, portrait, colour)


def grid(area: QRectF, count: int, aspect: float, gap: float) -> list[QRectF]:
    """Divide an area into centred rows of the largest cells that are `aspect` times as wide as tall."""

    def width_in(rows: int) -> float:
        columns = math.ceil(count / rows)
        return min((area.width() + gap) / columns - gap, ((area.height() + gap) / rows - gap) * aspect)

    rows = max(range(1, count + 1), key=width_in)
    columns, width = math.ceil(count / rows), width_in(rows)
    height, cells = width / aspect, []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        left = area.center().x() + (column - in_row / 2) * (width + gap) + gap / 2
        cells.append(
            QRectF(left, area.center().y() + (row - rows / 2) * (height + gap) + gap / 2, width, height)
        )
    return cells


@lru_cache(maxsize=64)
def _decoded(picture: bytes) -> QImage:
    return QImage.fromData(picture)


@lru_cache(maxsize=512)
def _shouted(text: str, width: float, height: float, size: float) -> tuple[tuple[str, ...], QFont]:
    words, probe = text.split(), QFontMetricsF(_font("Anton", 100))

    def fit(lines: tuple[str, ...]) -> float:
        widest = max(1, *map(probe.horizontalAdvance, lines))
        return min(size, 100 * width / widest, height / (_LEADING * len(lines)))

    whole = (" ".join(words),)
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    two = max(halves, key=fit, default=whole)
    lines = two if fit(two) > 1.15 * fit(whole) else whole
    font = _font("Anton", max(fit(lines), min(16, size, height / (_LEADING * len(lines)))))
    return tuple(QFontMetricsF(font).elidedText(line, ELIDE, width + 1) for line in lines), font


@lru_cache(maxsize=512)
def _fitted(
    text: str, width: float, height: float, size: float, bold: bool, spaced: bool
) -> tuple[str, QFont]:
    def fits(text: str, font: QFont) -> bool:
        taken = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, height), _WRAPPED, text)
        return taken.width() <= width and taken.height() <= height + 2

    for share in (1, 0.92, 0.84, 0.76, 0.68, 0.6):
        if fits(text, font := _font("Barlow", size * share, bold=bold, spaced=spaced)):
            return text, font
    while len(text) > 1 and not fits(f"{text}…", font):
        text = text[: len(text) * 9 // 10].rstrip()
    return f"{text}…", font


def _font(family: str, pixels: float, *, bold: bool = False, spaced: bool = False) -> QFont:
    _load_fonts()
    font = QFont(family)
    font.setPixelSize(max(1, int(pixels)))
    font.setBold(bold)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, pixels / 12 * spaced)
    # Hinted widths would not survive the scaling.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def _load_fonts() -> None:
    for folder in font_folders():
        for path in folder.iterdir():
            if path.name in _FILES:
                QFontDatabase.addApplicationFont(str(path))
