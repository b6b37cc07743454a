"""The part of the window that shows one screen at a time."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from gm_companion.desktop.widgets.controls import column


class Stage(QWidget):
    """A widget that shows one of its children.

    A `QStackedWidget` would visit every widget of every page at each switch, and would keep the window as
    large as the largest page, even one that the GM has never seen.
    """

    def __init__(self, first: QWidget) -> None:
        super().__init__()
        self.current = first
        self._layout = column(first)
        self.setLayout(self._layout)

    def bring_forward(self, page: QWidget) -> None:
        if page is self.current:
            return
        before, self.current = self.current, page
        # Otherwise Qt would hand the focus on as if Tab had been pressed.
        if (focused := QApplication.focusWidget()) and before.isAncestorOf(focused):
            focused.clearFocus()
        before.clearFocus()
        before.hide()
        self._layout.removeWidget(before)
        # It joins the layout only now, or the window would grow for controls that its first refresh hides.
        self._show_outside_the_layout(page)
        self._layout.addWidget(page)

    def rehearse(self, page: QWidget) -> None:
        """Show and hide a page before the window is next painted, so that nobody sees it."""
        # A disabled widget cannot take the focus.
        page.setEnabled(False)
        try:
            self._show_outside_the_layout(page)
        finally:
            page.hide()
            page.setEnabled(True)

    def _show_outside_the_layout(self, page: QWidget) -> None:
        if page.parentWidget() is not self:
            page.setParent(self)
        page.setGeometry(self.rect())
        page.show()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
