"""A game's switches, in plain words."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from gm_companion.campaign.storage import settings
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.controls import STRETCH, button, column, fill_combo, row
from gm_companion.desktop.widgets.fields import ComboBox, SpinBox, show_number
from gm_companion.desktop.widgets.panels import scrolling
from gm_companion.desktop.widgets.text import label, literal
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.switches import usual_rules
from gm_companion.rules.values import replace


class HouseRulesPage(View):
    watches = frozenset({"settings"})

    def __init__(self, bench: Workbench, game: AnyGame) -> None:
        super().__init__(bench)
        self._game, self._usual = game, usual_rules(game.rules_type(), game.switches)
        self.fields: dict[str, ComboBox | SpinBox] = {}
        form = QFormLayout()
        form.setVerticalSpacing(12)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for switch in game.switches:
            field: ComboBox | SpinBox
            if switch.options:
                field = ComboBox()
                field.fit_choices()
                field.activated.connect(partial(self._choose, switch.field, field))
            else:
                field = SpinBox()
                field.setRange(switch.least, switch.most)
                field.setMaximumWidth(140)
                field.valueChanged.connect(partial(self._set, switch.field))
            field.setAccessibleName(switch.question)
            self.fields[switch.field] = field
            form.addRow(literal(switch.question), field)
            if switch.about:
                form.addRow(label(switch.about, "small", wrap=True))
        about = label("Every switch here is ours: a point on which tables differ.", "muted", wrap=True)
        reset = row(button("Restore the usual rules", self._reset), STRETCH)
        page = QWidget()
        page.setLayout(column(about, form, reset, STRETCH, spacing=14, margin=14))
        self.setLayout(column(scrolling(page)))

    def refresh(self) -> None:
        rules = self.bench.read(settings.house_rules, self._game)
        for switch in self._game.switches:
            field, usual = self.fields[switch.field], getattr(self._usual, switch.field)
            if isinstance(field, SpinBox):
                show_number(field, getattr(rules, switch.field))
            else:
                choices = [
                    (each.key, each.label + " (usual)" * (each.key == usual)) for each in switch.options
                ]
                fill_combo(field, choices, getattr(rules, switch.field))

    def _choose(self, name: str, field: ComboBox, index: int) -> None:
        self._set(name, field.itemData(index))

    def _set(self, name: str, value: object) -> None:
        self._save({name: type(getattr(self._usual, name))(value)})

    def _reset(self) -> None:
        self._save({name: getattr(self._usual, name) for name in self.fields})

    def _save(self, changes: dict[str, object]) -> None:
        rules = replace(self.bench.read(settings.house_rules, self._game), **changes)
        if not self.bench.done_or_reported(settings.set_house_rules, self._game, rules):
            self.refresh()
