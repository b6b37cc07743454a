"""The command that opens the campaign's settings."""

from PySide6.QtCore import Qt

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench


def install(bench: Workbench) -> None:
    bench.commands.add(Section.SETTINGS, "&House Rules and Settings…", lambda: _open(bench), "Ctrl+,")


def _open(bench: Workbench) -> None:
    from gm_companion.desktop.dialogs.settings.dialog import SettingsDialog

    dialog = SettingsDialog(bench)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
