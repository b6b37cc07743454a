"""Pages one below another, painted only as they are scrolled into view."""

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.dialogs.sharing.pages import Pages

_GAP = 14
_PAGES_KEPT = 6
_LEAST_DOTS_PER_INCH = 110
_PAGE_INCHES = 8.3


class Preview(QAbstractScrollArea):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # A bar that came and went would change the pages' width, and so whether it was needed.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.pages: Pages | None = None
        self._pictures: dict[int, QPixmap] = {}

    @property
    def dots_per_inch(self) -> float:
        """The resolution at which pages look sharp here."""
        return max(_LEAST_DOTS_PER_INCH, self.viewport().width() / _PAGE_INCHES) * self.devicePixelRatioF()

    def show_pages(self, pages: Pages | None) -> None:
        self.pages = pages
        self.verticalScrollBar().setValue(0)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colours().border)
            if self.pages is None:
                return
            step, top = self._sheet(self.pages).height() + _GAP, self.verticalScrollBar().value()
            last = min(len(self.pages) - 1, int((top + self.viewport().height()) // step))
            for index in range(int(top // step), last + 1):
                corner = QPointF(_GAP, round(_GAP + index * step - top))
                painter.drawPixmap(corner, self._picture(self.pages, index))

    def _sheet(self, pages: Pages) -> QSizeF:
        return pages.size * (max(1, self.viewport().width() - 2 * _GAP) / pages.size.width())

    def _fit(self) -> None:
        self._pictures.clear()
        height = len(self.pages) * (self._sheet(self.pages).height() + _GAP) + _GAP if self.pages else 0
        self.verticalScrollBar().setRange(0, max(0, round(height) - self.viewport().height()))
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def _picture(self, pages: Pages, index: int) -> QPixmap:
        if index not in self._pictures:
            if len(self._pictures) >= _PAGES_KEPT:
                del self._pictures[next(iter(self._pictures))]
            size, ratio = self._sheet(pages), self.devicePixelRatioF()
            smooth = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
            picture = QPixmap.fromImage(pages.image(index).scaled((size * ratio).toSize(), *smooth))
            picture.setDevicePixelRatio(ratio)
            self._pictures[index] = picture
        return self._pictures[index]
