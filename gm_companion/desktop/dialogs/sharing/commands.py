"""Narration, posts, printing, Publish and the player screen, in the menus. Each is imported on first use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench

if TYPE_CHECKING:
    from gm_companion.desktop.player_screen.window import PlayerWindow


def install(bench: Workbench) -> None:
    SharingCommands(bench)


class SharingCommands(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._player_window: PlayerWindow | None = None
        add = bench.commands.add
        add(Section.SHARING, "&Write Narration…", self._narrate, "Ctrl+E")
        add(Section.SHARING, "Copy &as a Post…", self._copy_post, "Ctrl+Shift+C", button="Copy post")
        add(Section.SHARING, "&Print…", self._print, "Ctrl+P", button="Print…")
        add(Section.SHARING, "Publis&h Website…", self._publish)
        self._shown = add(
            Section.TABLE,
            "&Player Screen",
            self._show_or_hide,
            "F7",
            button="Player screen",
            needs_campaign=False,
        )
        self._blanked = add(
            Section.TABLE, "&Blank the Player Screen", self._blank, "F8", needs_campaign=False
        )
        for command in (self._shown, self._blanked):
            command.setCheckable(True)
            # The keys must work with the focus on the player screen too.
            command.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)

    def _print(self) -> None:
        from gm_companion.desktop.dialogs.sharing.print_dialog import PrintDialog

        self._bench.commit_edits()
        PrintDialog(self._bench).show()

    def _narrate(self) -> None:
        from gm_companion.desktop.dialogs.sharing.narration_dialog import narrate

        self._bench.commit_edits()
        narrate(self._bench, self._bench.window)

    def _copy_post(self) -> None:
        from gm_companion.desktop.dialogs.sharing.post_dialog import PostDialog

        self._bench.commit_edits()
        PostDialog(self._bench).show()

    def _publish(self) -> None:
        from gm_companion.desktop.dialogs.sharing.publish_dialog import PublishDialog

        opened = (each for each in self._bench.window.findChildren(PublishDialog) if each.isVisible())
        dialog = next(opened, None) or PublishDialog(self._bench)
        dialog.show()
        dialog.activateWindow()

    def _show_or_hide(self) -> None:
        if self._player_window is None:
            from gm_companion.desktop.player_screen.window import PlayerWindow

            self._player_window = PlayerWindow(self._bench)
            self._player_window.closed.connect(self._note_closed)
            self._player_window.set_blank(self._blanked.isChecked())
        if self._shown.isChecked():
            self._player_window.present()
        else:
            self._player_window.close()

    def _note_closed(self) -> None:
        self._shown.setChecked(False)

    def _blank(self) -> None:
        blank = self._blanked.isChecked()
        if self._player_window:
            self._player_window.set_blank(blank)
        key = self._blanked.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self._bench.notify(
            f"The player screen is blank. {key} brings it back." if blank else "The player screen is back."
        )
