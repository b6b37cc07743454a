"""Asking for an invented opponent, or a whole roster."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox

from gm_companion import entropy
from gm_companion.campaign.people import people
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.wrestling import invention
from gm_companion.desktop.forms.invent_wrestlers_ui import Ui_InventWrestlers
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.invention import MOST_AT_ONCE, STANDARDS, Order
from gm_companion.rules.wrestling.levels import AVERAGE, LEVELS
from gm_companion.rules.wrestling.wrestler import Alignment
from gm_companion.shipped.wrestling import shipped_stock

_A_ROSTER = 12
"""How many are offered to a campaign that has no wrestlers yet."""


class InventDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self.ui = ui = Ui_InventWrestlers()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 60)
        self._bench, self._styles = bench, {style.name: style for style in shipped_stock().styles}
        ui.count.setRange(1, MOST_AT_ONCE)
        ui.count.setValue(1 if bench.read(people.search, GAME, "", 1) else _A_ROSTER)
        ui.count.selectAll()
        fill_combo(ui.standard, ((level.rank, level.name) for level in STANDARDS), AVERAGE.rank)
        fill_combo(ui.fighting_style, [("", "Any"), *((name, name) for name in self._styles)], "")
        fill_combo(ui.alignment, [("", "Any"), *((each, each.title()) for each in Alignment)], "")
        go = ui.buttons.addButton("&Invent", QDialogButtonBox.ButtonRole.AcceptRole)
        go.setDefault(True)
        set_role(go, "primary")
        ui.buttons.accepted.connect(self._invent)
        ui.buttons.rejected.connect(self.reject)
        bench.closing.connect(self.reject)

    def _invent(self) -> None:
        ui, bench = self.ui, self._bench
        ui.count.interpretText()
        alignment = ui.alignment.currentData()
        order = Order(
            ui.count.value(),
            LEVELS[ui.standard.currentData()],
            self._styles.get(ui.fighting_style.currentData()),
            Alignment(alignment) if alignment else None,
        )
        if ids := bench.run_or_report(invention.add_invented, order, entropy.chance()):
            self.accept()
            bench.go(ROSTER, ids[0])
            bench.notify(f"Invented {counted(len(ids), GAME.person_noun)}. Undo takes that back.")
