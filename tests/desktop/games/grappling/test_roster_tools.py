from gm_companion.campaign.people import roster
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.grappler import Grappler
from tests.desktop.driving import press, show


def names(screen):
    return [each.name for each in screen.model.rows]


def test_a_manager_is_listed_only_among_the_others(window, campaign, qtbot):
    manager = campaign.run(roster.add, GAME, Grappler("Aliyas", wrestles=False))
    champion = campaign.run(roster.add, GAME, Grappler("Tanzor"))
    screen = show(window, "roster")
    screen.show_item(champion)
    assert (names(screen), screen.ui.show_retired.text()) == (["Tanzor"], "Others")
    press("Ctrl+G")
    qtbot.waitUntil(lambda: screen.grid.model.ids == [champion])
    screen.show_item(manager)
    assert (names(screen), screen.grid.model.ids) == (["Aliyas", "Tanzor"], [manager, champion])


def test_a_sheet_stays_open_when_its_owner_stops_wrestling(window, campaign):
    campaign.run(roster.add, GAME, Grappler("Tanzor"))
    odo = campaign.run(roster.add, GAME, Grappler("Odo"))
    screen = show(window, "roster")
    screen.show_item(odo)
    campaign.run(roster.save, GAME, Grappler("Odo", odo, wrestles=False))
    assert (screen.person_id, names(screen)) == (odo, ["Odo", "Tanzor"])
