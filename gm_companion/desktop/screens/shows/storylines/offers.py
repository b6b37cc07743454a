"""The bouts and scenes that are offered to a storyline."""

from collections.abc import Sequence

from gm_companion.campaign.story import storylines
from gm_companion.desktop.commands import action
from gm_companion.desktop.widgets.controls import button
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.row_list import Row, RowList
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ids import BoutId
from gm_companion.rules.story import Happening, StorylineId
from gm_companion.rules.words import date_words

_MOST_ROWS_SEEN = 3


class OffersPanel(Panel):
    """A panel that is only seen while something is offered."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__("Part of this story?")
        self._bench, self._storyline = bench, StorylineId(0)
        self._rows_seen = 0
        self.list = RowList(self, "Bouts and scenes between its people")
        self.list.one_line = True
        self.header.addWidget(button("Add it", lambda: self._decide(belongs=True)))
        self.header.addWidget(button("Leave it out", lambda: self._decide(belongs=False), "flat"))
        self.body.addWidget(self.list)
        self.list.opened.connect(lambda: self._decide(belongs=True))
        action(self.list, "Leave the bout out of the storyline", lambda: self._decide(belongs=False), "Del")

    def show_offers(self, storyline_id: StorylineId, offers: Sequence[Happening]) -> None:
        # The list does not shrink while the GM works down it, or its buttons would move from under the mouse.
        seen = self._rows_seen if offers and storyline_id == self._storyline else 0
        self._rows_seen = max(seen, min(len(offers), _MOST_ROWS_SEEN))
        self._storyline, ids = storyline_id, [each.id for each in offers]
        rows = [
            Row(each.id, each.name, " · ".join(filter(None, (date_words(each.date), each.show, each.detail))))
            for each in offers
        ]
        self.list.show_keyed(rows, self.list.key() if self.list.key() in ids else next(iter(ids), None))
        self.list.setFixedHeight(self.list.row_height(0) * self._rows_seen + 4)
        self.aside.setText(f"{len(rows)} offered")
        self.setVisible(bool(rows))

    def _decide(self, *, belongs: bool) -> None:
        if bout_id := self.list.key():
            self._bench.run_or_report(storylines.set_bout, self._storyline, BoutId(bout_id), belongs)
