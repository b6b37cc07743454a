"""The field in which a card is typed, with its preview and its completions."""

from functools import partial

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gm_companion.campaign.wrestling import booking
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.chips import Chip, Chips
from gm_companion.desktop.widgets.controls import ENTER, column
from gm_companion.desktop.widgets.read_out import ReadOut
from gm_companion.desktop.widgets.text import qt_length, tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ids import ShowId
from gm_companion.rules.log import Tone
from gm_companion.rules.wrestling.typed_lines.line import Offer, Reading
from gm_companion.rules.wrestling.typed_lines.reading import read_lines
from gm_companion.rules.wrestling.typed_lines.vocabulary import Vocabulary

_EXAMPLE = "Ctrl+B, then type:  Finch v Dunnage 12 called Finch pin  ·  Cass & Benny v Hob  ·  promo Mirren"
_HELP = (
    "Part of a name is enough, and Tab completes it. After the names, in any order:\n"
    "minutes · scripted, called or planned · a match type · the winner · pin, sub, dq, countout, ko or draw\n"
    "with (a move) · for (a title) · run-in (a name) · manager (a name) · a colon, then a secret note\n"
    "Enter books. Paste several lines to book a whole card."
)
_MOST_LINES = 6


class BookingLine(QWidget):
    booked = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._show_id: ShowId | None = None
        self._vocabulary: Vocabulary | None = None
        self._readings: list[Reading] = []
        self._offer: tuple[int, Offer] | None = None
        """The completions on show, with the number of their line."""
        self._highlighted = 0
        self.field, self.preview, self.choices = (
            _Field(self),
            ReadOut("How the line is read"),
            Chips(most_rows=1),
        )
        self.choices.hide()
        self.setLayout(column(self.preview, self.choices, self.field, spacing=4))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._read)
        self.field.cursorPositionChanged.connect(self._offer_choices)

    def follow(self, show_id: ShowId | None) -> None:
        """Book on this show from now on, and look again at who is in the campaign."""
        self._show_id, self._vocabulary = show_id, None
        if self._readings:
            self._read()

    def add_name(self, name: str) -> None:
        """Type a name for the GM, after a “v” if the line so far is one side."""
        line = self.field.textCursor().block().text().rstrip()
        reading = self._reading_at_cursor()
        doubt = reading.doubt if reading else None
        wants_a_name = not line or line.endswith((" v", "&", ",")) or not (reading and reading.line.everyone)
        is_one_side = doubt is not None and doubt.start == doubt.end
        self.field.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
        gap = " " * bool(line and not self.field.textCursor().block().text().endswith(" "))
        self.field.insertPlainText(gap + ("" if wants_a_name else "v " if is_one_side else "& ") + name)
        self.setFocus()

    def submit(self) -> None:
        """Book every line. While answers to a question are on show, take the highlighted one instead."""
        if self._offer and self._offer[1].question and self.complete():
            return
        text = self.field.toPlainText()
        if text.strip() and self._bench.done_or_reported(booking.book_lines, text, self._show_id):
            self.field.clear()
            self.field.document().setModified(False)
            self.booked.emit()

    def complete(self, index: int | None = None) -> bool:
        """Put a choice in place of the words that it is offered for. Say whether there was one."""
        if self._offer is None:
            return False
        number, offer = self._offer
        block = self.field.document().findBlockByNumber(number - 1)
        cursor, text = QTextCursor(block), block.text()
        cursor.setPosition(block.position() + qt_length(text[: offer.start]))
        cursor.setPosition(block.position() + qt_length(text[: offer.end]), QTextCursor.MoveMode.KeepAnchor)
        choice = offer.choices[self._highlighted if index is None else index]
        cursor.insertText(choice.typed + " " * (offer.end == len(text)))
        self.field.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
        self.setFocus()
        return True

    def highlight(self, step: int) -> bool:
        """Move round the choices, and say whether there are any to move between."""
        if self._offer is None or len(choices := self._offer[1].choices) < 2:
            return False
        self._highlighted = (self._highlighted + step) % len(choices)
        self._show_choices()
        return True

    def _read(self) -> None:
        self._readings = []
        if (text := self.field.toPlainText()).strip():
            self._vocabulary = self._vocabulary or self._bench.read(booking.vocabulary)
            self._readings = read_lines(text, self._vocabulary)
        questions_first = sorted(self._readings, key=lambda each: not each.doubt)
        lines = (
            f"{each.number}.  " * (len(self._readings) > 1) + _in_words(each) for each in questions_first
        )
        self.preview.say("\n".join(lines))
        self.field.setAccessibleDescription(self.preview.text())
        self._offer_choices()

    def _reading_at_cursor(self) -> Reading | None:
        number = self.field.textCursor().blockNumber() + 1
        return next((each for each in self._readings if each.number == number), None)

    def _offer_choices(self) -> None:
        """Offer the answers to the first question, or else the completions of what is being typed."""
        cursor, here = self.field.textCursor(), self._reading_at_cursor()
        text, at = cursor.block().text(), cursor.positionInBlock()
        offers = [(each.number, each.doubt) for each in self._readings if each.doubt][:1]
        offers += (
            (cursor.blockNumber() + 1, offer)
            for offer in (here.offers if here else ())
            if qt_length(text[: offer.end]) == at
            and [choice.typed for choice in offer.choices] != [text[offer.start : offer.end]]
        )
        self._offer = next(((number, offer) for number, offer in offers if offer.choices), None)
        self._highlighted = 0
        self._show_choices()

    def _show_choices(self) -> None:
        chips = [
            Chip(
                "Tab: " * (is_next := index == self._highlighted) + choice.label,
                Tone.NOTABLE if is_next else Tone.PLAIN,
                "↑ and ↓ choose another",
                partial(self.complete, index),
            )
            for index, choice in enumerate(self._offer[1].choices if self._offer else ())
        ]
        self.choices.setVisible(bool(self._readings))
        self.choices.show_chips(chips or [Chip("Enter books it" if self._is_ready else "Go on typing")])

    @property
    def _is_ready(self) -> bool:
        return not any(each.doubt for each in self._readings)


class _Field(QPlainTextEdit):
    """One line that grows when several are pasted."""

    def __init__(self, line: BookingLine) -> None:
        super().__init__()
        self._line = line
        self.setAccessibleName("Book a match or a segment by typing it")
        self.setToolTip(tip(_HELP))
        self.setTabChangesFocus(True)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.blockCountChanged.connect(self._fit)
        self._fit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return (forwards and self._line.complete()) or super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() in ENTER and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif event.key() in ENTER:
            if not event.isAutoRepeat():
                self._line.submit()
        elif not (event.key() in steps and self._line.highlight(steps[event.key()])):
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText("\n".join(source.text().splitlines()).strip("\n"))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        # Qt would wrap the example on to a second line, of which only the top shows.
        room = self.viewport().width() - 3 * round(self.document().documentMargin())
        example = self.fontMetrics().elidedText(worded(_EXAMPLE), Qt.TextElideMode.ElideRight, room)
        self.setPlaceholderText(example)
        margins = self.contentsMargins()
        around = margins.top() + margins.bottom() + 2 * round(self.document().documentMargin()) + 2
        self.setFixedHeight(min(self.blockCount(), _MOST_LINES) * self.fontMetrics().lineSpacing() + around)


def _in_words(reading: Reading) -> str:
    if doubt := reading.doubt:
        return f"⚠ {doubt.question}" + f"   So far: {reading.line}" * bool(
            reading.line.everyone and doubt.start == doubt.end
        )
    return str(reading.line)
