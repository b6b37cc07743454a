"""The About command."""

from PySide6.QtGui import QAction

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench
from gm_companion.locations import APP_NAME


def install(bench: Workbench) -> None:
    def show() -> None:
        from gm_companion.desktop.dialogs.about.dialog import AboutDialog

        AboutDialog(bench.window).open()

    about = bench.commands.add(Section.HELP, f"&About {APP_NAME}", show, needs_campaign=False)
    about.setMenuRole(QAction.MenuRole.AboutRole)
