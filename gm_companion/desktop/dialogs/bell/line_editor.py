"""The fields of one consequence, in a row."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from gm_companion.desktop.forms.consequence_ui import Ui_Consequence
from gm_companion.desktop.widgets.controls import ENTER, fill_combo
from gm_companion.desktop.widgets.fields import show_number, show_text
from gm_companion.rules.bell import Bell, Fields, TextField
from gm_companion.rules.ledger import Consequence, Personal
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import replace

EVERYONE = NOBODY
_WIDTHS = (3, 3, 4, 0, 5)
"""The share of the row that each field takes."""


class LineEditor(QFrame):
    edited = Signal(Consequence)
    entered = Signal()
    """The GM has pressed Enter in a field. The signal follows any edit that the key made."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_Consequence()
        ui.setupUi(self)
        self.fields = ui.person, ui.choice, ui.subject, ui.amount, ui.text
        self.consequence = Consequence()
        self._shown = Fields()
        ui.amount.setFixedWidth(ui.amount.fontMetrics().horizontalAdvance("0" * 11))
        ui.person.currentIndexChanged.connect(self._give_to)
        ui.choice.currentIndexChanged.connect(self._choose)
        ui.subject.editingFinished.connect(lambda: self._write(self._shown.name, ui.subject.text()))
        ui.amount.valueChanged.connect(self._count)
        ui.text.editingFinished.connect(lambda: self._write(self._shown.text, ui.text.text()))

    def show_line(self, bell: Bell, consequence: Consequence, *, for_everyone: bool = False) -> None:
        ui, shown = self.ui, bell.handler(consequence).fields(consequence, bell)
        self.consequence, self._shown = consequence, shown
        everyone = [(EVERYONE, "Everyone in the ring")] * for_everyone
        fill_combo(ui.person, [*bell.names.items(), *everyone], consequence.whose)
        if shown.choice:
            texts, lines = zip(*shown.choice.options, strict=True)
            fill_combo(ui.choice, enumerate(texts), lines.index(consequence))
        show_text(ui.subject, shown.name.value if shown.name else "")
        show_text(ui.text, shown.text.value if shown.text else "")
        if number := shown.number:
            with QSignalBlocker(ui.amount):
                ui.amount.setRange(min(number.least, number.value), max(number.most, number.value))
            show_number(ui.amount, number.value)
        others = shown.choice, shown.name, shown.number, shown.text
        self._label(("Who" * shown.person, *(each.label if each else "" for each in others)))

    def focus_first(self) -> None:
        next(field for field in self.fields if not field.isHidden()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def _label(self, captions: tuple[str, ...]) -> None:
        """Caption each field, and hide those that this kind of line does not have."""
        ui = self.ui
        labels = ui.person_label, ui.choice_label, ui.subject_label, ui.amount_label, ui.text_label
        for column, (words, field, label) in enumerate(zip(captions, self.fields, labels, strict=True)):
            label.setText(words)
            label.setVisible(bool(words))
            field.setAccessibleName(words or field.accessibleName())
            field.setVisible(bool(words))
            ui.grid.setColumnStretch(column, _WIDTHS[column] if words else 0)

    def _give_to(self) -> None:
        if isinstance(self.consequence, Personal):
            self._become(replace(self.consequence, person=self.ui.person.currentData()))

    def _choose(self, index: int) -> None:
        if self._shown.choice:
            self._become(self._shown.choice.options[index][1])

    def _count(self, number: int) -> None:
        if self._shown.number:
            self._become(self._shown.number.edited(number))

    def _write(self, field: TextField | None, text: str) -> None:
        if field:
            self._become(field.edited(text.strip()))

    def _become(self, consequence: Consequence) -> None:
        if consequence != self.consequence:
            self.consequence = consequence
            self.edited.emit(consequence)
