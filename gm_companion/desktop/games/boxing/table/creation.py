"""Making a Contender, step by step, from the campaign's pools of points."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit

from gm_companion.campaign.boxing import turns
from gm_companion.campaign.storage import settings
from gm_companion.desktop.forms.boxing_contender_ui import Ui_BoxingContender
from gm_companion.desktop.widgets.fields import SpinBox
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.boxing import creation
from gm_companion.rules.boxing.boxer import RATINGS, Boxer, Connection
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted

_CONNECTION_ROWS = (1, 2, 3)


class ContenderDialog(QDialog):
    """The form for a new Contender. It warns of an overspent pool, and leaves that to the table."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bench, self._rules = bench, bench.read(settings.house_rules, GAME)
        self.ui = ui = Ui_BoxingContender()
        ui.setupUi(self)
        self._ratings: dict[str, SpinBox] = {name.lower(): getattr(ui, name.lower()) for name in RATINGS}
        self._connections: list[list[QLineEdit]] = [
            [getattr(ui, f"{field}_{row}") for field in Connection.__struct_fields__]
            for row in _CONNECTION_ROWS
        ]
        for field in self._ratings.values():
            field.setKeyboardTracking(True)
            field.valueChanged.connect(lambda: self._count_points())
        ui.add.clicked.connect(lambda: self._seat(then=self.accept))
        ui.another.clicked.connect(lambda: self._seat(then=self._start_afresh))
        ui.cancel.clicked.connect(self.reject)
        self._start_afresh()

    def _start_afresh(self) -> None:
        ui, usual = self.ui, creation.usual_contender(self._rules)
        for line in (ui.name, ui.description, *(field for row in self._connections for field in row)):
            line.clear()
        for name, field in self._ratings.items():
            field.setValue(getattr(usual, name))
        ui.problem.clear()
        ui.name.setFocus()
        self._count_points()

    def _entered(self) -> Boxer:
        rows = ([field.text().strip() for field in row] for row in self._connections)
        boxer = Boxer(
            self.ui.name.text().strip(),
            description=self.ui.description.text().strip(),
            connections=tuple(Connection(*row) for row in rows if any(row)),
        )
        return replace(boxer, **{name: field.value() for name, field in self._ratings.items()})

    def _count_points(self) -> None:
        boxer, rules = self._entered(), self._rules
        for line, left in (
            (self.ui.traits_left, creation.trait_points_left(boxer, rules)),
            (self.ui.stats_left, creation.stat_points_left(boxer, rules)),
        ):
            words = f"{counted(abs(left), 'point')} {'left' if left > 0 else 'too many'}"
            line.setText(words if left else "Every point is spent")
            set_role(line, "good" if left == 0 else "notable" if left > 0 else "bad")

    def _seat(self, then: Callable[[], None]) -> None:
        try:
            self._bench.run_or_raise(turns.seat, self._entered())
        except Refusal as refusal:
            self.ui.problem.setText(str(refusal))
        else:
            then()
