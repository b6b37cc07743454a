"""Editing the XP rates."""

from gm_companion.campaign.wrestling import counters
from gm_companion.desktop.forms.xp_rates_ui import Ui_XpRates
from gm_companion.desktop.games.wrestling.catalogue.page import CataloguePage
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.fields import show_number
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.wrestling.house_rules import XpFor, XpRates

_EARNERS = {XpFor.PLAYERS: "Players’ characters", XpFor.EVERYONE: "Everyone", XpFor.NOBODY: "No one"}


class XpRatesPage(CataloguePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.form = form = Ui_XpRates()
        form.setupUi(self)
        self.problem = form.problem
        self.explain("")
        self._numbers = form.a_roll, form.training, form.a_success, form.least_training
        form.earners.setMaximumWidth(240)
        for field in self._numbers:
            field.setMaximum(counters.MAX_RATE)
            field.setMaximumWidth(140)
            field.valueChanged.connect(self._save)
        form.earners.activated.connect(self._save)
        form.reset.clicked.connect(lambda: self.edit(counters.set_xp_rates, XpRates(self.rules.xp.earners)))

    def refresh(self) -> None:
        rates = self.rules.xp
        fill_combo(self.form.earners, _EARNERS.items(), rates.earners)
        figures = rates.a_roll, rates.training, rates.a_success, rates.least_training
        for field, figure in zip(self._numbers, figures, strict=True):
            show_number(field, figure)
        self.form.reset.setEnabled(rates != XpRates(rates.earners))

    def _save(self) -> None:
        earners = XpFor(self.form.earners.currentData())
        self.edit(counters.set_xp_rates, XpRates(earners, *(field.value() for field in self._numbers)))
