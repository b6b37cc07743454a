"""The fields of one consequence, in a row."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from gm_companion.campaign.bouts.consequences import Review
from gm_companion.desktop.dialogs.bell.fields import FIELDS, choices
from gm_companion.desktop.forms.consequence_ui import Ui_Consequence
from gm_companion.desktop.widgets.controls import ENTER, fill_combo
from gm_companion.desktop.widgets.fields import show_number, show_text
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import replace

EVERYONE = NOBODY
_WIDTHS = {"person": 3, "choice": 3, "subject": 4, "amount": 0, "text": 5}


class LineEditor(QFrame):
    edited = Signal(Consequence)
    entered = Signal()
    """Enter was pressed in a field, after any edit that it made."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_Consequence()
        ui.setupUi(self)
        self.fields = ui.person, ui.choice, ui.subject, ui.amount, ui.text
        self.consequence = Consequence(Kind.CHANGE)
        self._choices: list[Consequence] = []
        ui.amount.setFixedWidth(ui.amount.fontMetrics().horizontalAdvance("0" * 11))
        ui.person.currentIndexChanged.connect(lambda: self._change(person=ui.person.currentData()))
        ui.choice.currentIndexChanged.connect(lambda index: self._become(self._choices[index]))
        ui.subject.editingFinished.connect(lambda: self._change(subject=ui.subject.text().strip()))
        ui.amount.valueChanged.connect(lambda amount: self._change(amount=amount))
        ui.text.editingFinished.connect(lambda: self._change(text=ui.text.text().strip()))

    def show_line(self, review: Review, consequence: Consequence, *, for_everyone: bool = False) -> None:
        ui, fields, options = self.ui, FIELDS[consequence.kind], choices(review, consequence)
        self.consequence, self._choices = consequence, [each for _, each in options]
        everyone = [(EVERYONE, "Everyone in the ring")] * for_everyone
        fill_combo(ui.person, [*review.names.items(), *everyone], consequence.person)
        current = self._choices.index(consequence) if options else None
        fill_combo(ui.choice, enumerate(text for text, _ in options), current)
        show_text(ui.subject, consequence.subject)
        show_text(ui.text, consequence.text)
        with QSignalBlocker(ui.amount):
            ui.amount.setRange(fields.least, max(fields.most, consequence.amount))
        show_number(ui.amount, consequence.amount)
        labels = ui.person_label, ui.choice_label, ui.subject_label, ui.amount_label, ui.text_label
        for column, (name, field, label) in enumerate(zip(_WIDTHS, self.fields, labels, strict=True)):
            words = getattr(fields, name)
            label.setText(words)
            label.setVisible(bool(words))
            field.setAccessibleName(words or field.accessibleName())
            field.setVisible(bool(words))
            ui.grid.setColumnStretch(column, _WIDTHS[name] if words else 0)

    def focus_first(self) -> None:
        next(field for field in self.fields if not field.isHidden()).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def _change(self, **changes: object) -> None:
        self._become(replace(self.consequence, **changes))

    def _become(self, consequence: Consequence) -> None:
        if consequence != self.consequence:
            self.consequence = consequence
            self.edited.emit(consequence)
