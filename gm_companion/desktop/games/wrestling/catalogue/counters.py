"""Editing the campaign's counters."""

from PySide6.QtWidgets import QLineEdit, QWidget

from gm_companion.campaign.wrestling import counters
from gm_companion.desktop.forms.counter_editor_ui import Ui_CounterEditor
from gm_companion.desktop.games.wrestling.catalogue.page import CataloguePage, side_by_side
from gm_companion.desktop.widgets.controls import button, column, fill_combo, row
from gm_companion.desktop.widgets.fields import show_number, show_text
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.row_list import Row, RowList
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.values import replace
from gm_companion.rules.words import number, signed
from gm_companion.rules.wrestling.counters import Counter, WeeklyStep

_STEPS = {WeeklyStep.NONE: "Leave it", WeeklyStep.ADD: "Add this much", WeeklyStep.RESET: "Reset it to this"}


def _row(at: int, counter: Counter) -> Row:
    step = {
        WeeklyStep.ADD: f"{signed(counter.step_amount)} at each show",
        WeeklyStep.RESET: f"Reset to {number(counter.step_amount)} at each show",
    }.get(counter.step, "No step")
    cost = f" · training costs {counter.training_cost}" if counter.training_cost else ""
    return Row(at, counter.name, step + cost, "Removed" if counter.removed else "Secret" * counter.secret)


class CountersPage(CataloguePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._chosen: Counter | None = None
        self.list, self.new_name = (
            RowList(name="Counters"),
            QLineEdit(placeholderText="Name of a new counter"),
        )
        self.new_name.setAccessibleName(self.new_name.placeholderText())
        self.list.placeholder = "Name whatever else you track, such as Money. Counters are our addition."
        self.problem = label(role="bad", wrap=True)
        listing, self._editor = Panel("Counters"), QWidget()
        listing.body.addWidget(self.list, 1)
        listing.body.addLayout(column(self.problem, row(self.new_name, button("Add", self._add))))
        self.form = form = Ui_CounterEditor()
        form.setupUi(self._editor)
        self.setLayout(side_by_side(listing, "The counter", self._editor))
        self.explain("")
        form.step_amount.setRange(-MAX_NUMBER, MAX_NUMBER)
        form.training_cost.setMaximum(MAX_NUMBER)
        self.list.chosen.connect(self.invalidate)
        self.new_name.returnPressed.connect(self._add)
        form.name.editingFinished.connect(lambda: self._change(name=form.name.text()))
        form.secret.clicked.connect(lambda checked: self._change(secret=checked))
        form.below_zero.clicked.connect(lambda checked: self._change(below_zero=checked))
        form.players_only.clicked.connect(lambda checked: self._change(players_only=checked))
        form.step.activated.connect(lambda: self._change(step=WeeklyStep(form.step.currentData())))
        form.step_amount.valueChanged.connect(lambda amount: self._change(step_amount=amount))
        form.training_cost.valueChanged.connect(lambda cost: self._change(training_cost=cost))
        form.remove.clicked.connect(lambda: self._chosen and self._change(removed=not self._chosen.removed))

    def refresh(self) -> None:
        form, listed = self.form, self.rules.counters
        at = min(self.list.key() or 0, len(listed) - 1)
        self.list.show_keyed([_row(*each) for each in enumerate(listed)], at)
        self._chosen = listed[at] if listed else None
        self._editor.setEnabled(bool(listed))
        counter = self._chosen or Counter("")
        show_text(form.name, counter.name)
        form.secret.setChecked(counter.secret)
        form.below_zero.setChecked(counter.below_zero)
        form.players_only.setChecked(counter.players_only)
        fill_combo(form.step, _STEPS.items(), counter.step)
        show_number(form.step_amount, counter.step_amount)
        form.step_amount.setEnabled(counter.step is not WeeklyStep.NONE)
        show_number(form.training_cost, counter.training_cost)
        form.remove.setText("Restore the counter" if counter.removed else "Remove the counter")

    def _add(self) -> None:
        if self.edit(counters.add, Counter(self.new_name.text())):
            self.new_name.clear()
            self.list.select_key(len(self.list.rows) - 1)

    def _change(self, **fields: object) -> None:
        if self._chosen and (edited := replace(self._chosen, **fields)) != self._chosen:
            self.edit(counters.save, edited)
