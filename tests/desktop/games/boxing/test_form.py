from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.desktop.games.boxing.game_ui import settings_pages
from gm_companion.rules.boxing.boxer import Connection
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import FOR_A_NEW_CAMPAIGN
from gm_companion.rules.boxing.tactics import TacticValues
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import replace
from tests.desktop.driving import click, notice, press, show, type_in
from tests.rules.boxing.fights import IKE


def form_of(window, campaign, boxer=IKE):
    return show(window, "roster", campaign.run(roster.add, GAME, boxer)).pages["boxing"].form


def test_stats_and_traits_go_through_the_ledger(window, campaign):
    form = form_of(window, campaign)
    type_in(form.ui.power, "5")
    type_in(form.ui.pain, "2")
    type_in(form.accounts.form.reason, "Sold his watch")
    form.basics.player.click()
    assert campaign.read(people.get, GAME, 1) == replace(IKE, id=1, power=5, pain=2, cash=2, player=True)
    assert [(line.account, line.amount, line.reason) for line in form.accounts.table.rows] == [
        ("Cash", 1, "Sold his watch"),
        ("Pain", 2, "Set by hand"),
        ("Power", 1, "Set by hand"),
    ]
    assert form.ui.record.text() == "0 won · 0 lost · 0 drawn"


def test_connections_are_added_edited_and_removed(window, campaign):
    form = form_of(window, campaign, replace(IKE, connections=(Connection("Lou"),)))
    table = form.ui.connections
    type_in(form.ui.new_connection, "<Ma> Brand", "Tab")
    type_in(form.ui.new_tie, "his mother")
    table.item(1, 1).setText("his aunt")
    table.item(1, 0).setText(" ")
    assert ("needs a name" in notice(window), table.item(1, 0).text()) == (True, "<Ma> Brand")
    table.setCurrentCell(0, 0)
    table.setFocus()
    press("Del")
    assert campaign.read(people.get, GAME, 1).connections == (Connection("<Ma> Brand", "his aunt"),)


def test_the_tactic_table_is_labelled_as_ours_edited_and_restored(bench, campaign, qtbot):
    page = settings_pages(bench)["Boxing tactics"]
    qtbot.addWidget(page)
    page.show()
    assert "ours" in page.ui.about.text()
    page.ui.flurry_cover.setValue(-1)
    assert campaign.read(settings.house_rules, GAME) == replace(
        FOR_A_NEW_CAMPAIGN, flurry=TacticValues(2, 4, -1)
    )
    click(page, "Restore")
    assert (campaign.read(settings.house_rules, GAME), page.ui.flurry_cover.value()) == (
        FOR_A_NEW_CAMPAIGN,
        0,
    )


def test_a_connection_that_cannot_be_saved_stays_typed(window, campaign, monkeypatch):
    def refuse(*_):
        raise Refusal("The disk is full.")

    form = form_of(window, campaign)
    monkeypatch.setattr(campaign, "run", refuse)
    type_in(form.ui.new_connection, "Ma Brand")
    assert (notice(window), form.ui.new_connection.text()) == ("The disk is full.", "Ma Brand")
