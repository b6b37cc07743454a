"""The Contenders side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import row
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.boxing.boxer import TRAITS, Connection, Stat, Trait
from gm_companion.rules.boxing.table import Seat
from gm_companion.rules.people import PersonId

_STATS: tuple[Stat | Trait, ...] = (Stat.HOPE, Stat.PAIN, Stat.CASH, Stat.REP)
_FIGURES: tuple[tuple[float, float, tuple[Stat | Trait, ...]], ...] = ((1.7, 1.9, _STATS), (5, 1.1, TRAITS))
"""Each row of figures: its top and its size, in lines of text, and what it shows."""
_MOST_CONNECTIONS = 3
_LINES = 14.3
_CONNECTIONS_TOP = 7.7
_PADDING = 12


def _connection_lines(connection: Connection) -> tuple[str, str]:
    stakes = {"Hope": connection.hope, "Fear": connection.fear}
    who = ", ".join(filter(None, (connection.name, connection.tie)))
    return who, " · ".join(f"{label}: {words}" for label, words in stakes.items() if words)


def _caption(rating: Stat | Trait, font: QFont, room: float) -> str:
    """Return a rating's name, or its first four letters where a full table leaves no room for it."""
    return rating.value if QFontMetricsF(font).horizontalAdvance(rating) <= room else f"{rating[:4]}."


class SeatCard(QWidget):
    chosen = Signal(int)
    opened = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.seat: Seat | None = None
        self._is_up = False
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_seat(self, seat: Seat, *, is_up: bool) -> None:
        self.seat, self._is_up, boxer = seat, is_up, seat.boxer
        ratings = ", ".join(f"{name} {boxer.rating(name)}" for name in _STATS + TRAITS)
        hidden = f"Players see Cash {seat.open_cash}, without the bets." * (seat.open_cash != boxer.cash)
        people = (line for each in boxer.connections for line in _connection_lines(each))
        words = "\n".join(filter(None, (ratings, hidden, *people)))
        self.setAccessibleName(", ".join(filter(None, (boxer.name, self._tag(seat)))))
        self.setAccessibleDescription(words)
        self.setToolTip(tip(f"{boxer.name}\n{words}"))
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line * 12, round(line * _LINES) + 2 * _PADDING)

    def minimumSizeHint(self) -> QSize:
        """Return the room for the figures alone. The tool tip has any Connections that do not fit."""
        return QSize(0, round(self.fontMetrics().height() * _CONNECTIONS_TOP) + _PADDING)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.seat:
            self.chosen.emit(self.seat.boxer.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.seat:
            self.opened.emit(self.seat.boxer.id)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.seat is None:
            return
        colours, boxer, line = theme.colours(), self.seat.boxer, self.fontMetrics().height()
        width, tag, small = self.width() - 2 * _PADDING, self._tag(self.seat), theme.font(0.9)

        def band(top: float, lines: float = 1, place: int = 0, of: int = 1) -> QRectF:
            return QRectF(_PADDING + place * width / of, _PADDING + top * line, width / of, lines * line)

        with QPainter(self) as painter:
            painter.setRenderHint(painting.SMOOTH)
            card = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painting.rounded(painter, card, colours.panel, colours.accent if self._is_up else None)
            room = painting.pill_width(tag, small) if tag else 0
            name = band(0, 1.4).adjusted(0, 0, -room - 4, 0)
            painting.line_of_text(painter, name, boxer.name, colours.text, theme.font(1.3, bold=True))
            if tag:
                shape = QRectF(_PADDING + width - room, _PADDING + 1, room, line + 4)
                painting.pill(painter, shape, tag, colours.notable if self._is_up else colours.muted, small)
            for top, scale, names in _FIGURES:
                for place, rating in enumerate(names):
                    figure, font = str(boxer.rating(rating)), theme.font(scale, bold=True)
                    area = band(top, scale, place, len(names))
                    painting.line_of_text(painter, area, figure, colours.text, font, painting.CENTRE)
                    area = band(top + scale, 1, place, len(names))
                    caption = _caption(rating, small, area.width())
                    painting.line_of_text(painter, area, caption, colours.muted, small, painting.CENTRE)
            people = [_connection_lines(each) for each in boxer.connections] or [("No Connections", "")]
            if len(people) > _MOST_CONNECTIONS:
                rest = boxer.connections[_MOST_CONNECTIONS - 1 :]
                people[_MOST_CONNECTIONS - 1 :] = [(", ".join(each.name for each in rest), "")]
            for place, (who, stakes) in enumerate(people):
                top = _CONNECTIONS_TOP + place * 2.3
                if band(top).bottom() <= card.bottom():
                    painting.line_of_text(painter, band(top), who, colours.text, theme.font())
                if band(top + 1).bottom() <= card.bottom():
                    painting.line_of_text(painter, band(top + 1), stakes, colours.muted, small)

    def _tag(self, seat: Seat) -> str:
        return "Up now" if self._is_up else "Played" * seat.has_played


class Seats(QWidget):
    chosen = Signal(int)
    opened = Signal(int)
    """The GM wants this Contender's sheet."""

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[SeatCard] = []
        self._line = row()
        self.setLayout(self._line)

    def show_seats(self, seats: Sequence[Seat], up: PersonId) -> None:
        while len(self.cards) < len(seats):
            self.cards.append(card := SeatCard())
            card.chosen.connect(self.chosen)
            card.opened.connect(self.opened)
            self._line.addWidget(card, 1)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(seats))
            if place < len(seats):
                card.show_seat(seats[place], is_up=seats[place].boxer.id == up)
