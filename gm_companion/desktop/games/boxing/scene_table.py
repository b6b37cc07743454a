"""The campaign's own draws and outcomes for the scenes between fights."""

from functools import partial
from itertools import product

from PySide6.QtWidgets import QLineEdit

from gm_companion.campaign.storage import settings
from gm_companion.desktop.forms.boxing_scene_table_ui import Ui_BoxingSceneTable
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.fields import ComboBox, SpinBox, show_number, show_text
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.scene_table import (
    DRAWN,
    Basis,
    HandSize,
    SceneKind,
    SceneTable,
    effects_words,
    read_effects,
)
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import replace

_BASES = {Basis.NOTHING: "Nothing", Basis.SUM: "The sum", Basis.TRAIT: "A named Trait"}


class SceneTablePage(View):
    watches = frozenset({"settings"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.ui = ui = Ui_BoxingSceneTable()
        ui.setupUi(self)
        self._table = SceneTable()
        self._sizes: dict[tuple[SceneKind, str], tuple[ComboBox, SpinBox]] = {
            (kind, hand): (getattr(ui, f"{kind}_{hand}"), getattr(ui, f"{kind}_{hand}_plus"))
            for kind, hand in product(DRAWN, ("draws", "against"))
        }
        self._outcomes: dict[tuple[SceneKind, str], QLineEdit] = {
            (kind, outcome): getattr(ui, f"{kind}_{outcome}")
            for kind, outcome in product(DRAWN, ("wins", "loses"))
        }
        for cell, (basis, plus) in self._sizes.items():
            for changed in (basis.activated, plus.valueChanged):
                changed.connect(lambda _, cell=cell: self._set_size(*cell))
        for cell, field in self._outcomes.items():
            field.editingFinished.connect(partial(self._set_outcome, *cell))
        ui.top_wage.valueChanged.connect(lambda most: self._save(replace(self._table, top_wage=most)))
        ui.reset.clicked.connect(lambda: self._save(SceneTable()))

    def refresh(self) -> None:
        self._table = table = self.bench.read(settings.house_rules, GAME).scenes
        for (kind, hand), (basis, plus) in self._sizes.items():
            size: HandSize = getattr(table.row(kind), hand)
            fill_combo(basis, ((each, _BASES.get(each, each.value)) for each in Basis), size.basis)
            show_number(plus, size.plus)
        for (kind, outcome), field in self._outcomes.items():
            show_text(field, effects_words(getattr(table.row(kind), outcome)))
        show_number(self.ui.top_wage, table.top_wage)
        self.ui.reset.setEnabled(table != SceneTable())
        self.ui.problem.clear()

    def _set_size(self, kind: SceneKind, hand: str) -> None:
        basis, plus = self._sizes[kind, hand]
        self._set_cell(kind, hand, HandSize(Basis(basis.currentData()), plus.value()))

    def _set_outcome(self, kind: SceneKind, outcome: str) -> None:
        try:
            effects = read_effects(self._outcomes[kind, outcome].text())
        except Refusal as refusal:
            self.ui.problem.setText(f"{kind.label}: {refusal}")
        else:
            self._set_cell(kind, outcome, effects)

    def _set_cell(self, kind: SceneKind, column: str, value: object) -> None:
        row = replace(self._table.row(kind), **{column: value})
        self._save(replace(self._table, **{kind.value: row}))

    def _save(self, table: SceneTable) -> None:
        rules = replace(self.bench.read(settings.house_rules, GAME), scenes=table)
        self.bench.done_or_reported(settings.set_house_rules, GAME, rules)
        self.refresh()
