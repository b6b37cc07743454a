"""A show's bouts in running order."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gm_companion.campaign.shows.cards import Card, Slot
from gm_companion.desktop import theme
from gm_companion.desktop.screens.shows import card_painter
from gm_companion.desktop.widgets.running_order import RunningOrder
from gm_companion.rules.ids import BoutId

_GAP = 6


class CardList(RunningOrder[Slot]):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("The card", "Move the bout {} the card", parent)
        self.card, self._is_a_show = Card(), False
        self._heights: dict[int, tuple[object, int]] = {}
        self._remarks: Mapping[BoutId, str] = {}
        # Only with this does Qt measure the rows again when the width alone changes.
        self.setWordWrap(True)

    def show_card(self, card: Card, selected: int | None, *, is_a_show: bool) -> None:
        self.card = card
        self._is_a_show = self.can_reorder = is_a_show
        self.show_keyed(card.slots, selected)
        self.viewport().update()

    def show_remarks(self, remarks: Mapping[BoutId, str]) -> None:
        """Put a few words, such as its likely stars, at the right of each of these bouts."""
        self._remarks = remarks
        self.viewport().update()

    def row_key(self, row: int) -> int:
        return self.rows[row].id

    def row_words(self, row: int) -> str:
        slot = self.rows[row]
        return f"{card_painter.spoken(slot)}\n{self._remarks.get(slot.id, '')}".strip()

    def row_height(self, row: int) -> int:
        slot, width = self.rows[row], self.viewport().width()
        measured, height = self._heights.get(row, (None, 0))
        if measured != (slot, width, theme.applied()):
            height = card_painter.height(slot, width - card_painter.gutter()) + _GAP
            self._heights[row] = (slot, width, theme.applied()), height
        return height

    def card_in(self, area: QRectF) -> QRectF:
        return area.adjusted(card_painter.gutter(), 0, 0, -_GAP)

    def row_contents(self, row: int) -> object:
        return self.rows[row], self._marks(row), self.highlight(row)

    def paint_row(self, painter: QPainter, area: QRectF, row: int) -> None:
        area, (is_next, honour, remark) = self.card_in(area), self._marks(row)
        self.paint_card(painter, area, selected=self.is_selected(row))
        card_painter.paint(
            painter, area, self.rows[row], row + 1, is_next=is_next, honour=honour, remark=remark
        )

    def _marks(self, row: int) -> tuple[bool, str, str]:
        """Return what the rest of the card adds to a row: whether it is next, its honour and its remark."""
        card, slot = self.card, self.card.slots[row]
        is_best = self._is_a_show and slot is card.best and len(card.rated) > 1
        honour = card_painter.honour_of(card) if is_best else ""
        return self._is_a_show and slot is card.next_up, honour, self._remarks.get(slot.id, "")
