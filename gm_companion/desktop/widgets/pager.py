"""Showing a long list of forms a page at a time, since widgets for hundreds of rows take seconds to make."""

from PySide6.QtWidgets import QWidget

from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.fields import ComboBox


class Pager(ComboBox):
    """A drop-down list of pages, which is hidden while everything fits on one."""

    def __init__(self, page_size: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._size = page_size
        self.setAccessibleName("Rows shown")
        self.fit_choices()
        self.hide()

    def page_of(self, count: int, reveal: int | None = None) -> range:
        """Offer the pages of `count` rows, and return the rows of the chosen one or of that with `reveal`."""
        size = self._size
        pages = [range(start, min(start + size, count)) for start in range(0, count, size)] or [range(0)]
        chosen = min(max(0, self.currentIndex()) if reveal is None else reveal // size, len(pages) - 1)
        fill_combo(self, enumerate(f"{page.start + 1} to {page.stop} of {count}" for page in pages), chosen)
        self.setVisible(len(pages) > 1)
        return pages[chosen]
