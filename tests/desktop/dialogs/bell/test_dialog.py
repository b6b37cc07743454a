import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_companion import entropy
from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import people
from gm_companion.campaign.shows import schedule, titles
from gm_companion.desktop.dialogs.bell.dialog import BellDialog
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.game import Status
from gm_companion.rules.ledger import Change
from gm_companion.rules.play import advance
from gm_companion.rules.wrestling.plan import Calling, Finish
from tests.builders import SLAM, contents
from tests.campaign.books import DROPKICK, MINOR_INJURY, booked, finalised, promotion, ring, tommy
from tests.desktop.driving import click, pick, press, type_in


@pytest.fixture
def open_bell(qtbot):
    def opened(window, bout_id):
        dialog = BellDialog(window.bench, bout_id, window)
        with qtbot.waitActive(dialog):
            dialog.open()
            dialog.activateWindow()
        return dialog

    return opened


@pytest.fixture
def bell(window, campaign, open_bell):
    """Of a match that hurt Tommy and burned the town."""
    return open_bell(window, ring(campaign, booked(campaign, promotion(campaign), SLAM), *MINOR_INJURY))


def lines(bell):
    return [row.title for row in bell.ui.lines.rows]


def status(campaign):
    return campaign.read(bouts.header, 1).status


def test_the_list_is_in_plain_words_and_ctrl_enter_applies_it_in_one_step(bell, campaign):
    assert [(row.title, row.detail) for row in bell.ui.lines.rows] == [
        ("Tommy Vale wins by pinfall", "As booked"),
        ("Tommy Vale: minor injury to the back", "Lasts this show and 1 more"),
        ("Dover will not want them back", "A match below zero"),
    ]
    before = contents(campaign)
    press("Space", "Space", "Return", "Enter")
    assert contents(campaign) == before
    press("Ctrl+Return")
    assert (status(campaign), len(tommy(campaign).injuries)) == (Status.FINAL, 1)
    campaign.undo()
    assert contents(campaign) == before


def test_a_line_is_dropped_by_key_or_click_and_undo_brings_it_back(bell):
    press("Down", "Down", "Space")
    QTest.mouseClick(bell.ui.lines.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(15, 12))
    assert [row.ticked for row in bell.ui.lines.rows] == [False, False, True]
    press("Ctrl+Z")
    assert [row.ticked for row in bell.ui.lines.rows] == [True, False, True]


def test_an_injury_is_rewritten_and_enter_in_a_field_does_not_finalise(bell, campaign):
    press("Down", "Down", "Return", "Tab", "Down")
    type_in(bell.ui.editor.ui.text, "<left> knee")
    assert lines(bell)[1] == "Tommy Vale: major injury to the <left> knee"
    assert status(campaign) is Status.OVER
    click(bell, "Finalise")
    (injury,) = tommy(campaign).injuries
    assert (injury.severity, injury.part, injury.shows_left) == ("major", "<left> knee", 3)


def test_another_winner_stands_beside_the_booked_finish_until_it_is_put_back(bell):
    press("Down", "Return", "Down")
    row = bell.ui.lines.rows[0]
    assert (row.title, row.detail) == ("Brick Mulligan wins", "Booked: Tommy Vale wins by pinfall")
    click(bell, "As proposed")
    assert lines(bell)[0] == "Tommy Vale wins by pinfall"


def test_choosing_the_played_winner_again_restores_the_proposed_line(bell, campaign):
    proposed = campaign.read(consequences.review, 1).lines
    press("Down", "Return", "Down", "Down", "Up", "Up")
    assert lines(bell)[0] == "Tommy Vale wins by pinfall"
    assert campaign.read(consequences.review, 1).lines == proposed


def test_a_finish_in_words_alone_is_seen_to_have_no_winner(window, campaign, open_bell):
    bout = ring(campaign, booked(campaign, promotion(campaign), finish=Finish(text="Tommy wins clean")))
    assert open_bell(window, bout).ui.lines.rows[0].detail == "In the records: no contest · As booked"


def test_a_refused_edit_is_explained_in_the_dialog_and_changes_nothing(bell):
    bell.ui.lines.select_key(2)
    type_in(bell.ui.editor.ui.subject, " ")
    assert (bell.ui.problem.text(), bell.ui.editor.ui.subject.text()) == ("Name the town.", "Dover")
    assert QApplication.activeModalWidget() is bell


def test_an_edit_that_is_refused_on_finalising_holds_the_bell_open(bell, campaign):
    bell.ui.lines.select_key(2)
    type_in(bell.ui.editor.ui.subject, " ", then="Ctrl+Return")
    assert (status(campaign), bell.ui.problem.text()) == (Status.OVER, "Name the town.")
    press("Ctrl+Return")
    assert status(campaign) is Status.FINAL


def test_xp_is_awarded_with_a_reason_even_if_add_is_forgotten(bell, campaign):
    award = bell.ui.award.ui
    award.person.setCurrentText("Everyone in the ring")
    award.choice.setCurrentText("Selling")
    type_in(award.amount, "25", then="Tab")
    type_in(award.text, "Made it look real")
    assert lines(bell)[-2:] == ["Tommy Vale: +25 Selling XP", "Brick Mulligan: +25 Selling XP"]
    award.choice.setCurrentText("Safety")
    type_in(award.text, "A hard lesson", then="")
    press("Ctrl+Return")
    assert (tommy(campaign).skills["Selling"], tommy(campaign).skills["Safety"]) == (275, 275)
    reasons = {each.text for each in campaign.read(bouts.load_any, 1).posted if isinstance(each, Change)}
    assert reasons == {"Made it look real", "A hard lesson"}


def test_edits_and_additions_are_still_there_after_closing(bell, window, open_bell):
    pick(bell.ui.add_other, "A missed note")
    type_in(bell.ui.editor.ui.text, "Nobody bled", then="")
    press("Esc")
    assert lines(open_bell(window, 1))[-1] == "Nobody bled"


def test_a_finalised_bout_shows_what_it_posted_and_what_leaned_on_it(window, campaign, open_bell):
    show = promotion(campaign)
    first = finalised(campaign, show, DROPKICK)
    finalised(campaign, show, title="The rematch")
    bell = open_bell(window, first)
    assert "Tommy Vale’s next match has a doubled Star Factor" in lines(bell)
    assert [(row.title, row.detail) for row in bell.ui.dependents.rows] == [
        ("The rematch", "began with Tommy Vale’s doubled Star Factor")
    ]
    before = contents(campaign)
    press("Down", "Space", "Del", "Return")
    assert contents(campaign) == before
    click(bell, "Reopen")
    assert status(campaign) is Status.OVER
    assert "The rematch" in bell.ui.advice.text()
    assert bell.ui.finalise.isVisible()


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_game_rings_the_same_bell(sample_window, open_bell, name):
    campaign, game = sample_window.bench.campaign, game_named(name)
    bout = campaign.read(schedule.to_play, game)[0].id
    everyone = campaign.read(people.everyone, game)
    campaign.run(titles.put_at_stake, bout, campaign.run(titles.add, game, "The Cup"))
    campaign.run(
        bouts.play, game, bout, lambda state: advance(game, state, entropy.chance(3), unattended=True), ""
    )
    bell = open_bell(sample_window, bout)
    for index in range(len(lines(bell))):
        bell.ui.lines.select_key(index)
        assert any(field.isVisible() for field in bell.ui.editor.fields)
    bell.ui.award.ui.button.click()
    click(bell, "Finalise")
    assert campaign.read(people.everyone, game) != everyone
    assert campaign.read(check.problems) == []
    campaign.run(finalising.reopen, bout)
    assert campaign.read(people.everyone, game) == everyone


def test_lines_that_are_alike_are_counted_off(bell, campaign):
    injury = campaign.read(consequences.review, 1).lines[1].consequence
    campaign.run(consequences.add, 1, injury)
    details = [row.detail.split(" · ")[0] for row in bell.ui.lines.rows if "injury" in row.title]
    assert details == ["1 of 2 alike", "2 of 2 alike"]


@pytest.fixture
def bell_with_notes(window, campaign, open_bell):
    bout_id = booked(campaign, promotion(campaign), calling=Calling.CALLED, notes=("Gloat", "Limp"))
    return open_bell(window, ring(campaign, bout_id))


def test_a_missed_note_that_is_unticked_hands_its_selection_to_no_other_line(bell_with_notes):
    bell = bell_with_notes
    press("End")
    assert bell.ui.lines.key() == len(lines(bell)) - 1
    bell.ui.lines.select_key(lines(bell).index("Gloat"))
    press("Space", "Space")
    assert ("Gloat" in lines(bell), "Limp" in lines(bell), bell.ui.lines.key()) == (False, True, None)
    bell.ui.lines.select_key(lines(bell).index("Limp"))
    press("Ctrl+Z")
    assert lines(bell)[bell.ui.lines.key()] == "Limp"
