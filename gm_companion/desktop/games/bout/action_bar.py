"""The bar from which a bout is played, and in which its questions are asked."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from gm_companion.desktop.widgets.controls import ENTER, STRETCH, button, column, row
from gm_companion.desktop.widgets.folding import FoldingRow
from gm_companion.desktop.widgets.text import label, literal, set_role, tip
from gm_companion.rules.steps import Option


class DiceField(QLineEdit):
    """A field for typed dice or cards. They never begin with a space, so while it is empty Space plays."""

    spaced = Signal()
    shift_spaced = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not self.text():
            is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self.shift_spaced if is_shifted else self.spaced).emit()
        else:
            super().keyPressEvent(event)


class _NextButton(QPushButton):
    """The main button keeps a least width, so that the field beside it does not move with every roll."""

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(170, 0))


class Question(QWidget):
    """A question of a few fields, asked in place of a dialog. Enter accepts, and Escape cancels."""

    closed = Signal()

    def __init__(
        self, prompt: str, fields: tuple[QWidget, ...], verb: str, accept: Callable[[], bool]
    ) -> None:
        super().__init__()
        self.fields, self._accept = fields, accept
        line = row(*fields, button(verb, self.accept, "primary"), button("Cancel", self.closed.emit))
        for index, field in enumerate(fields):
            line.setStretch(index, int(isinstance(field, QLineEdit)))
            field.setAccessibleName(field.accessibleName() or prompt)
        if not any(isinstance(field, QLineEdit) for field in fields):
            line.insertStretch(len(fields), 1)
        self.setLayout(column(label(prompt, "strong", wrap=True), line, spacing=4))

    def accept(self) -> None:
        """Submit the answer. If it is refused the question stays, so that nothing typed is lost."""
        if self._accept():
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.accept()
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)


class ActionBar(QWidget):
    next_wanted = Signal()
    run_wanted = Signal()
    stand_in_wanted = Signal()
    """The GM wants the app to make a roll for someone who rolls his own."""
    typed = Signal(str)
    chosen = Signal(str)
    question_closed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.message = label(role="notable", wrap=True)
        self.next_button = _NextButton(autoDefault=False)
        self.next_button.clicked.connect(self.next_wanted)
        set_role(self.next_button, "primary")
        self.field = DiceField()
        set_role(self.field, "roomy")
        self.field.setAccessibleName("Type the dice")
        self.field.returnPressed.connect(self._submit)
        self.field.spaced.connect(self.next_wanted)
        self.field.shift_spaced.connect(self.stand_in_wanted)
        self.stand_in_button = button("Leave it to the app   Shift+Space", self.stand_in_wanted.emit)
        self.run_button = button("Run on   R", self.run_wanted.emit)
        self.run_button.setToolTip("Play to the next decision, or to the end")
        self.choice_buttons: list[QPushButton] = []
        self.question: Question | None = None
        self._options: tuple[Option, ...] = ()
        self._choices = row()
        self._controls = FoldingRow(
            [self.next_button, self._choices, self.field], [self.stand_in_button, self.run_button, STRETCH]
        )
        self._controls.left.setStretchFactor(self.field, 1)
        self.line = self._controls.right
        """The buttons after the dice field, to which a game's screen may add its own."""
        for control in (self.next_button, self.field, self.stand_in_button, self.run_button):
            control.setMinimumHeight(34)
        self._usual = QWidget()
        self._usual.setLayout(column(self.message, self._controls, spacing=4))
        self._stack = column(self._usual)
        self.setLayout(self._stack)

    def offer(
        self,
        next_text: str,
        *,
        typing: str = "",
        run: bool = False,
        stand_in: bool = False,
        options: tuple[Option, ...] = (),
        message: str = "",
    ) -> None:
        """Show what can be done now. An empty text hides its control."""
        self.next_button.setText(literal(f"{next_text}   Space"))
        self.next_button.setVisible(bool(next_text))
        self.field.setPlaceholderText(typing)
        self.field.setToolTip(tip(f"{typing}\nOr paste a dice bot’s line. T comes here from anywhere."))
        self.field.setVisible(bool(typing))
        self.run_button.setVisible(run)
        self.stand_in_button.setVisible(stand_in)
        self._controls.give_slack_to(self._controls.left if typing else self.line)
        self.say(message)
        self._options = options
        while len(self.choice_buttons) < len(options):
            self._add_choice_button(len(self.choice_buttons))
        for index, choice in enumerate(self.choice_buttons):
            choice.setVisible(index < len(options))
            if index < len(options):
                choice.setText(literal(f"{options[index].label}   {index + 1}"))

    def say(self, message: str) -> None:
        self.message.setText(message)
        self.message.setVisible(bool(message))

    def choose(self, index: int) -> None:
        if index < len(self._options):
            self.chosen.emit(self._options[index].key)

    def ask(self, prompt: str, *fields: QWidget, verb: str = "OK", accept: Callable[[], bool]) -> None:
        """Put a question in place of the usual controls, until `accept` returns true or the GM cancels."""
        self.dismiss()
        self.question = Question(prompt, fields, verb, accept)
        self.question.closed.connect(self.dismiss)
        self._stack.addWidget(self.question)
        self.question.show()
        (fields[0] if fields else self.question).setFocus(Qt.FocusReason.TabFocusReason)
        self._usual.hide()

    def dismiss(self) -> None:
        if question := self.question:
            self.question = None
            self._usual.show()
            self.question_closed.emit()
            question.hide()
            question.deleteLater()

    def _add_choice_button(self, index: int) -> None:
        choice = button("", lambda: self.choose(index))
        choice.setMinimumHeight(34)
        self.choice_buttons.append(choice)
        self._choices.addWidget(choice)

    def _submit(self) -> None:
        if self.field.text().strip():
            self.typed.emit(self.field.text())
