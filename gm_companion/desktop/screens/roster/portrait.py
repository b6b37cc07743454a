"""A person's picture, which is also the button that changes it."""

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImageReader, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFileDialog, QMenu, QPushButton, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import add_item, pop_up
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.rules.errors import Malformed

STORED_SIZE = 384
"""A stored portrait's size in pixels. A phone's photograph would add megabytes to every backup."""
MAX_MEGAPIXELS = 67
"""The largest picture that fits in the 256 MiB that Qt will allocate for one."""


def read_portrait(path: str) -> bytes:
    reader = QImageReader(path)
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    size = reader.size()
    if size.width() * size.height() > MAX_MEGAPIXELS * 1_000_000:
        raise Malformed(
            f"{path} is too large a picture: {size.width():,} by {size.height():,} pixels. "
            f"Shrink it to {MAX_MEGAPIXELS} megapixels or less."
        )
    image = reader.read()
    if image.isNull():
        raise Malformed(f"{path} cannot be read as a picture ({reader.errorString()}). Try a PNG or a JPEG.")
    if max(image.width(), image.height()) > STORED_SIZE:
        image = image.scaled(
            STORED_SIZE,
            STORED_SIZE,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QPixmap.fromImage(image).save(buffer, "PNG" if image.hasAlphaChannel() else "JPEG", 90)
    return bytes(buffer.data().data())


class PortraitButton(QPushButton):
    file_chosen = Signal(str)
    cleared = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture = QPixmap()
        self._pictures = Pictures(self)
        self.setFixedSize(QSize(120, 150))
        self.clicked.connect(self._offer)

    def show_image(self, image: bytes | None) -> None:
        self.picture = QPixmap()
        if image:
            self.picture.loadFromData(image)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._pictures.paint(
                painter, self.rect(), 0, (self.picture.cacheKey(), self.hasFocus()), self._draw
            )

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painting.rounded(painter, area, colours.card)
        if self.picture.isNull():
            painter.setPen(colours.muted)
            painter.setFont(self.font())
            painter.drawText(area, painting.CENTRE | Qt.TextFlag.TextWordWrap, "Add a portrait")
        else:
            outline = QPainterPath()
            outline.addRoundedRect(area, 6, 6)
            painter.setClipPath(outline)
            crop = QRectF(
                area.topLeft(), area.size().scaled(self.picture.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            crop.moveCenter(QRectF(self.picture.rect()).center())
            painter.drawPixmap(area, self.picture, crop)
        painting.rounded(painter, area, None, colours.notable if self.hasFocus() else colours.border)

    def _offer(self) -> None:
        if self.picture.isNull():
            self._choose()
        else:
            pop_up(self, self.rect().center(), self._fill_menu)

    def _fill_menu(self, menu: QMenu) -> None:
        add_item(menu, "Choose another picture…", self._choose)
        add_item(menu, "Remove the picture", self.cleared.emit)

    def _choose(self) -> None:
        kinds = "Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg);;All files (*)"
        if path := QFileDialog.getOpenFileName(self, "Choose a portrait", "", kinds)[0]:
            self.file_chosen.emit(path)
