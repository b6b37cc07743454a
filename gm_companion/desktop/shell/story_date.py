"""The story date in the top bar, and the command that sets it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from gm_companion.campaign.storage.undo import Change
from gm_companion.campaign.story import clock
from gm_companion.desktop.commands import Section
from gm_companion.desktop.system_keys import worded
from gm_companion.desktop.widgets.text import tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.words import date_words

KEYS = "Ctrl+T"


class StoryDateButton(QToolButton):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._ask)
        bench.commands.add(Section.SETTINGS, "Story &Date…", self._ask, KEYS)
        bench.changed.connect(self._note_change)
        bench.opened.connect(self._show_date)

    def _note_change(self, change: Change) -> None:
        if not change.tables.isdisjoint(clock.TABLES):
            self._show_date()

    def _show_date(self) -> None:
        self.setVisible(self._bench.is_open)
        if self._bench.is_open:
            day = self._bench.read(clock.today)
            words = " · ".join(filter(None, (date_words(day), self._bench.read(clock.label_of, day))))
            self.setText(date_words(day))
            self.setAccessibleName(f"Story date: {words}")
            self.setToolTip(tip(f"Story date: {words}\n{worded(KEYS)} changes it."))

    def _ask(self) -> None:
        from gm_companion.desktop.dialogs.story_date import StoryDateDialog

        self._bench.commit_edits()
        StoryDateDialog(self._bench).open()
