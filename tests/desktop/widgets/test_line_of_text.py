"""A line that is laid out once must land where Qt itself would paint it."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting

AREA = QRectF(10, 10, 300, 40)


def ink_of(draw):
    """Return the left, top, right and bottom of what is drawn."""
    image = QImage(320, 60, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.setFont(theme.font())
        draw(painter)
    inked = ((x, y) for x in range(320) for y in range(60) if image.pixel(x, y) != 0xFFFFFFFF)
    xs, ys = zip(*inked, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize("align", [painting.LEFT, painting.RIGHT])
@pytest.mark.parametrize(
    "text", ["Jory Finch", "Jory v 力道山 🔥", "שלום (3) wins", "Jory\tFinch", "<b>&Jory"]
)
def test_a_line_is_placed_as_qt_places_it(app, text, align):
    ours = ink_of(lambda on: painting.line_of_text(on, AREA, text, QColor("black"), theme.font(), align))
    assert ours == pytest.approx(ink_of(lambda on: on.drawText(AREA, align, text)), abs=1)
