"""Find, from anywhere in the window."""

from PySide6.QtCore import Qt

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench


def install(bench: Workbench) -> None:
    def find() -> None:
        from gm_companion.desktop.screens.records.finder import Finder

        bench.commit_edits()
        finder = Finder(bench)
        finder.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        finder.open()

    bench.commands.add(Section.FIND, "&Find Anything…", find, "Ctrl+K")
