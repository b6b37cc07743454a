"""Setting the story date, and the label that is printed for it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDateTimeEdit, QDialog

from gm_companion.campaign.story import clock
from gm_companion.desktop.forms.story_date_ui import Ui_StoryDate
from gm_companion.desktop.workbench import Workbench


class StoryDateDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self.ui = ui = Ui_StoryDate()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 66)
        self._bench = bench
        ui.date.show_iso(bench.read(clock.today))
        ui.date.setCurrentSection(QDateTimeEdit.Section.DaySection)
        self._show_label()
        ui.date.dateChanged.connect(self._show_label)
        ui.buttons.accepted.connect(self._save)
        ui.buttons.rejected.connect(self.reject)

    def _show_label(self) -> None:
        """A label belongs to one day, so another date shows its own, unless the GM has just typed one."""
        if not self.ui.in_world.isModified():
            self.ui.in_world.setText(self._bench.read(clock.label_of, self.ui.date.iso()))

    def _save(self) -> None:
        self.ui.date.interpretText()
        if self._bench.done_or_reported(clock.set_today, self.ui.date.iso(), self.ui.in_world.text()):
            self.accept()
