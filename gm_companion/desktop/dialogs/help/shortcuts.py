"""The list of shortcuts, read off the real commands so that it cannot go stale."""

import html

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.shell.window import MainWindow, screens_in_use
from gm_companion.desktop.workbench import Workbench


def shortcuts_html(bench: Workbench) -> str:
    window = bench.window
    assert isinstance(window, MainWindow)
    groups = {"Everywhere": window.actions()}
    for name in screens_in_use(bench) if bench.is_open else ():
        screen: QWidget = window.screen_named(name)
        groups[name.title()] = screen.findChildren(QAction)
    about = "<p>Letter keys never fire while you are typing. Esc leaves a field.</p>"
    return "<h1>Keyboard shortcuts</h1>" + about + "".join(_table(*group) for group in groups.items())


def _table(title: str, commands: list[QAction]) -> str:
    rows = dict.fromkeys(
        f"<tr><td width='190'><b>{html.escape(keys)}</b></td><td>{html.escape(_name(command))}</td></tr>"
        for command in commands
        if (
            keys := ", ".join(
                key.toString(QKeySequence.SequenceFormat.NativeText) for key in command.shortcuts()
            )
        )
    )
    return f"<h2>{title}</h2><table cellpadding='3'>{''.join(rows)}</table>" if rows else ""


def _name(command: QAction) -> str:
    return command.text().replace("&", "").partition(": ")[0].removesuffix("…")
