"""One wrestler's targets for this round, each over its formula, with the next roll picked out."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.games.grappling.gauges import Gauge, font_to_fit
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
            ),
            prospects,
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
            goal, goal_font = top.adjusted(0, 0, -2.8 * line, 0), theme.font(1.1, bold=True)
            painting.line_of_text(painter, goal, each.goal, colours.text, goal_font, painting.RIGHT)
            _paint_label(
                painter, goal.adjusted(0, 0, -painting.text_width(each.goal, goal_font) - 4, 0), each
            )
            if each.chance is not None:
                painting.line_of_text(
                    painter, top, percent(each.chance), colours.muted, theme.font(0.9), painting.RIGHT
                )
            painting.line_of_text(
                painter, top.translated(0, line - 1), each.reasons, colours.muted, theme.font(0.85)
            )


def _paint_label(painter: QPainter, area: QRectF, prospect: Prospect) -> None:
    """Name a roll. Where there is no room to say that it is next, its colour and its outline do."""
    colours, text = theme.colours(), f"Next: {prospect.label.lower()}"
    if not prospect.is_next or painting.text_width(text, theme.font(bold=True)) > area.width():
        text = prospect.label
    font = font_to_fit(text, area.width(), bold=prospect.is_next)
    painting.line_of_text(painter, area, text, colours.notable if prospect.is_next else colours.text, font)
