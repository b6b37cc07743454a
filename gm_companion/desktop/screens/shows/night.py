"""How the night is going: the best match, and the news that the next show will have to live with."""

from collections.abc import Iterator
from statistics import fmean

from gm_companion.campaign.shows.cards import Card
from gm_companion.campaign.shows.news import left_behind
from gm_companion.desktop.screens.shows.card_painter import honour_of
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.row_list import Row, RowList
from gm_companion.rules.game import Status
from gm_companion.rules.log import Tone
from gm_companion.rules.stars import star_marks
from gm_companion.rules.words import counted

_MOST_BURNINGS = 3
"""How many of the bouts that burned the town are named. More would hide the night's own news."""


class NightPanel(Panel):
    def __init__(self) -> None:
        super().__init__("The night")
        self.list = RowList(self, "News of the night")
        self.list.placeholder = "The match of the night, titles and injuries will appear here as you play."
        self.body.addWidget(self.list, 1)

    def show_card(self, card: Card) -> None:
        done = sum(slot.status is Status.FINAL for slot in card.slots)
        self.aside.setText(f"{done} of {len(card.slots)} finalised" if card.slots else "")
        self.list.show_keyed(list(_news(card)), None)


def _news(card: Card) -> Iterator[Row]:
    """Yield the night's news. Each row's key is its bout, or 0 for the show as a whole."""
    if earlier := card.burned_by[:-_MOST_BURNINGS]:
        yield Row(
            0, "This town was burned", f"{counted(len(earlier), 'time')} before these", "Burned", Tone.BAD
        )
    for bout in card.burned_by[-_MOST_BURNINGS:]:
        yield Row(0, "This town was burned", bout, "Burned", Tone.BAD)
    if best := card.best:
        yield Row(best.id, honour_of(card), best.name, star_marks(best.stars), Tone.NOTABLE)
    if len(card.rated) > 1:
        mean = fmean(slot.stars or 0 for slot in card.rated)
        yield Row(
            0,
            f"{mean:.1f} stars on average".replace("-", "−"),
            f"Over {counted(len(card.rated), 'match', 'matches')}",
        )
    for slot in card.slots:
        for news in left_behind(slot):
            yield Row(slot.id, news.sentence, news.remark, news.heading, news.tone)
