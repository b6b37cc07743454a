"""What a skill's XP comes to: the way to the next level, and the pool."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.wrestling.levels import Level
from gm_companion.rules.wrestling.rolls import Pool

_LONGEST_POOL = "8 dice, 10+"
_BAR, _SHORTEST_BAR, _GAP = 4, 40, 5


class Standing(QWidget):
    """One painted widget for all three figures, since a sheet has fifteen or more of these."""

    def __init__(self) -> None:
        super().__init__()
        self.to_go = self.pool = ""
        self.share = 0.0
        """How much of the way to the next level has been gone, from 0 to 1."""
        self._pictures = Pictures(self)

    def show_standing(self, xp: int, level: Level, pool: Pool) -> None:
        following = level.higher
        self.share = (xp - level.xp) / (following.xp - level.xp) if following else 1
        self.to_go, self.pool = f"{following.xp - xp} to go" if following else "the top", str(pool)
        goal = f"{following.name} at {following.xp} XP" if following else ""
        self.setAccessibleName(f"{pool.skill}: {self.pool}; {self.to_go}")
        self.setToolTip(tip(f"{pool.reasons}\n{goal}".strip()))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(_SHORTEST_BAR + _GAP + round(_pool_width()), self.fontMetrics().height() + _BAR)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._pictures.paint(painter, self.rect(), 0, (self.to_go, self.share, self.pool), self._draw)

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        colours, line = theme.colours(), self.fontMetrics().height()
        painting.line_of_text(painter, area, self.pool, colours.text, theme.font(bold=True), painting.RIGHT)
        words = QRectF(0, (area.height() - line - _BAR) / 2, area.width() - _pool_width() - _GAP, line)
        painting.line_of_text(painter, words, self.to_go, colours.muted, theme.font(0.9))
        bar = QRectF(0, words.bottom(), words.width(), _BAR + 1)
        painting.rounded(painter, bar, colours.hover, radius=2)
        if self.share:
            bar.setWidth(max(_BAR, bar.width() * self.share))
            painting.rounded(painter, bar, colours.accent, radius=2)


def _pool_width() -> float:
    return painting.text_width(_LONGEST_POOL, theme.font(bold=True)) + 2
