"""What each ending of a fight would pay each boxer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from gm_companion.desktop.games.boxing.look import corner_names
from gm_companion.desktop.widgets.text import ElidedLabel, label, tip
from gm_companion.rules.boxing import settlement
from gm_companion.rules.boxing.fight import Fight
from gm_companion.rules.boxing.plan import CORNERS
from gm_companion.rules.people import NOBODY
from gm_companion.rules.words import itemised


class PayPreview:
    """A preview of what each ending would pay. A figure's tool tip has its parts."""

    def __init__(self, grid: QGridLayout) -> None:
        self._names = (ElidedLabel(role="strong"), ElidedLabel(role="strong"))
        self.figures = [[label(role="heading") for _ in settlement.ENDINGS] for _ in CORNERS]
        headings = [label(ending, "muted", wrap=True) for ending in settlement.ENDINGS]
        rows: list[list[QLabel]] = [[label("Cash paid for a", "muted"), *headings]]
        rows += ([self._names[corner], *self.figures[corner]] for corner in CORNERS)
        grid.setHorizontalSpacing(14)
        for line, cells in enumerate(rows):
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place)
                grid.setColumnStretch(place, 1 if place else 3)
                if place:
                    cell.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_fight(self, fight: Fight) -> None:
        for corner in CORNERS:
            if fight.plan.boxers[corner] == NOBODY:
                name, cells = corner.label, [("–", "")] * len(settlement.ENDINGS)
            else:
                name = f"{corner_names(fight)[corner]} · Show Money {fight.boxer(corner).rep}"
                cells = [
                    (str(each.total), itemised(each.parts))
                    for each in settlement.prospects(fight.booking, corner)
                ]
            self._names[corner].setText(name)
            for figure, (total, parts) in zip(self.figures[corner], cells, strict=True):
                figure.setText(total)
                figure.setToolTip(tip(parts))
