"""The Undo and Redo commands."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from gm_companion.campaign.storage import undo
from gm_companion.desktop.commands import Section, action
from gm_companion.desktop.widgets.text import literal
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal

_UNDO_KEYS, _REDO_KEYS = "Ctrl+Z", "Ctrl+Shift+Z; Ctrl+Y"


def travel(bench: Workbench, *, back: bool) -> None:
    """Undo or redo one step, and show the screen that it changed."""
    bench.runner.make_way()
    bench.commit_edits()
    try:
        change = bench.campaign.undo() if back else bench.campaign.redo()
    except Refusal as refusal:
        bench.refuse(refusal)
        return
    if change and change.place.screen and not QApplication.activeModalWidget():
        bench.go(change.place.screen, change.place.id)


def add_undo_keys(dialog: QWidget, bench: Workbench) -> None:
    """Give a modal dialog Undo and Redo of its own, since it blocks the window's."""
    action(dialog, "Undo", lambda: travel(bench, back=True), _UNDO_KEYS)
    action(dialog, "Redo", lambda: travel(bench, back=False), _REDO_KEYS)


class UndoCommands(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        add = bench.commands.add
        self.undo = add(Section.HISTORY, "&Undo", lambda: travel(bench, back=True), _UNDO_KEYS, button="Undo")
        self.redo = add(Section.HISTORY, "&Redo", lambda: travel(bench, back=False), _REDO_KEYS)
        # With no text of its own, the button follows the command's.
        self.undo.setIconText("")
        bench.changed.connect(self._relabel)
        bench.opened.connect(self._relabel)
        bench.secrecy_changed.connect(self._relabel)

    def _relabel(self) -> None:
        labels = self._bench.read(undo.labels) if self._bench.is_open else (None, None)
        for command, verb, label in zip((self.undo, self.redo), ("Undo", "Redo"), labels, strict=True):
            command.setEnabled(label is not None)
            # A step's name, such as "Use the ring", can be a secret.
            named = f"{verb}: {literal(label)}" if label and not self._bench.secrets_hidden else verb
            command.setText(f"&{named}")


def install(bench: Workbench) -> None:
    UndoCommands(bench)
