"""The Undo and Redo commands."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from gm_companion.campaign import history
from gm_companion.desktop.commands import Section
from gm_companion.desktop.widgets.text import literal
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal

_LONGEST_LABEL = 190


def travel(bench: Workbench, *, back: bool) -> None:
    """Undo or redo one step, and show the screen that it changed."""
    bench.commit_edits()
    try:
        change = bench.campaign.undo() if back else bench.campaign.redo()
    except Refusal as refusal:
        bench.refuse(refusal)
        return
    if change and change.place.screen and not QApplication.activeModalWidget():
        bench.go(change.place.screen, change.place.id)


class UndoCommands(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        add = bench.commands.add
        self.undo = add(Section.HISTORY, "&Undo", lambda: travel(bench, back=True), "Ctrl+Z", button="Undo")
        self.redo = add(Section.HISTORY, "&Redo", lambda: travel(bench, back=False), "Ctrl+Shift+Z; Ctrl+Y")
        bench.changed.connect(self._relabel)
        bench.opened.connect(self._relabel)
        bench.secrecy_changed.connect(self._relabel)

    def _relabel(self) -> None:
        labels = self._bench.read(history.labels) if self._bench.is_open else (None, None)
        for command, verb, label in zip((self.undo, self.redo), ("Undo", "Redo"), labels, strict=True):
            short = self._bench.window.fontMetrics().elidedText(
                label or "", Qt.TextElideMode.ElideRight, _LONGEST_LABEL
            )
            command.setEnabled(label is not None)
            command.setText(f"&{verb}: {literal(label)}" if label else f"&{verb}")
            command.setIconText(
                f"{verb}: {literal(short)}" if label and not self._bench.secrets_hidden else verb
            )


def install(bench: Workbench) -> None:
    UndoCommands(bench)
