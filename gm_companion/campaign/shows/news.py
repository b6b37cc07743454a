"""What a finalised bout has left behind that the next show will have to live with."""

from collections.abc import Iterator

from gm_companion.campaign.shows.cards import Slot
from gm_companion.registry import game_named, presenter_for
from gm_companion.rules.bell import Wording
from gm_companion.rules.booking import Side
from gm_companion.rules.ledger import TitleDecided
from gm_companion.rules.log import Tone


def left_behind(slot: Slot) -> Iterator[Wording]:
    presenter = presenter_for(game_named(slot.game))
    for each in slot.posted:
        if isinstance(each, TitleDecided):
            holder = next((side for side in slot.sides if side.id == each.holder), Side(each.holder_name, ()))
            fate = "Retained" if holder.is_same_as(slot.champion) else "New champion"
            heading = fate if holder.name else "Title"
            yield Wording(heading, holder.name or "Vacant", slot.title or each.text, Tone.NOTABLE)
        elif news := presenter.handler(each).news(each, slot.names.get(each.whose, "")):
            yield news
