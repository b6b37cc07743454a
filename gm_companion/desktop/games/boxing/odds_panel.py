"""The chances of the fight, worked out in the background."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.games.bout.sampled_odds import SampledPanel, paint_share
from gm_companion.desktop.games.boxing.look import corner_colour, corner_names
from gm_companion.desktop.runner import Runner
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.text import label
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.odds import FightOdds, odds_of
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.sampling import FINE_MARGIN
from gm_companion.rules.words import percent


class _Chances(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Chances")
        self.names = ("", "")
        self.odds: FightOdds | None = None

    def sizeHint(self) -> QSize:
        return QSize(200, round(self.fontMetrics().height() * 5.6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, width, odds = (
            theme.colours(),
            self.fontMetrics().height(),
            self.width(),
            self.odds,
        )
        bar = QRectF(0, line * 3.2, width, line * 0.9)
        with QPainter(self) as painter:
            painter.setRenderHint(painting.SMOOTH)
            painting.rounded(painter, bar, colours.bar if odds else colours.card, radius=4)
            for corner in CORNERS:
                self._paint_corner(painter, corner, bar, line)
            drawn = percent(odds.draw) if odds else "…"
            middle = QRectF(width * 0.4, 0, width * 0.2, line * 1.2)
            painting.line_of_text(painter, middle, "Draw", colours.muted, theme.font(), painting.CENTRE)
            middle = QRectF(width * 0.4, line * 1.2, width * 0.2, line * 1.8)
            painting.line_of_text(painter, middle, drawn, colours.muted, theme.font(1.15), painting.CENTRE)

    def _paint_corner(self, painter: QPainter, corner: Corner, bar: QRectF, line: int) -> None:
        colours, ink, odds = theme.colours(), corner_colour(corner), self.odds
        left, width, align = (
            bar.width() * 0.6 * corner,
            bar.width() * 0.4,
            (painting.LEFT, painting.RIGHT)[corner],
        )

        def write(top: float, height: float, text: str, *, scale: float = 1.0, bold: bool = False) -> None:
            colour = colours.text if scale > 1 else ink if bold else colours.muted
            area = QRectF(left, line * top, width, line * height)
            painting.line_of_text(painter, area, text, colour, theme.font(scale, bold=bold), align)

        write(0, 1.2, self.names[corner], bold=True)
        write(1.2, 1.8, percent(odds.wins[corner]) if odds else "…", scale=1.6, bold=True)
        if odds:
            write(4.3, 1.2, f"{percent(odds.stops[corner])} by stoppage", scale=0.92)
            paint_share(painter, bar, corner, odds.wins[corner], ink, radius=4)


class OddsPanel(SampledPanel[FightOdds]):
    def __init__(self, runner: Runner) -> None:
        super().__init__(runner)
        self._fight: Fight | None = None
        self.chances = _Chances()
        self.note = label(role="small", wrap=True)
        self.body.addWidget(self.chances)
        self.body.addWidget(self.note)

    def show_fight(self, fight: Fight) -> None:
        if fight != self._fight:
            is_another = self._fight is None or fight.booking != self._fight.booking
            self._fight, self.chances.names = fight, corner_names(fight)
            # Within a fight the last figures stay for the moment that the next take, rather than blink.
            if is_another or not self.isVisible():
                self.show_sample(None)
            self.sample((lambda: [odds_of(fight)]) if fight.plan.is_matched else None)

    def show_sample(self, odds: FightOdds | None) -> None:
        self.chances.odds = odds
        self.chances.update()
        note, words = "If the app draws the rest, from both game plans.", ""
        if not (self._fight and self._fight.plan.is_matched):
            note = "The odds appear once both corners are filled."
        if odds:
            names = self.chances.names
            words = ", ".join(f"{names[each]} {percent(odds.wins[each])}" for each in CORNERS)
            if (both_out := odds.both_out) >= FINE_MARGIN:
                note += f" Both disqualified: {percent(both_out)}."
        self.note.setText(note)
        self.chances.setAccessibleDescription(words)
        self.aside.setText("exact" if odds else "")
