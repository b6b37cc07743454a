"""The campaign's own values for the four tactics."""

from functools import partial

from gm_companion.campaign.storage import settings
from gm_companion.desktop.forms.boxing_tactics_ui import Ui_BoxingTactics
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.fields import SpinBox, show_number
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.tactics import Tactic, TacticValues
from gm_companion.rules.values import replace


class TacticTable(View):
    watches = frozenset({"settings"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.ui = Ui_BoxingTactics()
        self.ui.setupUi(self)
        self._fields: dict[tuple[Tactic, str], SpinBox] = {
            (tactic, value): getattr(self.ui, f"{tactic}_{value}")
            for tactic in Tactic
            for value in TacticValues.__struct_fields__
        }
        for (tactic, value), field in self._fields.items():
            field.valueChanged.connect(partial(self._set, tactic, value))
        self.ui.reset.clicked.connect(lambda: self._save(self._with_usual_tactics()))

    def refresh(self) -> None:
        rules = self.bench.read(settings.house_rules, GAME)
        for (tactic, value), field in self._fields.items():
            show_number(field, getattr(rules.values(tactic), value))
        self.ui.reset.setEnabled(rules != self._with_usual_tactics())

    def _with_usual_tactics(self) -> HouseRules:
        usual = {tactic.value: HouseRules().values(tactic) for tactic in Tactic}
        return replace(self.bench.read(settings.house_rules, GAME), **usual)

    def _set(self, tactic: Tactic, value: str, amount: int) -> None:
        rules = self.bench.read(settings.house_rules, GAME)
        self._save(replace(rules, **{tactic.value: replace(rules.values(tactic), **{value: amount})}))

    def _save(self, rules: HouseRules) -> None:
        if not self.bench.done_or_reported(settings.set_house_rules, GAME, rules):
            self.refresh()
