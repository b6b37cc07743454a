"""The bar at the foot of the window from which a check is rolled, whatever screen is on show."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.story import week
from gm_companion.desktop.games.scene.line import SceneLine, how_it_went, one_line_types
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.controls import button, column, row
from gm_companion.desktop.widgets.panels import GAP
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Status
from gm_companion.rules.ids import NO_BOUT, BoutId


class CheckBar(View):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._rolled = NO_BOUT
        scenes, kind = next(
            each for each in one_line_types(bench) if each[1].line and each[1].line.is_a_contest
        )
        self.line, self.result = SceneLine(bench, scenes, kind), label(role="notable", wrap=True)
        self.setLayout(
            column(self.result, row(self.line, button("Close   Esc", self.leave, "flat")), margin=GAP)
        )
        self.line.played.connect(self._show_result)
        bench.closing.connect(self.dismiss)
        bench.games_changed.connect(self.dismiss)
        bench.secrecy_changed.connect(self.dismiss)
        bench.place_wanted.connect(self.dismiss)

    def refresh(self) -> None:
        head = self.bench.read(bouts.header, self._rolled)
        is_standing = head is not None and head.status is Status.FINAL
        self.result.setText(how_it_went(self.bench.read(week.scene, self._rolled)) if is_standing else "")
        self.result.setVisible(is_standing)

    def dismiss(self) -> None:
        self.setParent(None)
        self.deleteLater()

    def leave(self) -> None:
        if self.bench.screen:
            self.bench.screen.enter()
        self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            super().keyPressEvent(event)

    def _show_result(self, scene_id: BoutId) -> None:
        self._rolled = scene_id
        self.invalidate()
