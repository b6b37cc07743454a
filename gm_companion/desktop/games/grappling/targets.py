"""One wrestler's targets for this round, each over its formula, with the next roll picked out."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.games.grappling.gauges import Gauge
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.grappling.readout import Prospect
from gm_companion.rules.words import percent


class Targets(Gauge):
    lines = 12.3
    prospects: tuple[Prospect, ...] = ()

    def show_prospects(self, prospects: tuple[Prospect, ...]) -> None:
        self.prospects = prospects
        self.describe(
            "\n".join(
                f"{'Next: ' * each.is_next}{each.label} {each.goal}: {each.reasons}" for each in prospects
            )
        )
        self.setToolTip(tip(self.accessibleName()))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours, line = theme.colours(), self.line
        for index, each in enumerate(self.prospects):
            height = area.height() / len(self.prospects)
            row = QRectF(0, index * height, area.width(), height)
            if each.is_next:
                painting.rounded(painter, row, colours.panel, colours.notable)
            top = QRectF(7, row.center().y() - line + 1, row.width() - 14, line)
            label = f"Next: {each.label.lower()}" if each.is_next else each.label
            painting.line_of_text(
                painter,
                top,
                label,
                colours.notable if each.is_next else colours.text,
                theme.font(bold=each.is_next),
            )
            if each.chance is not None:
                painting.line_of_text(
                    painter, top, percent(each.chance), colours.muted, theme.font(0.9), painting.RIGHT
                )
            painting.line_of_text(
                painter,
                top.adjusted(0, 0, -2.8 * line, 0),
                each.goal,
                colours.text,
                theme.font(1.1, bold=True),
                painting.RIGHT,
            )
            painting.line_of_text(
                painter, top.translated(0, line - 1), each.reasons, colours.muted, theme.font(0.85)
            )
