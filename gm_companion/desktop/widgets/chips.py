"""A wrapping row of small labelled pills, some of which can be pressed."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import pop_up
from gm_companion.desktop.widgets.fields import commit_edits
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.desktop.widgets.text import literal, tip
from gm_companion.rules.log import Tone
from gm_companion.rules.values import Value

_GAP = 5
_SCALE = 0.92
_WIDEST_IN_LINES = 28


class Chip(Value):
    text: str
    tone: Tone = Tone.PLAIN
    hint: str = ""
    pressed: Callable[[], object] | None = None
    menu: Callable[[QMenu], object] | None = None
    """A function that fills a menu to drop from the chip, if it has one."""

    @property
    def acts(self) -> bool:
        return bool(self.pressed or self.menu)

    @property
    def look(self) -> tuple[str, Tone, str, bool]:
        return self.text, self.tone, self.hint, self.acts


@lru_cache(maxsize=256)
def _size_of(text: str, _: theme.Look) -> QSize:
    font = theme.font(_SCALE)
    line = QFontMetrics(font).height()
    return QSize(min(round(painting.pill_width(text, font)), line * _WIDEST_IN_LINES), line + 6)


class ChipButton(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chip = Chip("")
        self._pictures = Pictures(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._act)

    def show_chip(self, chip: Chip) -> None:
        before, self.chip, acts = self.chip, chip, chip.acts
        if chip.look == before.look:
            return
        self.setText(literal(chip.text))
        self.setAccessibleName(chip.text)
        self.setToolTip(tip(f"{chip.text}\n{chip.hint}".strip()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if acts else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if acts else Qt.CursorShape.ArrowCursor)
        self.update()

    def sizeHint(self) -> QSize:
        return _size_of(self.chip.text, theme.applied())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A click leaves the focus where it is, so nothing else would store what is being typed there.
        commit_edits()
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._pictures.paint(painter, self.rect(), 0, (self.chip.look, self.hasFocus()), self._draw)

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours()
        if self.hasFocus():
            painting.rounded(painter, area, colours.hover, colours.text, 3)
        painting.pill(painter, area, self.chip.text, colours.tone(self.chip.tone), theme.font(_SCALE))

    def _act(self) -> None:
        if self.chip.pressed:
            self.chip.pressed()
        elif self.chip.menu:
            pop_up(self, self.rect().bottomLeft(), self.chip.menu)


class Chips(QWidget):
    """A flow of chips. Its buttons are reused from one refresh to the next, so that the focus stays put."""

    def __init__(self, parent: QWidget | None = None, most_rows: int = 3) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._most_rows = most_rows
        self._chips: Sequence[Chip] = ()
        self.buttons: list[ChipButton] = []
        self._shown: list[ChipButton] = []

    def texts(self) -> list[str]:
        return [chip.text for chip in self._chips]

    def show_chips(self, chips: Sequence[Chip]) -> None:
        is_as_before = [chip.look for chip in chips] == [each.chip.look for each in self._shown]
        self._chips = chips
        if not (chips and is_as_before):
            self._arrange()
            return
        for button, chip in zip(self._shown, chips, strict=True):
            button.chip = chip

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._arrange()

    def _arrange(self) -> None:
        x = row = height = shown = 0
        look, widest = theme.applied(), QSize(self.width(), 1000)
        for index, chip in enumerate(self._chips):
            size = _size_of(chip.text, look).boundedTo(widest)
            height, shown = size.height(), index + 1
            is_last_row = row + 1 == self._most_rows
            room = self.width() - (4 * height if is_last_row and shown < len(self._chips) else 0)
            overflows = x > 0 and x + size.width() > room
            if overflows and is_last_row:
                chip = _more(self._chips[index:])
                size = _size_of(chip.text, look)
            elif overflows:
                x, row = 0, row + 1
            button = self._button(index)
            button.show_chip(chip)
            button.setGeometry(QRect(x, row * (height + _GAP), size.width(), height))
            button.show()
            x += size.width() + _GAP
            if overflows and is_last_row:
                break
        self._shown = self.buttons[:shown]
        for spare in self.buttons[shown:]:
            spare.hide()
        self.setFixedHeight(row * (height + _GAP) + height)

    def _button(self, index: int) -> ChipButton:
        if index == len(self.buttons):
            self.buttons.append(ChipButton(self))
        return self.buttons[index]


def _more(rest: Sequence[Chip]) -> Chip:
    """One chip whose menu holds those that do not fit."""

    def fill(menu: QMenu) -> None:
        for chip in rest:
            if chip.menu:
                chip.menu(menu.addMenu(literal(chip.text)))
            else:
                item = menu.addAction(literal(chip.text))
                item.triggered.connect(lambda _=False, act=chip.pressed: act and act())

    return Chip(f"+{len(rest)} more", menu=fill)
