"""The Help menu's commands."""

from PySide6.QtCore import Qt

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench

FIRST_PAGE = "first-week"


def install(bench: Workbench) -> None:
    add = bench.commands.add
    add(Section.HELP, "&Help on This", lambda: _help_on_this(bench), "F1", needs_campaign=False)
    add(Section.HELP, "&Manual", lambda: _open(bench, FIRST_PAGE), needs_campaign=False)
    add(
        Section.HELP, "&Keyboard Shortcuts", lambda: _open(bench, "shortcuts"), "Ctrl+/", needs_campaign=False
    )


def _help_on_this(bench: Workbench) -> None:
    _open(bench, *(bench.screen.help_topic() if bench.screen else (FIRST_PAGE, "")))


def _open(bench: Workbench, page: str, heading: str = "") -> None:
    from gm_companion.desktop.dialogs.help.window import HelpWindow

    window = bench.window.findChild(HelpWindow, options=Qt.FindChildOption.FindDirectChildrenOnly)
    window = window or HelpWindow(bench)
    window.show()
    window.activateWindow()
    window.turn_to(page, heading)
