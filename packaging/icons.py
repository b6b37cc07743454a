"""The app's one icon, in each system's format."""

from pathlib import Path

import project
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)


def write_all(folder: Path) -> None:
    """Writes SIZE.png for each size, app.ico and app.icns."""
    drawing = QSvgRenderer(str(project.ROOT / "resources" / "icons" / f"{project.COMMAND}.svg"))
    pictures = []
    for size in SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            drawing.render(painter)
        image.save(str(folder / f"{size}.png"))
        with Image.open(folder / f"{size}.png") as picture:
            pictures.append(picture.copy())
    for name in ("app.ico", "app.icns"):
        pictures[-1].save(folder / name, append_images=pictures[:-1])
