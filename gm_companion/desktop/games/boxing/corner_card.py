"""One corner: its boxer as he stands now, and the game plan that the app follows for him."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from gm_companion.desktop import theme
from gm_companion.desktop.games.boxing.look import corner_colour
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.controls import button, fill_combo
from gm_companion.desktop.widgets.fields import ComboBox
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.pictures import Pictures
from gm_companion.desktop.widgets.text import label, tip
from gm_companion.rules.boxing.boxer import RATINGS, STATS, TRAITS, Stat, Trait
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import Corner, GamePlan
from gm_companion.rules.boxing.scoring import WARNINGS_ALLOWED
from gm_companion.rules.boxing.tactics import CLEAN_TACTICS, Tactic
from gm_companion.rules.people import NOBODY
from gm_companion.rules.words import signed

_USUAL_PLANS = (
    *(GamePlan((tactic,)) for tactic in Tactic),
    GamePlan(CLEAN_TACTICS, shuffled=True),
    GamePlan(tuple(Tactic), shuffled=True),
)
_LINES = 12.4
_LARGE = 1.5


def plan_words(plan: GamePlan) -> str:
    if plan.shuffled:
        return "Any tactic" if Tactic.STREET_STYLE in plan.tactics else "Any clean tactic"
    return ", ".join(tactic.label for tactic in plan.tactics)


class _Tape(QWidget):
    """The tale of the tape: name, Traits, stats and warnings."""

    def __init__(self, corner: Corner) -> None:
        super().__init__()
        self._corner, self._record = corner, ""
        self._fight: Fight | None = None
        self._pictures = Pictures(self)
        self._contents: object = None
        self.setAccessibleName(f"{corner.label}’s boxer")

    def show_boxer(self, fight: Fight | None, record: str) -> None:
        self._fight, self._record, words = fight, record, ""
        if fight:
            ratings = ", ".join(f"{name} {fight.rating(self._corner, name)}" for name in RATINGS)
            words = f"{fight.name(self._corner)}\n{ratings}\nWarnings: {self._warnings(fight)}"
        if (contents := (words, record, fight and fight.boxer(self._corner))) != self._contents:
            self._contents = contents
            self.setAccessibleDescription(words)
            self.setToolTip(tip(words))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() * 12, round(self.fontMetrics().height() * _LINES))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(self.sizeHint().height() * 0.85))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._pictures.paint(painter, self.rect(), 0, self._contents, self._draw)

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        colours, fight, width = theme.colours(), self._fight, self.width()
        line = min(self.height() / _LINES, self.fontMetrics().height() * 1.15)
        ink, top = corner_colour(self._corner), QRectF(0, 0, width, line * 1.4)
        name = fight.name(self._corner) if fight else "Nobody yet"
        painting.line_of_text(painter, top, name, ink, theme.font(1.3, bold=True))
        about = f"{fight.boxer(self._corner).role} · {self._record}" if fight else "Choose under Promotion"
        painting.line_of_text(painter, QRectF(0, line * 1.4, width, line), about, colours.muted, theme.font())
        if fight is None:
            return
        for index, trait in enumerate(TRAITS):
            tile = QRectF(
                index % 2 * (width + 4) / 2, line * (2.8 + index // 2 * 2.9), width / 2 - 2, line * 2.7
            )
            self._paint_trait(painter, tile, fight, trait)
        for index, stat in enumerate(STATS):
            self._paint_stat(
                painter, QRectF(index * width / 4, line * 8.7, width / 4, line * 2.1), fight, stat
            )
        self._paint_warnings(painter, QRectF(0, line * 11.2, width, line * 1.2), fight)

    def _paint_trait(self, painter: QPainter, tile: QRectF, fight: Fight, trait: Trait) -> None:
        colours, now = theme.colours(), fight.rating(self._corner, trait)
        painting.rounded(painter, tile, colours.card)
        caption = tile.adjusted(8, 2, -4, -tile.height() * 0.55)
        figure = tile.adjusted(8, tile.height() * 0.4, -8, -2)
        painting.line_of_text(painter, caption, trait, colours.muted, theme.font(0.9))
        painting.line_of_text(painter, figure, str(now), colours.text, theme.font(_LARGE, bold=True))
        if change := now - fight.boxer(self._corner).rating(trait):
            ink = colours.bad if change < 0 else colours.good
            painting.line_of_text(painter, figure, signed(change), ink, theme.font(bold=True), painting.RIGHT)

    def _paint_stat(self, painter: QPainter, area: QRectF, fight: Fight, stat: Stat) -> None:
        colours, half, centre = theme.colours(), area.height() / 2, painting.CENTRE
        now = str(fight.rating(self._corner, stat))
        painting.line_of_text(
            painter, area.adjusted(0, 0, 0, -half), stat, colours.muted, theme.font(0.9), centre
        )
        painting.line_of_text(
            painter, area.adjusted(0, half, 0, 0), now, colours.text, theme.font(1.1, bold=True), centre
        )

    def _paint_warnings(self, painter: QPainter, area: QRectF, fight: Fight) -> None:
        colours, count = theme.colours(), fight.conditions[self._corner].warnings
        ink, font = colours.bad if count else colours.muted, theme.font(bold=bool(count))
        words = f"Warnings: {self._warnings(fight)}"
        painting.line_of_text(painter, area, words, ink, font)
        room = area.width() - painting.text_width(words, font)
        size = max(0, min(area.height() * 0.7, room / WARNINGS_ALLOWED - 4))
        for index in range(WARNINGS_ALLOWED):
            left = area.right() - (WARNINGS_ALLOWED - index) * (size + 4) + 4
            pip, given = QRectF(left, area.center().y() - size / 2, size, size), index < count
            painting.rounded(painter, pip, ink if given else None, ink if given else colours.bar, size / 2)

    def _warnings(self, fight: Fight) -> str:
        return f"{fight.conditions[self._corner].warnings} of {WARNINGS_ALLOWED}"


class CornerCard(Panel):
    plan_chosen = Signal(GamePlan)
    sheet_wanted = Signal()

    def __init__(self, corner: Corner) -> None:
        super().__init__(corner.label)
        self._corner = corner
        self._plans: list[GamePlan] = []
        self.tape = _Tape(corner)
        self.sheet_button = button("Sheet", self.sheet_wanted.emit, "flat")
        self.sheet_button.setAccessibleName(f"{corner.label}’s sheet")
        self.game_plan = ComboBox()
        self.game_plan.setMinimumContentsLength(7)
        self.game_plan.setAccessibleName(f"{corner.label}’s game plan")
        self.game_plan.setToolTip(
            tip("What the odds assume, and what the app picks when you pick no tactic.")
        )
        self.game_plan.activated.connect(lambda index: self.plan_chosen.emit(self._plans[index]))
        plan_row = QFormLayout()
        plan_row.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        plan_row.addRow(label("Game plan", "muted"), self.game_plan)
        self.header.addWidget(self.sheet_button)
        self.body.addWidget(self.tape, 1)
        self.body.addLayout(plan_row)

    def show_fight(self, fight: Fight, record: str) -> None:
        is_filled, own = fight.plan.boxers[self._corner] != NOBODY, fight.plan.game_plans[self._corner]
        self.tape.show_boxer(fight if is_filled else None, record)
        self.sheet_button.setEnabled(is_filled)
        self._plans = list(dict.fromkeys((*_USUAL_PLANS, own)))
        fill_combo(self.game_plan, enumerate(map(plan_words, self._plans)), self._plans.index(own))
        self.game_plan.setEnabled(fight.result is None)
