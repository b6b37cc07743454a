from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import consequences, finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import schedule
from gm_companion.desktop.games.grappling.day_dialog import DayDialog
from gm_companion.documents.model import Audience
from gm_companion.registry import documents_of
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.plan import Bet
from gm_companion.rules.grappling.result import coins
from gm_companion.rules.values import replace
from tests.builders import contents
from tests.desktop.driving import click, notice, pick, press, show, type_in


def queue(screen):
    return [[each.name, each.state] for each in screen.booth.queue.rows]


def test_a_booth_is_opened_in_an_empty_campaign_and_undone(window, campaign):
    screen = show(window, "grappling")
    click(screen, "New bout")
    before = contents(campaign)
    click(screen, "Open a booth")
    dialog = screen.findChild(DayDialog)
    dialog.accept()
    assert "needs a champion" in dialog.ui.problem.text()
    dialog.ui.champion.setText("Tanzor")
    dialog.ui.manager.setText("Aliyas")
    dialog.accept()
    assert (screen.booth.holder.text(), queue(screen)) == (
        "Takings, held by Aliyas",
        [["No challenger yet", "Waiting"]],
    )
    assert len(campaign.read(schedule.to_play, GAME)) == 1
    campaign.undo()
    assert contents(campaign) == before


def test_the_queue_by_keys(screen, choose):
    press("Q")
    choose(screen.booth.picker, "hro")
    screen.booth.queue.setFocus()
    press("Alt+Down")
    assert [name for name, _ in queue(screen)] == ["Sura", "Hrolf", "Hrolf"]
    press("Up", "Del")
    assert [name for name, _ in queue(screen)] == ["Hrolf", "Hrolf"]


def drag(view, row, to, *keys):
    """Take a row by its middle to just above another's, and press `keys` before letting go."""
    start, end = view.area_of(row).center().toPoint(), view.area_of(to).center().toPoint() - QPoint(0, 8)
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view.viewport(), end)
    press(*keys)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)


def test_a_drag_reorders_the_queue_without_changing_the_bout_on_show(screen):
    on_show = screen.bout.id
    drag(screen.booth.queue, 1, 0)
    assert ([name for name, _ in queue(screen)], screen.bout.id) == (["Sura", "Hrolf"], on_show)
    press("Ctrl+Z")
    assert [name for name, _ in queue(screen)] == ["Hrolf", "Sura"]


def test_escape_gives_up_a_drag(screen):
    drag(screen.booth.queue, 1, 0, "Esc")
    assert [name for name, _ in queue(screen)] == ["Hrolf", "Sura"]


def test_a_click_in_the_queue_shows_that_bout(screen):
    view = screen.booth.queue
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.area_of(1).center().toPoint())
    assert screen.header.title.text() == "Tanzor v Sura"


def test_takings_are_counted_at_the_bell_and_posted_when_finalised(screen, campaign):
    pick(screen.gm_button, "Hrolf concedes")
    assert (screen.booth.takings.text(), queue(screen)[0][1]) == ("22 GP", "Lost · to finalise")
    campaign.run(finalising.finalise, screen.bout.id)
    assert queue(screen)[0][1] == "Lost · booth +22 GP"
    assert campaign.read(people.get, GAME, 4).winnings_sp == 220
    assert [choice.label for choice in screen.document_choices()] == ["The day’s takings"]


def test_the_ring_closes_the_day_and_space_starts_the_next(screen, campaign):
    press("M", "R")
    campaign.run(finalising.finalise, screen.bout.id)
    fought, waiting = (each.id for each in screen.booth.day.queue)
    assert campaign.read(booth.bout_to_show, screen.booth.day.id) == fought
    screen.show_item(waiting)
    assert (screen.mat.title.text(), screen.corners[0].ui.targets.isVisible()) == (
        "Waiting for tomorrow",
        False,
    )
    assert "closed for the day" in screen.bar.message.text()
    assert screen.ring.ring_button.isHidden()
    screen.show_item(fought)
    assert screen.bar.next_button.text().startswith("Start the next day")
    press("Space")
    assert (screen.booth.day_button.text(), queue(screen)) == ("Day 2", [["Sura", "Waiting"]])
    assert screen.ring.ring_button.isVisible()
    pick(screen.booth.day_button, "The booth, day 1")
    assert screen.header.title.text() == "Tanzor v Hrolf"


def test_a_next_day_with_nobody_waiting_has_a_place_for_its_first_challenger(screen, campaign):
    screen.booth.queue.setFocus()
    press("Down", "Del")
    pick(screen.gm_button, "Call a draw")
    click(screen, "Start the next day")
    type_in(screen.booth.picker, "sura")
    assert (queue(screen), len(campaign.read(booth.days))) == ([["Sura", "Waiting"]], 2)


def test_editing_the_day_reaches_the_bout_on_show(screen):
    pick(screen.booth.day_button, "Edit this day")
    dialog = screen.findChild(DayDialog)
    dialog.ui.stake.setValue(25)
    dialog.accept()
    assert "Stake 25 GP" in screen.brief.texts()


def test_a_booth_is_offered_on_the_empty_screen_and_a_new_name_is_pointed_out(window):
    screen = show(window, "grappling")
    click(screen, "Open a booth")
    dialog = screen.findChild(DayDialog)
    dialog.ui.champion.setText("<Big")
    assert "to be added: “<Big”, with the stats that you give" in dialog.ui.problem.text()
    dialog.accept()
    assert screen.booth.day.champion.name == "<Big"


def test_nobody_has_a_grip_before_the_first_roll(screen):
    assert [each.chip.text for each in screen.corners[0].ui.standing.buttons] == ["Will grip: both grasp"]


def test_the_bell_counts_in_the_same_coins_as_the_screen(screen):
    pick(screen.gm_button, "Hrolf concedes")
    press("Space")
    assert "Hrolf: −10 GP" in [row.title for row in QApplication.activeModalWidget().ui.lines.rows]


def test_the_champion_cannot_challenge_himself_and_is_told_so(screen, window):
    before = queue(screen)
    type_in(screen.booth.picker, screen.booth.day.champion.name)
    assert notice(window).endswith("Tanzor cannot challenge the booth. Choose someone else.")
    assert queue(screen) == before


def test_a_bout_left_under_way_is_pointed_out(screen, window):
    press("Space")
    show(window, "grappling", screen.booth.queue.rows[1].bout_id)
    assert "Hrolf" in screen.bar.message.text()
    click(screen, "Start the next day")
    assert notice(window).startswith("Day 1 is not settled")


def test_tab_takes_a_name_and_goes_on_to_his_stats(window):
    screen = show(window, "grappling")
    click(screen, "Open a booth")
    dialog = screen.findChild(DayDialog)
    type_in(dialog.ui.champion, "Tanzor", then="")
    QTest.keyClick(dialog.ui.champion, Qt.Key.Key_Tab)
    assert (dialog.ui.champion.text(), dialog.focusWidget()) == ("Tanzor", dialog.ui.strength)
    dialog.reject()


def test_a_choice_for_a_side_that_the_app_plays_says_so(screen, window):
    press("A")
    assert notice(window).startswith("The app chooses for Tanzor")


def test_the_roster_first_opens_on_the_game_in_play(screen, window):
    assert show(window, "roster").game is GAME


def test_one_key_invents_a_local_and_one_undo_takes_him_back(screen, campaign):
    press("I")
    local = campaign.read(people.get, GAME, 5)
    assert queue(screen)[2] == [local.name, "Waiting"]
    assert 13 <= local.strength <= 18
    press("Ctrl+Z")
    assert campaign.read(people.named, GAME, local.name) is None


def test_a_side_bet_is_taken_in_place_and_its_bettor_cannot_challenge(screen, window, choose):
    press("B")
    who, stake, _, odds = screen.bar.question.fields
    choose(who, "Old Meg")
    type_in(stake, "25", then="Tab")
    type_in(odds, "long")
    assert "“long” is not odds" in notice(window)
    type_in(odds, "3:1")
    assert screen.bout.state.plan.bets == (Bet(5, 1, 25, (3, 1)),)
    assert "1 side bet" in screen.brief.texts()
    choose(screen.booth.picker, "Old Meg")
    assert len(queue(screen)) == 2
    pick(screen.gm_button, "Tanzor concedes")
    assert "Old Meg +7 GP 5 SP" in screen.corners[1].ui.summary.text()
    assert screen.booth.bets.text() == "Side bets, apart: −7 GP 5 SP"


def test_a_new_champion_is_given_stats_that_start_as_tanzors(window):
    screen = show(window, "grappling")
    click(screen, "Open a booth")
    dialog = screen.findChild(DayDialog)
    assert not dialog.ui.strength.isVisible()
    dialog.ui.champion.setText("Oxhide")
    assert dialog.ui.strength.isVisible()
    dialog.ui.dexterity.setValue(14)
    dialog.accept()
    champion = screen.booth.day.champion
    assert (champion.strength, champion.dexterity, champion.constitution) == (18, 14, 15)


def test_the_purses_count_awards_made_at_the_bell(screen, campaign, bench):
    pick(screen.gm_button, "Hrolf concedes")
    plan = screen.bout.state.plan
    press("Space")
    bell = QApplication.activeModalWidget()
    award = bell.ui.award.ui
    for who, reason in ((plan.manager, "The hat"), *((each.person, "A tip") for each in plan.corners)):
        award.person.setCurrentIndex(award.person.findData(who))
        type_in(award.text, reason)
    click(bell, "Finalise")
    champion, challenger = (corner.ui.summary.text() for corner in screen.corners)
    takings = coins(screen.booth.day.takings_sp, screen.booth.day.rules, signed=True)
    assert f"The booth: {takings}\n    stake +10 GP\n" in champion
    assert champion.endswith("    The hat +1 SP\n\nPurse: +1 SP\n    A tip +1 SP")
    assert challenger.endswith("Purse: −9 GP 9 SP\n    stake −10 GP\n    A tip +1 SP")
    bout = bench.current_bout()
    assert documents_of(bout).account(bout, Audience.PLAYER).standing[-1].text == "−9 GP 9 SP"


def test_a_line_dropped_at_the_bell_leaves_the_purse_but_a_deleted_manager_keeps_his(screen, campaign):
    bout, plan = screen.bout.id, screen.bout.state.plan
    challenger = plan.corners[1].person
    screen.replan(replace(plan, bets=(Bet(challenger, 1, 20),)), "Bet")
    pick(screen.gm_button, "Hrolf concedes")
    for at, line in enumerate(campaign.read(consequences.review, bout).lines):
        if line.consequence.whose == challenger:
            campaign.run(consequences.drop, bout, at)
    campaign.run(finalising.finalise, bout)
    campaign.run(roster.delete, GAME, plan.manager)
    show(screen.bench.window, "grappling", bout)
    booths, challengers = (corner.ui.summary.text() for corner in screen.corners)
    assert "stake +10 GP" in booths
    assert challengers.endswith("Purse: 0 SP\n\nSide bets\n    Hrolf refunded")
