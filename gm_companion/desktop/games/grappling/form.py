"""A grappler's page on the roster."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.storage import settings
from gm_companion.desktop.forms.grappler_form_ui import Ui_GrapplerForm
from gm_companion.desktop.screens.roster.form import PersonForm
from gm_companion.desktop.widgets.fields import show_number
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import STATS, Grappler, when_rested
from gm_companion.rules.grappling.result import coins
from gm_companion.rules.ledger import BY_HAND


class GrapplerForm(PersonForm[Grappler]):
    """A grappler's sheet.

    Its stat boxes go below 1, so that the rules can say why not rather than the box snapping back.
    """

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, GAME)
        fields = QWidget()
        self.ui = Ui_GrapplerForm()
        self.ui.setupUi(fields)
        self.body.addWidget(fields, 1)
        self._boxes = {field: getattr(self.ui, field) for field in (*STATS, "winnings_sp", "winnings_gp")}
        for field, box in self._boxes.items():
            box.valueChanged.connect(partial(self._set, field))
        self.ui.wrestles.clicked.connect(lambda checked: self.change(wrestles=checked))

    def show_fields(self, person: Grappler) -> None:
        for field, box in self._boxes.items():
            show_number(box, getattr(person, field))
        self.ui.wrestles.setChecked(person.wrestles)
        for place in range(len(STATS)):
            self.ui.figures.setRowVisible(place, person.wrestles)
        hints = self.ui.keeping, self.ui.taking, self.ui.pinned
        for hint, (use, working) in zip(hints, when_rested(person).items(), strict=True):
            hint.setText(f"{use}: {working}")
        rules = self.bench.read(settings.house_rules, GAME)
        self.ui.coins.setText(f"In all: {coins(person.winnings(rules.sp_per_gp), rules, signed=True)}")

    def _set(self, field: str, value: int) -> None:
        self.change(reason=BY_HAND, **{field: value})
