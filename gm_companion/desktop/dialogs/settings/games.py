"""Choosing the games that a campaign plays."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from gm_companion.campaign.storage import games
from gm_companion.desktop.screen import View
from gm_companion.desktop.widgets.controls import STRETCH, column
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import GAME_NAMES, loaders_for

_ADVICE = (
    "A game that is not ticked stays out of the tabs, menus and lists. Nothing of it is lost, "
    "and importing into it turns it on."
)


class GameBoxes(QWidget):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes = {name: QCheckBox(f"{name.title()}: {loaders_for(name).about}") for name in GAME_NAMES}
        for box in self.boxes.values():
            box.clicked.connect(self.clicked)
        self.setLayout(column(*self.boxes.values()))

    def ticked(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.isChecked()]

    def tick(self, names: Collection[str]) -> None:
        for name, box in self.boxes.items():
            box.setChecked(name in names)


class GamesPage(View):
    watches = frozenset({"settings"})

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.games = GameBoxes()
        self.games.clicked.connect(self._save)
        self.setLayout(column(label(_ADVICE, "muted", wrap=True), self.games, STRETCH, spacing=14, margin=14))

    def refresh(self) -> None:
        self.games.tick(self.bench.games)

    def _save(self) -> None:
        if not self.bench.done_or_reported(games.choose, self.games.ticked()):
            self.refresh()
