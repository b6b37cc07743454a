import pytest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage.db import Place
from gm_companion.desktop.screens.roster.pages import PersonPages
from gm_companion.registry import game_named
from gm_companion.rules.booking import Side
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import Injured
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.plan import Spot
from gm_companion.rules.wrestling.wrestler import Move, MoveKind
from tests.builders import BRICK, TOMMY, contents
from tests.careers import PENA, hire, wrestle
from tests.desktop.driving import click, notice, press, show, type_in
from tests.desktop.screens.records.tables import choose, places_wanted, rows


def career(window, person):
    pages = next(
        each for each in show(window, "roster", person).findChildren(PersonPages) if each.isVisible()
    )
    pages.setCurrentIndex(1)
    QApplication.processEvents()
    return pages.career


def award(page, account, amount, reason):
    form = page.accounts.form
    choose(form.account, account)
    form.amount.setValue(amount)
    type_in(form.reason, reason)


@pytest.fixture
def roster_of_three(campaign):
    hire(
        campaign,
        replace(TOMMY, player=True, moves=(Move("Lariat", MoveKind.SIGNATURE, False, "Showmanship"),)),
        replace(BRICK, description="<Big> & slow", self_assessment="Thinks he can fly"),
        PENA,
    )
    return campaign


def test_history_record_plot_and_titles(window, roster_of_three):
    campaign = roster_of_three
    for winner, loser, total in [(1, 2, 7), (2, 1, -3), (1, 3, 15)]:
        wrestle(campaign, winner, loser, total=total)
    belt = campaign.run(titles.add, GAME, "Harbour Belt")
    campaign.run(titles.enter_holder, belt, Side("Tommy Vale", (1,)), "2001-01-01", "")
    page = career(window, 1)
    assert (page.name.text(), page.record.text(), page.plot.ratings) == (
        "Tommy Vale",
        "2–1–0",
        [3.5, -1.5, 7.5],
    )
    assert all(page.plot.rect().contains(point.toPoint()) for point in page.plot.points())
    assert [row.split(" · ")[0] for row in rows(page.history)] == ["Won", "Lost", "Won", "Title"]
    assert "Holds: Harbour Belt" in page.chips.texts()
    assert not window.grab().isNull()
    campaign.run(finalising.reopen, 3)
    assert (page.record.text(), page.plot.ratings) == ("1–1–0", [3.5, -1.5])
    wanted = places_wanted(window)
    page.history.setFocus()
    press("End", "Return", "Up", "Return")
    assert wanted == [Place("wrestling", 1)]


def test_xp_by_hand_shows_its_reason_and_level_up(window, roster_of_three):
    page = career(window, 1)
    award(page, "Aerial", 250, "A month in <Mexico>")
    assert rows(page.accounts.table)[0].startswith("+250 Aerial, ▲ Up to Impressive · A month in <Mexico>")
    assert page.accounts.form.account.currentText() == "Aerial · Impressive, 500 XP"
    award(page, "Aerial", -500, "")
    assert rows(page.accounts.table)[0].startswith("−500 Aerial, ▼ Down to Untrained · Set by hand")


@pytest.mark.parametrize(
    ("amount", "why"), [(0, "other than 0"), (-251, "less than 251 in Power"), (10**9, "XP runs from 0")]
)
def test_an_award_that_cannot_be_made_keeps_what_was_typed(window, roster_of_three, amount, why):
    page, before = career(window, 1), contents(roster_of_three)
    award(page, "Power", amount, "Because")
    assert why in notice(window)
    assert (contents(roster_of_three), page.accounts.form.reason.text()) == (before, "Because")


@pytest.mark.parametrize(
    ("game", "account", "field", "amount"),
    [("boxing", "Cash", "cash", 7), ("grappling", "Silver", "winnings_sp", -7)],
)
def test_the_other_games_have_a_ledger_and_no_plot(window, campaign, game, account, field, amount):
    game = game_named(game)
    person = campaign.run(roster.add, game, game.person_type("Odo"))
    before = getattr(campaign.read(people.get, game, person), field)
    page = career(window, person)
    award(page, account, amount, "A side bet")
    assert getattr(campaign.read(people.get, game, person), field) == before + amount
    assert (len(rows(page.accounts.table)), page.plot.isVisible()) == (1, False)


def test_a_move_is_suggested_at_its_third_match_and_established(window, roster_of_three):
    page = career(window, 1)
    for _ in range(3):
        assert "Establish Lariat?" not in page.chips.texts()
        wrestle(roster_of_three, 1, 2, spots=[Spot(1, "Showmanship", move="Lariat")])
    click(page.chips, "Establish Lariat?")
    assert rows(page.moves.table) == [
        "Lariat, signature, not yet established · 3 times, in 3 matches · ●●●, Establish?"
    ]
    click(page.moves, "Establish")
    assert roster_of_three.read(people.get, GAME, 1).move("Lariat").multiplier == 2
    assert not page.moves.establish.isEnabled()
    assert roster_of_three.undo().label == "Establish Lariat"


def test_an_injury_says_when_it_heals(window, roster_of_three):
    campaign = roster_of_three
    first, second, third = (
        campaign.run(shows.add, shows.Show(f"Night {n}", f"2001-01-0{n}")) for n in (1, 2, 3)
    )
    wrestle(campaign, 1, 2, show=first, awards=[Injured(1, 1, Severity.MINOR, "ribs")])
    page = career(window, 1)
    click(page.chips, "Carrying a minor injury (ribs)")
    assert rows(page.injuries.table) == [
        "Minor injury (ribs), 1 Jan 2001 · −1 die · After 1 more show, carried through Night 2"
    ]
    click(page.injuries, "Heal now")
    assert rows(page.injuries.table)[0].endswith("Healed early")
    campaign.undo()
    wrestle(campaign, 2, 3, show=second)
    assert "When the next show starts" in rows(page.injuries.table)[0]
    wrestle(campaign, 2, 3, show=third)
    assert rows(page.injuries.table)[0].endswith("Healed")


def test_players_learn_skills_by_scouting_or_by_working_together(window, roster_of_three):
    page = career(window, 2)
    click(page.chips, "Skills still secret")
    known = page.knowledge.facts.toPlainText
    assert "<Big> & slow" in known()
    assert "Thinks he can fly" in known()
    assert "Average" not in known()
    click(page.knowledge, "Mark as scouted")
    assert "Average" in known()
    click(page.knowledge, "Not scouted")
    wrestle(roster_of_three, 1, 2)
    assert "1 more match" in page.knowledge.why.text()
    assert "Average" not in known()
    wrestle(roster_of_three, 1, 2)
    assert "Average" in known()


def test_the_page_outlasts_its_person(window, roster_of_three):
    page = career(window, 3)
    roster_of_three.run(roster.delete, GAME, 3)
    assert page.name.text() != "La Peña"
    assert page.isEnabled()
