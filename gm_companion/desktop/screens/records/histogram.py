"""How often each face of a die has come up, against what a fair one would give."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.cells import Pens


class Histogram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts: Sequence[int] = ()
        self.setAccessibleName("Histogram of faces")
        self.setMinimumHeight(140)

    def show_counts(self, counts: Sequence[int]) -> None:
        self.counts = counts
        self.setAccessibleDescription(", ".join(f"{face}: {times}" for face, times in enumerate(counts, 1)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not any(self.counts):
            return
        pens, counts = Pens(), self.counts
        colours, line = pens.colours, pens.line
        plot = QRectF(self.rect()).adjusted(0, line + 4, 0, -2 * line - 8)
        slot, scale = plot.width() / len(counts), plot.height() / max(counts)
        has_room_for_counts = painting.text_width(f"{max(counts):,}", pens.small) + 2 < slot
        every = 1 if painting.text_width(str(len(counts)), pens.bold) + 4 < slot else len(counts) // 10
        with QPainter(self) as painter:
            painter.setRenderHint(painting.SMOOTH)

            def write(centre: float, top: float, text: str, *, bold: bool = False) -> None:
                area = QRectF(min(centre, self.width() - line * (every > 1)) - 4 * line, top, 8 * line, line)
                colour, font = (colours.text, pens.bold) if bold else (colours.muted, pens.small)
                painting.line_of_text(painter, area, text, colour, font, painting.CENTRE)

            for face, times in enumerate(counts, 1):
                centre, height = (face - 0.5) * slot, max(2, times * scale)
                bar = QRectF(centre - 0.4 * slot, plot.bottom() - height, 0.8 * slot, height)
                painting.rounded(painter, bar, colours.bar, radius=min(4, slot / 8))
                if face % every == 0:
                    write(centre, plot.bottom() + 4, str(face), bold=True)
                if has_room_for_counts:
                    write(centre, plot.bottom() + line + 6, f"{times:,}")
            fair = sum(counts) / len(counts)
            level = plot.bottom() - fair * scale
            painter.setPen(QPen(colours.notable, 1.5, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(0, level, plot.right(), level))
            key = f"Dashed line: a fair die’s {fair:,.1f} a face"
            painting.line_of_text(
                painter, QRectF(0, 0, plot.width(), line), key, colours.notable, pens.small, painting.RIGHT
            )
