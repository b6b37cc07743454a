"""Hiding the GM's secrets on the laptop itself."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QProgressDialog, QStackedWidget, QWidget

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench


class Curtain(QStackedWidget):
    """A widget that shows the screens, or in their place only what the players may see. Space still plays."""

    def __init__(self, bench: Workbench, screens: QWidget) -> None:
        super().__init__()
        self._bench = bench
        self._cover: QWidget | None = None
        self.addWidget(screens)
        self.command = bench.commands.add(Section.TABLE, "&Hide the GM’s Secrets", self._toggle, "F9")
        self.command.setCheckable(True)
        self.command.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        # A modal dialog blocks the main window's shortcuts, so each dialog is lent this one.
        QApplication.instance().focusChanged.connect(self._lend_to_dialog)  # type: ignore[union-attr]
        bench.closing.connect(self._remove)

    def _lend_to_dialog(self) -> None:
        dialog = QApplication.activeModalWidget()
        # Drawing the curtain closes dialogs, and the work under a progress bar is still using its own.
        if dialog and not isinstance(dialog, QProgressDialog) and self.command not in dialog.actions():
            dialog.addAction(self.command)

    def _toggle(self) -> None:
        if self._cover:
            self._remove()
        else:
            self._draw()

    def _draw(self) -> None:
        from gm_companion.desktop.shell.cover import Cover

        self._bench.commit_edits()
        for dialog in self._bench.window.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
        self._cover = cover = Cover(self._bench)
        self.addWidget(cover)
        self.setCurrentWidget(cover)
        cover.setFocus()
        self._bench.set_secrets_hidden(True)
        cover.refresh()

    def _remove(self) -> None:
        if cover := self._cover:
            self._cover = None
            self.removeWidget(cover)
            cover.deleteLater()
            self.command.setChecked(False)
            self._bench.set_secrets_hidden(False)
            if self._bench.screen:
                self._bench.screen.enter()
