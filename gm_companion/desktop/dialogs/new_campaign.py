"""Asking for a new campaign's name and games."""

import os
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QWidget

from gm_companion.campaign.storage.file import SUFFIX
from gm_companion.desktop.dialogs.settings.games import GameBoxes
from gm_companion.desktop.forms.new_campaign_ui import Ui_NewCampaign
from gm_companion.desktop.widgets.text import set_role
from gm_companion.registry import GAME_NAMES

_NOT_IN_A_FILE_NAME = str.maketrans(dict.fromkeys('/\\:*?"<>|', "-"))
"""What any of the systems refuses, since a campaign may be carried from one to another."""


class NewCampaignDialog(QDialog):
    def __init__(
        self, parent: QWidget, suggestion: Path, begin: Callable[[Path, Sequence[str]], object]
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_NewCampaign()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._folder, self._begin, self.games = suggestion.parent, begin, GameBoxes()
        self.games.tick(GAME_NAMES[:1])
        ui.games.addWidget(self.games)
        for before, after in pairwise((ui.name, *self.games.boxes.values(), ui.elsewhere)):
            self.setTabOrder(before, after)
        self._create = ui.buttons.addButton("&Create", QDialogButtonBox.ButtonRole.AcceptRole)
        self._create.setDefault(True)
        set_role(self._create, "primary")
        ui.name.setText(suggestion.stem)
        ui.name.selectAll()
        ui.name.textChanged.connect(self._check)
        self.games.clicked.connect(self._check)
        ui.elsewhere.clicked.connect(self._choose_folder)
        ui.buttons.accepted.connect(self._finish)
        ui.buttons.rejected.connect(self.reject)
        self._check()

    @property
    def _path(self) -> Path:
        name = self.ui.name.text().strip().removesuffix(SUFFIX)
        return self._folder / (name.translate(_NOT_IN_A_FILE_NAME) + SUFFIX)

    def _problem(self) -> str:
        if self._path.name == SUFFIX:
            return "Give the campaign a name."
        if os.path.lexists(self._path):
            return "There is already a campaign of that name in this folder."
        return "" if self.games.ticked() else "Tick at least one game."

    def _check(self) -> None:
        self.ui.place.setText(f"Kept in {self._folder}")
        self.ui.problem.setText(self._problem())
        self._create.setEnabled(not self.ui.problem.text())

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Where to keep the campaign", str(self._folder)):
            self._folder = Path(folder)
            self._check()

    def _finish(self) -> None:
        self.accept()
        self._begin(self._path, self.games.ticked())
