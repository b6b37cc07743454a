import pytest
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, finalising, log
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import standings
from gm_companion.campaign.shows import titles
from gm_companion.desktop.dialogs.bell.dialog import BellDialog
from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.rules.boxing.boxer import Trait
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import Bet, FightPlan, GamePlan
from gm_companion.rules.boxing.scoring import Method, Result
from gm_companion.rules.boxing.settlement import items_words
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.game import Overruling, Status
from gm_companion.rules.steps import ChoiceNeed
from gm_companion.rules.values import replace
from tests.desktop.driving import click, command, notice, pick, press, show, type_in
from tests.rules.boxing.fights import BLUE, IKE, MAE, RED, SAL, UNRATED


@pytest.fixture
def book(window, campaign):
    def open_fight(boxers=(SAL, IKE, MAE), **terms):
        campaign.run(roster.add_all, GAME, boxers)
        return show(window, "boxing", campaign.run(bouts.book, GAME, FightPlan(**{"boxers": (1, 2)} | terms)))

    return open_fight


def choose(combo, text):
    index = next(at for at in range(combo.count()) if text in combo.itemText(at))
    combo.setCurrentIndex(index)
    combo.activated.emit(index)


def row(screen, number):
    model = screen.ring.scorecard.model()
    return [model.index(number - 1, column).data() for column in range(4)]


def preview(screen, corner):
    return "".join(figure.text() for figure in screen.promotion.pay.figures[corner])


def test_a_fight_is_booked_from_nothing_with_boxers_named_on_the_spot(window, campaign):
    screen = show(window, "boxing")
    click(screen, "New fight")
    assert QApplication.focusWidget() is screen.promotion.ui.red
    type_in(screen.promotion.ui.red, "<Big> Lou")
    type_in(screen.promotion.ui.blue, "Rock & Roll")
    assert screen.header.title.text() == "<Big> Lou v Rock & Roll"
    press("Left", "5", "Return")
    assert screen.ring.round.story.text().endswith("The winner, by knockout: <Big> Lou!")


def test_only_legal_splits_are_offered_and_the_preview_follows(book):
    screen = book()
    ui = screen.promotion.ui
    choose(ui.rounds, "12")
    assert [ui.split.itemText(at) for at in range(ui.split.count())] == [
        "Winner 4, loser 2 (usual)",
        "Winner 5, loser 1",
        "Winner 6, loser 0",
    ]
    choose(ui.split, "Winner 6")
    assert (preview(screen, RED), preview(screen, BLUE)) == ("93382", "82271")
    ui.threat.click()
    assert preview(screen, RED) == "33322"


def test_a_bet_above_the_bettors_cash_is_refused_and_the_rest_lock_at_the_bell(window, book):
    screen = book()
    ui = screen.promotion.ui
    choose(ui.bettor, "Mae")
    ui.stake.setValue(3)
    click(screen, "Place the bet")
    click(screen, "Place the bet")
    assert "has 5 Cash, so may bet up to 5 in all" in notice(window)
    assert (screen.bout.state.plan.bets, ui.stake.value()) == ((Bet(3, RED, 3),), 3)
    press("Escape", "Left", "0", "Return", "P")
    assert (ui.betting.isVisible(), ui.terms.isEnabled(), ui.bets.texts()) == (
        False,
        False,
        ["Mae Tully: 3 on Sal"],
    )


def test_a_bet_that_cash_no_longer_covers_is_shown_and_can_be_withdrawn(campaign, book):
    screen = book(bets=(Bet(3, RED, 5),))
    campaign.run(roster.save, GAME, replace(MAE, cash=1))
    assert "Mae Tully has 1 Cash" in screen.bar.message.text()
    click(screen, "Mae Tully: 5")
    assert screen.bar.next_button.text().startswith("To the ring")


def test_the_app_negotiates_face_up_without_starting_the_fight(book):
    screen = book()
    click(screen, "Negotiate with cards")
    assert [len(entry.cards) for entry in screen.bout.entries[:2]] == [3, 2]
    assert screen.promotion.ui.verdict.text().endswith("picks the number of rounds.")
    assert screen.bout.status is Status.BOOKED


def test_a_negotiation_is_typed_one_draw_after_another(window, book):
    screen = book(boxers=(SAL, replace(MAE, id=2)))
    click(screen, "From a real deck")
    (field,) = screen.bar.question.fields
    type_in(field, "KH 2D")
    assert ("3 cards for Sal Romero" in notice(window), field.text()) == (True, "KH 2D")
    type_in(field, "KH 2D 3S / 4C")
    type_in(field, "rb")
    assert screen.bar.question is None
    assert (
        screen.promotion.ui.verdict.text() == "Rep beats Pain, 2 to 1. Sal Romero picks the number of rounds."
    )


def test_a_round_from_the_book_takes_three_keys_and_the_loser_places_the_penalties(book):
    screen = book()
    press("Right", "3", "Return")
    assert row(screen, 1) == ["Round 1 · Ike · 3 Damage, one-sided", "7–10", "7–10", "7–10"]
    press("4", "2")
    assert screen.bout.state.conditions[RED].placed == (Trait.CONDITIONING, Trait.POWER)
    assert "Power 1" in screen.corners[RED].tape.accessibleDescription()
    press("Right", "Left", "Return")
    assert row(screen, 2)[:2] == ["Round 2 · Sal · very close", "10–9"]
    press("Ctrl+Z")
    assert len(screen.bout.state.rounds) == 1


def test_warnings_are_counted_up_to_a_disqualification(book):
    screen = book()
    form = screen.ring.round.book.ui
    for count in (1, 2, 3):
        press("Left")
        choose(form.blue_conduct, f"Warned ({count} of 3)")
        press("Return")
        assert f"Warnings: {count} of 3" in screen.corners[BLUE].tape.accessibleDescription()
    assert screen.bout.state.result == Result(Method.DISQUALIFICATION, RED)


def test_a_stoppage_is_named_and_no_round_follows_it(window, book):
    screen = book()
    press("Left", "6")
    choose(screen.ring.round.book.ui.stoppage, "RSC")
    press("Return", "Right")
    assert screen.bout.state.result == Result(Method.RSC, RED)
    assert "ended in round 1" in notice(window)


def test_judges_views_and_overrides_decide_the_fight(book):
    screen = book(UNRATED, rounds=2)
    press("Left")
    choose(screen.ring.round.book.ui.judge_2, "Ike")
    press("Return", "Left", "Return")
    pick(screen.gm_button, "Change the judges", "Round 2", "Judge 2 gives it to Ike")
    assert row(screen, 3)[1:] == ["20–18", "18–20", "20–18"]
    press("Space")
    assert "by split decision: Sal Romero" in screen.ring.round.story.text()
    pick(screen.gm_button, "Change the judges", "Round 1", "Override")
    type_in(QApplication.focusWidget(), "8")
    assert row(screen, 1)[1:] == ["8–9", "9–10", "10–9"]
    assert "split draw" in screen.ring.round.story.text()


def test_tactics_stay_hidden_until_the_round_is_drawn(book):
    screen = book(game_plans=(GamePlan(), GamePlan((Tactic.DEFENSIVE,))))
    press("S", "A")
    flurry = screen.ring.round.grab().toImage()
    click(screen, "♣ Street Style")
    QApplication.processEvents()
    assert screen.ring.round.tactics.statuses[RED].text() == "✓ Has chosen"
    press("D")
    assert screen.ring.round.tactics.statuses[BLUE].text() == "Game plan: Defensive"
    assert screen.ring.round.grab().toImage() == flurry
    press("Space")
    assert screen.log.lines()[1] == "Sal Romero: Defensive. Ike Brand: Defensive."


def test_a_drawn_round_takes_extra_cards_and_a_real_deck(book):
    screen = book()
    press("E")
    click(screen, "Apply")
    press("S", "L", "V")
    assert [lines[1].text() for lines in screen.ring.round.hands.hands] == ["7 cards", "5 cards"]
    type_in(screen.bar.field, "1 4")
    type_in(screen.bar.field, "KH QH JD 2S 3S 4S 5S / rbb")
    press("1")
    assert row(screen, 1) == ["Round 1 · Ike · 2 Damage, clear advantage · Ike warned", "8–9", "8–9", "8–9"]


def test_run_on_stops_only_for_a_decision(book):
    screen = book()
    press("S", "R")
    assert screen.bout.state.has_begun
    assert screen.need is None or isinstance(screen.need, ChoiceNeed)


def test_space_plays_on_after_the_last_typed_hand(book):
    screen = book()
    press("S", "V")
    type_in(screen.bar.field, "3 1")
    type_in(screen.bar.field, "0 0")
    press("Space")
    assert "Round 2" in screen.log.lines()


def test_a_round_on_the_scorecard_opens_its_judges(book, qtmodeltester):
    screen = book()
    press("Left", "Return")
    qtmodeltester.check(screen.ring.scorecard.model())
    screen.ring.scorecard.setFocus()
    press("Up", "Return")
    pick(QApplication.activePopupWidget(), "Judge 3 gives it to Ike")
    assert row(screen, 1)[1:] == ["10–9", "10–9", "9–10"]


def test_the_pay_is_posted_in_one_step_and_the_penalties_clear(campaign, book):
    screen = book(bets=(Bet(3, BLUE, 2),))
    press("C")
    form = screen.bar.question.fields[0]
    type_in(form.findChildren(QLineEdit, "reason")[0], "A letter from home")
    press("Right", "1", "Return", "1", "Left", "5", "Return")
    assert [line.text() for line in screen.pay.lines[::2]] == [
        "Sal Romero: +5 Cash, +1 Hope, +1 Rep",
        "Ike Brand: +3 Cash",
        "Mae Tully: −2 Cash",
    ]
    press("Space")
    click(screen.findChild(BellDialog), "Finalise")
    assert campaign.read(people.get, GAME, 1) == replace(SAL, cash=9, hope=3, rep=4)
    assert (str(campaign.read(standings.record_of, 1)), screen.pay.aside.text()) == ("1–0–0", "Posted")
    assert "Technique 3" in screen.corners[RED].tape.accessibleDescription()
    assert campaign.read(check.problems) == []


def test_the_app_can_finish_a_fight_in_one_step(book):
    screen = book(rounds=15)
    pick(screen.gm_button, "Leave the rest")
    assert screen.bout.status is Status.OVER
    press("Ctrl+Z")
    assert screen.bout.status is Status.BOOKED


def test_space_draws_on_while_the_secrets_are_hidden(window, book):
    screen = book()
    press("S")
    command(window, "Hide the GM")
    press("Space")
    assert window.bench.current_bout().state.has_begun
    assert not screen.isVisible()
    command(window, "Hide the GM")


def test_the_odds_arrive_and_are_exact(qtbot, book):
    screen = book((replace(SAL, technique=20, power=20), IKE), rounds=2)
    qtbot.waitUntil(lambda: screen.odds.chances.odds is not None)
    assert screen.odds.chances.odds.wins[RED] > 0.6
    assert screen.odds.aside.text() == "exact"


def test_fifteen_rounds_fit_the_window(window, book):
    window.showNormal()
    window.resize(1366, 768)
    screen = book(rounds=15)
    press("Left", "1", "Return")
    assert screen.ring.scorecard.verticalScrollBar().maximum() == 0
    assert (window.width(), window.height()) == (1366, 768)


def test_an_opposed_draw_takes_its_sizes_from_the_roster(book):
    screen = book()
    press("O")
    ui = screen.scenes.page.ui
    type_in(ui.first_who, "mae")
    assert ui.first_who.text() == "Mae Tully"
    choose(ui.first_stat, "Cash")
    type_in(ui.second_who, "The landlord")
    assert ui.second_who.text() == "The landlord"
    type_in(ui.typed, "4 1")
    assert [len(entry.cards) for entry in screen.bout.entries[:2]] == [5, 3]
    assert ui.result.lines()[-1] == "Mae Tully’s Cash wins the draw, 4 to 1."


def test_an_opposed_draw_needs_no_fight(window, campaign):
    click(show(window, "boxing"), "Draw the cards")
    assert [len(entry.cards) for entry in campaign.read(log.of_bout, None)[:2]] == [3, 3]


def test_a_finalised_fight_says_that_it_is_past_and_offers_no_changes(book, campaign):
    screen = book(UNRATED)
    press("Left", "1", "Return", "Left", "5", "Return")
    card = screen.ring.scorecard
    assert "double-click" in card.model().headerData(0, Qt.Orientation.Horizontal)
    campaign.run(finalising.finalise, screen.bout.id)
    assert card.model().headerData(0, Qt.Orientation.Horizontal) == "Round"
    card.open_menu(card.model().index(0, 1))
    assert QApplication.activePopupWidget() is None


def test_nothing_that_the_ledger_keeps_is_stored_in_the_roster_list():
    assert GAME.summary(SAL) == GAME.summary(replace(SAL, cash=0, rep=9, hope=0, pain=0))


def test_the_print_list_does_not_name_whoever_only_bet(book, bench):
    screen = book(bets=(Bet(3, RED, 1),))
    labels = [choice.label for _, group in choices.groups(bench, screen.bout) for choice in group]
    assert [each for each in labels if "Character sheet" in each] == [
        "Character sheet: Sal Romero",
        "Character sheet: Ike Brand",
    ]


def test_the_totals_stay_in_view_when_the_rounds_do_not_fit(book):
    screen = book(UNRATED, rounds=15)
    press("Left", "1", "Return")
    card = screen.ring.scorecard
    card.setFixedHeight(150)

    def foot():
        QApplication.processEvents()
        view = card.viewport()
        return view.grab(view.rect().adjusted(0, view.height() - card.rowHeight(0), 0, 0)).toImage()

    at_first = foot()
    card.verticalScrollBar().setValue(3)
    assert card.verticalScrollBar().value() == 3
    assert foot() == at_first


def test_a_warning_is_one_key_and_a_dissenting_judge_is_three(book):
    screen = book(UNRATED)
    press("Left", "X", "Return", "Right", "1", "Z", "Return", "M", "M", "Right", "X", "X", "Return")
    first, second, third = screen.bout.state.rounds
    assert (first.views, first.warned) == ((BLUE, RED, RED), ())
    assert (second.damage, second.warned) == (1, (RED,))
    assert (third.views, third.warned) == ((BLUE, RED, BLUE), ())


def test_a_title_can_be_put_at_stake_once_the_fight_has_started(book, campaign):
    screen = book(UNRATED)
    campaign.run(titles.add, GAME, "Harbour Belt")
    press("Left", "1", "Return")
    pick(screen.header.booking_button, "Title at stake", "Harbour Belt")
    assert screen.bout.state.booking.setting.championship == "Harbour Belt"


def test_a_settlement_that_wraps_is_shown_whole(book):
    screen = book()
    press("Right", "Z", "5", "Return")
    QApplication.processEvents()
    assert "Street Style" in screen.pay.lines[1].text()
    assert screen.pay.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_enter_opens_a_menu_on_a_mac_where_qt_activates_no_row(book):
    screen = book()
    press("Left", "Return")
    for view in (screen.ring.scorecard, screen.log):
        view.setFocus()
        press("Up")
        with QSignalBlocker(view):
            press("Return")
        assert QApplication.activePopupWidget()
        press("Esc")
        assert not QApplication.activePopupWidget()


def test_the_settlement_of_a_draw_says_that_a_bet_is_returned(book):
    screen = book(rounds=2, bets=(Bet(3, RED, 1),))
    press("Left", "Return", "Right", "Return", "Space")
    assert [line.text() for line in screen.pay.lines[-2:]] == ["Mae Tully: 0 Cash", "The bet is returned"]
    assert items_words(screen.bout.state, Overruling("Sal wins", winner=0), 3, ()) == "Nothing changes"
