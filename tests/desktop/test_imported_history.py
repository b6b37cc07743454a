"""A bout that is known only by its result goes everywhere that a played one does."""

import pytest

from gm_companion.campaign.people import people
from gm_companion.campaign.shows import past, shows
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.history import HistoryImport, Result
from tests.desktop.driving import show

RESULT = Result(
    "2031-01-25", "Winter Tide", (("Nell",), ("Osric",)), ("Nell",), "Nell wins", 3, "Belt", False, 3.5
)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_screen_and_document_takes_an_imported_result(window, campaign, name):
    bench, game = window.bench, game_named(name)
    campaign.run(past.add_history, game, HistoryImport(("Nell", "Osric"), (RESULT,)), "results.csv")
    places = ("roster", campaign.read(people.named, game, "Nell")), ("records", 0), ("titles", 1), (name, 1)
    texts = []
    for place in (*places, ("shows", campaign.read(shows.listing)[0].id)):
        show(window, *place)
        own = choices.groups(bench, bench.current_bout())
        texts += (plain.render(each.build(Audience.PLAYER)) for _, group in own for each in group)
    assert any("Nell wins" in text and "Winter Tide" in text for text in texts)
