from PySide6.QtCore import QDate
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.people import teams
from gm_companion.campaign.shows import shows
from gm_companion.campaign.story import beats, happenings, storylines
from gm_companion.campaign.story.beats import Beat
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.documents.model import Audience
from tests.careers import hire, wrestle
from tests.desktop.driving import click, pick, press, show, type_in
from tests.desktop.screens.records.tables import choose, rows
from tests.stories import cut_a_promo, feud


def storyline_page(window, storyline=0):
    return show(window, "storylines", storyline).storylines


def sorts(page):
    return [row.split(" · ")[0] for row in rows(page.story.table)]


def test_a_feud_is_begun_planned_and_booked_by_keyboard_and_undone(window, campaign):
    hire(campaign)
    page = storyline_page(window)
    click(page, "New wrestling storyline")
    type_in(page.ui.name, "<b>Bad</b> & Blood")
    for name in ("tom", "bri"):
        type_in(page.ui.picker, name)
    type_in(page.ui.plan, "Tommy turns", then="Tab")
    (line,) = campaign.read(storylines.listing)
    assert (line.name, line.plan, page.ui.members.texts()) == (
        "<b>Bad</b> & Blood",
        "Tommy turns",
        ["Tommy Vale", "Brick Mulligan"],
    )
    press("Ctrl+B")
    choose(page.story.form.ui.when, "Planned for a new show")
    type_in(QApplication.focusWidget(), "Brick beats Tommy")
    (first,) = campaign.read(shows.listing)
    assert (sorts(page), page.story.form.ui.when.currentData()) == (["Planned"], first.id)
    page.story.table.setFocus()
    press("Return", "Return")
    assert rows(page.story.table)[0].startswith("Booked · Brick Mulligan v Tommy Vale")
    assert len(campaign.read(shows.card, first.id)) == 1
    press("Ctrl+Z")
    assert (sorts(page), campaign.read(shows.card, first.id)) == (["Planned"], [])


def test_offered_matches_join_the_story_and_its_plot(window, campaign):
    line = feud(campaign)
    for total in (3, 9, 7):
        wrestle(campaign, 1, 2, total=total)
    page = storyline_page(window, line)
    page.offers.list.setFocus()
    press("Return", "Del", "Return")
    assert (page.story.plot.ratings, page.offers.isVisible()) == ([1.5, 3.5], False)
    (choice,) = choices.of_screen(window.bench)
    assert "Tommy Vale v Brick Mulligan" in repr(choice.build(Audience.PLAYER))


def test_a_beat_is_edited_and_a_plan_whose_show_has_gone_stays_a_plan(window, campaign):
    line, night = feud(campaign), campaign.run(shows.add_next)
    beat = campaign.run(beats.save, Beat(line, "A slap", night))
    page = storyline_page(window, line)
    campaign.run(shows.delete, night)
    type_in(page.story.form.ui.text, "A kick")
    assert sorts(page) == ["Planned", "Planned"]
    press("Ctrl+Z")
    pick(page.story.actions_button, "It has happened")
    pick(page.story.actions_button, "Edit the beat")
    page.story.form.ui.secret.click()
    type_in(page.story.form.ui.text, "A hard slap")
    assert campaign.read(beats.get, beat) == Beat(line, "A hard slap", None, "2001-04-01", True, id=beat)


def test_the_day_of_a_joining_is_corrected_in_the_teams_history(window, campaign):
    feud(campaign)
    team = campaign.run(teams.add, "Wreckers", [2])
    history = show(window, "teams", team).teams.history
    history.ui.date.setDate(QDate(1999, 2, 3))
    assert [each.date for each in campaign.read(happenings.of_team, team)] == ["1999-02-03"]
    assert history.ui.changes.rows[0].words == "Brick Mulligan joined Wreckers\n3 Feb 1999"


def test_add_it_stays_under_the_mouse_while_the_offers_shrink(window, campaign):
    line = feud(campaign)
    for _ in range(3):
        wrestle(campaign, 1, 2)
    offers, places = storyline_page(window, line).offers, set()
    for _ in range(3):
        QApplication.processEvents()
        places.add(offers.mapTo(window, offers.rect().topLeft()).y())
        click(offers, "Add it")
    assert (len(places), offers.isVisible()) == (1, False)


def test_a_new_beat_is_never_planned_for_a_show_that_is_over(window, campaign):
    line = feud(campaign)
    form = storyline_page(window, line).story.form
    nights = [campaign.run(shows.add_next) for _ in range(2)]
    QApplication.processEvents()
    type_in(form.ui.text, "A slap")
    offered = [form.ui.when.currentText()]
    for night in nights:
        cut_a_promo(campaign, show=night)
        QApplication.processEvents()
        offered.append(form.ui.when.currentText())
    assert [each.partition(",")[0] for each in offered] == [
        "Planned for Show 1",
        "Planned for Show 2",
        "Planned for a new show",
    ]
