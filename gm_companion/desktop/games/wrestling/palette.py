"""The moves that can be dragged on to the timeline."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit

from gm_companion.desktop import theme
from gm_companion.desktop.games.wrestling.timeline.view import MOVE_TYPE, start_drag
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import ENTER, fill_combo
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.desktop.widgets.painted_list import PaintedList
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.library import Library, LibraryMove, Phase
from gm_companion.rules.wrestling.plan import MatchBooking, type_of
from gm_companion.rules.wrestling.wrestler import Move, MoveKind


class Item(Value):
    """One row of the palette: a move; a spot as typed, with no move; or, with no detail, a heading."""

    text: str
    detail: str = ""
    move: Move | LibraryMove | None = None
    owner: PersonId = NOBODY
    colour: int | None = None


class MoveList(PaintedList[Item]):
    def __init__(self) -> None:
        super().__init__("Moves")
        self.setDragEnabled(True)

    def is_usable(self, row: int) -> bool:
        return bool(self.rows[row].detail)

    def row_height(self, row: int) -> int:
        line = self.fontMetrics().height()
        return 2 * line + 12 if self.rows[row].detail else line + 10

    def row_contents(self, row: int) -> object:
        return self.rows[row], row == self.current

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        item, colours = self.rows[row], theme.colours()
        painter.setRenderHint(painting.SMOOTH)
        if not item.detail:
            ink = colours.muted if item.colour is None else colours.person(item.colour)
            painting.line_of_text(painter, area.adjusted(2, 4, 0, 0), item.text, ink, theme.font(bold=True))
            return
        face, is_current = area.adjusted(0, 2, -2, -2), row == self.current
        painting.rounded(
            painter,
            face,
            colours.hover if is_current else colours.card,
            colours.muted if is_current else None,
        )
        line = QRectF(
            face.left() + 9, face.top() + 4, face.width() - 14, QFontMetricsF(theme.font()).height()
        )
        painting.line_of_text(painter, line, item.text, colours.text, theme.font())
        painting.line_of_text(
            painter, line.translated(0, line.height()), item.detail, colours.muted, theme.font(0.9)
        )

    def row_words(self, row: int) -> str:
        item = self.rows[row]
        return (
            f"{item.text}\n{item.detail}\nDrag it, double-click it or press Enter."
            if item.detail
            else item.text
        )

    def startDrag(self, actions: Qt.DropAction) -> None:
        start_drag(self, MOVE_TYPE)


class Palette(Panel):
    taken = Signal(int)
    """The GM has asked, by key or double click, to add this row to the timeline."""

    def __init__(self) -> None:
        super().__init__("Moves")
        self._booking: MatchBooking | None = None
        self._library: Library = ()
        self.search = QLineEdit(placeholderText="Search, or type a spot")
        self.search.setAccessibleName("Search the moves, or type a spot")
        self.performer = ComboBox()
        self.performer.setAccessibleName("Who performs a library move")
        self.performer.setToolTip("Who performs the library moves that you add")
        self.list = MoveList()
        self.header.removeWidget(self.aside)
        self.aside.hide()
        self.header.addWidget(self.performer, 1)
        self.body.addWidget(self.search)
        self.body.addWidget(self.list, 1)
        self.search.textChanged.connect(self._show_items)
        # The button's icon is slow to load, so the launch does without it.
        self.search.textChanged.connect(lambda: self.search.setClearButtonEnabled(True))
        self.list.doubleClicked.connect(lambda index: self.taken.emit(index.row()))

    def show_moves(self, booking: MatchBooking, library: Library) -> None:
        old, self._booking = self._booking, booking
        if old and (old.people, old.rules, old.plan.entrants, old.plan.match_type, self._library) == (
            booking.people,
            booking.rules,
            booking.plan.entrants,
            booking.plan.match_type,
            library,
        ):
            return
        self._library, names = library, narrow_names(booking.people)
        choices = [
            (NOBODY, "In turn"),
            *((person, f"By {names[person]}") for person in booking.plan.taking_part),
        ]
        fill_combo(self.performer, choices, self.performer.currentData())
        self._show_items()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle the keys that the search field or the list passed on."""
        if event.key() in ENTER:
            if self.list.current >= 0:
                self.taken.emit(self.list.current)
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            rows = range(self.list.current + step, len(self.list.rows) if step > 0 else -1, step)
            self.list.select(next(filter(self.list.is_usable, rows), self.list.current))
        else:
            super().keyPressEvent(event)

    def _show_items(self) -> None:
        typed = self.search.text().strip()
        words = search_key(typed).split()
        items: list[Item] = []
        for heading, moves in self._groups():
            if found := [
                m for m in moves if all(w in search_key(f"{m.text} {m.detail} {heading.text}") for w in words)
            ]:
                items += heading, *found
        if typed:
            items += Item("Your own"), Item(typed, "Add as typed")
        self.list.show_rows(items)
        self.list.select(1 if typed else -1)
        self.list.scrollToTop()

    def _groups(self) -> Iterator[tuple[Item, list[Item]]]:
        if (booking := self._booking) is None:
            return
        rules = booking.rules
        for person in booking.plan.taking_part:
            wrestler = booking.person(person)
            part = "outsider" if person in booking.plan.outsiders else wrestler.alignment
            heading = Item(f"{wrestler.name} · {part}", colour=booking.plan.cast.index(person))
            yield heading, [Item(move.name, _about(move, rules), move, person) for move in wrestler.moves]
        match_type = type_of(booking)
        yield Item(f"Anyone · {match_type.name}"), [_library_item(move, rules) for move in match_type.moves]
        for phase in Phase:
            moves = [_library_item(move, rules) for move in self._library if move.phase is phase]
            yield Item(f"Anyone · {phase}"), moves


def _library_item(move: LibraryMove, rules: HouseRules) -> Item:
    details = rules.skill_name(move.skill), "solo" * move.solo, f"stunt {move.stunt}" * bool(move.stunt)
    return Item(move.name, " · ".join(filter(None, details)), move)


def _about(move: Move, rules: HouseRules) -> str:
    skill = rules.skill_name(move.skill)
    if move.kind is MoveKind.REGULAR:
        return skill or "Best skill"
    worth = f"{move.kind} ×{move.multiplier}" if move.established else f"new {move.kind}"
    return " · ".join(filter(None, (skill, worth)))
