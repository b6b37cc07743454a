"""The list of cards. It only reports what was dropped where, so a cancelled drag cannot lose anything."""

from typing import Any

from PySide6.QtCore import QMimeData, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.games.wrestling.timeline.card_painter import GAP, CardPainter
from gm_companion.desktop.games.wrestling.timeline.cards import Card
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.painted_list import SCROLL_BAR, PaintedList
from gm_companion.rules.wrestling.odds.result import Forecast

MOVE_TYPE = "application/x-gm-companion-move"
CARD_TYPE = "application/x-gm-companion-card"
_EDGE = 36


def start_drag(view: PaintedList[Any], kind: str) -> None:
    """Drag the current row, with its picture under the pointer."""
    data = QMimeData()
    data.setData(kind, str(view.current).encode())
    drag = QDrag(view)
    drag.setMimeData(data)
    picture = view.viewport().grab(view.area_of(view.current).toRect())
    drag.setPixmap(
        picture.scaledToWidth(min(picture.width(), 320), Qt.TransformationMode.SmoothTransformation)
    )
    drag.setHotSpot(QPoint(-14, -10))
    drag.exec(Qt.DropAction.CopyAction)


class TimelineView(PaintedList[Card]):
    move_dropped = Signal(int, int)
    """A move from this row of the palette was dropped at this position."""
    card_dropped = Signal(int, int)
    """A card was dragged from the first position and dropped at the second."""

    def __init__(self) -> None:
        self._cover: tuple[int, QWidget] | None = None
        super().__init__("Spot timeline")
        self.placeholder = "Drag a move here from the left, or press M and type one."
        self.forecasts: tuple[Forecast | None, ...] = ()
        self._painter = CardPainter()
        self._landing: tuple[int, bool] | None = None
        self.setDragEnabled(True)
        self.setAcceptDrops(True)

    def show_forecasts(self, forecasts: tuple[Forecast | None, ...]) -> None:
        if forecasts != self.forecasts:
            self.forecasts = forecasts
            self.viewport().update()

    def cover(self, row: int, editor: QWidget) -> None:
        """Show an editor in place of one card."""
        self._cover = row, editor
        editor.setParent(self.viewport())
        editor.show()
        self.doItemsLayout()
        self.scrollTo(self.model().index(row, 0))

    def uncover(self) -> None:
        if self._cover:
            editor, self._cover = self._cover[1], None
            editor.hide()
            self.doItemsLayout()

    def row_height(self, row: int) -> int:
        if self._cover and self._cover[0] == row:
            return self._cover[1].sizeHint().height() + GAP
        return self._painter.height(self.rows[row])

    def row_width(self) -> int:
        """Always leave room for the scroll bar, or every card would shift when a drop made one appear."""
        return self.width() - SCROLL_BAR

    def row_contents(self, row: int) -> object:
        return self.rows[row], self.forecasts[row : row + 1], row == self.current

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        forecast = self.forecasts[row] if row < len(self.forecasts) else None
        self._painter.paint(painter, area, self.rows[row], forecast, selected=row == self.current)

    def row_words(self, row: int) -> str:
        return self.rows[row].in_words()

    def font_changed(self) -> None:
        self._painter = CardPainter()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if self._cover and self._cover[0] < len(self.rows):
            row, editor = self._cover
            editor.setGeometry(self._painter.face(self.area_of(row)).toRect())

    def startDrag(self, actions: Qt.DropAction) -> None:
        if self.current >= 0 and not self.rows[self.current].is_fixed:
            start_drag(self, CARD_TYPE)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        event.setAccepted(
            event.source() is not None and (data.hasFormat(MOVE_TYPE) or data.hasFormat(CARD_TYPE))
        )

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        y, bar = event.position().y(), self.verticalScrollBar()
        if y < _EDGE or y > self.viewport().height() - _EDGE:
            bar.setValue(bar.value() + (-12 if y < _EDGE else 12))
        self._show_landing(self._landing_at(y))
        event.acceptProposedAction()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._show_landing(None)

    def dropEvent(self, event: QDropEvent) -> None:
        (position, is_onto), data = self._landing_at(event.position().y()), event.mimeData()
        self._show_landing(None)
        event.acceptProposedAction()
        if data.hasFormat(MOVE_TYPE):
            self.move_dropped.emit(int(data.data(MOVE_TYPE).toStdString()), position)
        else:
            source = int(data.data(CARD_TYPE).toStdString())
            self.card_dropped.emit(source, position - (position > source and not is_onto))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (self._landing and self.rows):
            return
        (position, is_onto), colours = self._landing, theme.colours()
        face = self._painter.face(self.area_of(min(position, len(self.rows) - 1)))
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(painting.SMOOTH)
            if is_onto:
                for inset in (0, 1):
                    painting.rounded(
                        painter, face.adjusted(inset, inset, -inset, -inset), None, colours.notable
                    )
            else:
                y = face.bottom() + GAP / 2 if position == len(self.rows) else face.top() - GAP / 2
                painter.fillRect(QRectF(face.left(), max(0, y - 2), face.width(), 3), colours.notable)

    def _landing_at(self, y: float) -> tuple[int, bool]:
        """Where a drop lands, and whether that is an empty minute rather than a gap between cards."""
        row = self.indexAt(QPoint(self.viewport().width() // 2, round(max(0, y)))).row()
        if row < 0:
            return len(self.rows), False
        card = self.rows[row]
        if card.is_fixed:
            return sum(each.is_fixed for each in self.rows), False
        if card.colour is None:
            return row, True
        return row + (y > self.area_of(row).center().y()), False

    def _show_landing(self, landing: tuple[int, bool] | None) -> None:
        if landing != self._landing:
            self._landing = landing
            self.viewport().update()
