"""The About dialog. Its credits are in the form."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from gm_companion import __version__
from gm_companion.desktop.dialogs.about import notices
from gm_companion.desktop.forms.about_dialog_ui import Ui_AboutDialog

_ICON_SIZE = 56


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ui = ui = Ui_AboutDialog()
        ui.setupUi(self)
        ui.icon.setPixmap(QApplication.windowIcon().pixmap(_ICON_SIZE))
        ui.version.setText(f"Version {__version__}")
        self._notices = notices.gather()
        ui.software.addItems([notice.title for notice in self._notices])
        ui.software.currentIndexChanged.connect(self._show_licence)
        ui.buttons.rejected.connect(self.reject)
        self._show_licence(0)

    def _show_licence(self, index: int) -> None:
        self.ui.licence.setPlainText(self._notices[index].text)
