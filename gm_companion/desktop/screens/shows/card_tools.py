"""What a game adds under a show's card."""

from PySide6.QtWidgets import QMenu, QWidget

from gm_companion.campaign.shows.cards import Card, Slot
from gm_companion.campaign.shows.shows import Show


class CardTools(QWidget):
    """A game's own ways to book and play a card. Its keys belong on the list that it is given."""

    def buttons(self) -> list[QWidget]:
        """List the buttons that stand beside the card's main one."""
        return []

    def show_card(self, show: Show | None, card: Card) -> None:
        """Follow the card of a show, or with `show` None the bouts outside any."""

    def begin_booking(self) -> bool:
        """Take the focus so that the GM can book, and say whether that was possible."""
        return False

    def fill_booking_menu(self, menu: QMenu) -> None:
        """Add the game's own ways to book."""

    def fill_bout_menu(self, menu: QMenu, slot: Slot) -> None:
        """Add what the game can do to this bout or scene, which may be another game's."""
