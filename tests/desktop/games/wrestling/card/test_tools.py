import re

import pytest
from PySide6.QtWidgets import QApplication

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import records
from gm_companion.campaign.shows import shows
from gm_companion.campaign.wrestling import unattended
from gm_companion.registry import game_named
from gm_companion.rules.game import Status
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Calling, Finish
from gm_companion.rules.wrestling.wrestler import AVERAGE, Wrestler
from tests.desktop.driving import click, notice, pick, press, show, type_in
from tests.desktop.games.wrestling.card.keys import type_keys


def card(page):
    return page.card.list.rows


def paste(text):
    QApplication.clipboard().setText(text)
    press("Ctrl+V")


def test_five_matches_with_their_winners_take_at_most_seventy_keys(page):
    typed = "jo v mac called j\nod v mi o\nwa v lu w\nnig v ba n\nnie v la 12 l\n"
    press("Ctrl+B")
    type_keys(typed)
    assert len(("Ctrl+B", *typed)) <= 70
    assert [(slot.name, slot.booked_finish, *slot.brief) for slot in card(page)] == [
        ("Jory Finch v Mack Dunnage", "Jory Finch wins by pinfall", "Call it in the ring", "8 minutes"),
        ("Odessa Crane v Mirren Ash", "Odessa Crane wins by pinfall", "Call it in the ring", "8 minutes"),
        ("Walt Tolliver v Lucian Gilt", "Walt Tolliver wins by pinfall", "Call it in the ring", "8 minutes"),
        (
            "The Night Shift v The Bailiffs",
            "The Night Shift win by pinfall",
            "Call it in the ring",
            "8 minutes",
        ),
        (
            "Nieves Peñalba v The Lamplighter",
            "The Lamplighter wins by pinfall",
            "Call it in the ring",
            "12 minutes",
        ),
    ]


def test_names_complete_and_the_preview_follows(tools):
    press("Ctrl+B")
    type_keys("fin\tv m")
    assert tools.line.choices.texts()[:2] == ["Tab: Mack Dunnage", "Mirren Ash"]
    press("Down", "Tab")
    type_keys("9 planned")
    assert tools.line.field.toPlainText() == "Jory Finch v Mirren Ash 9 planned"
    assert tools.line.preview.text() == "Jory Finch v Mirren Ash · 9 minutes · Plan some spots"


def test_a_near_miss_offers_the_wrestler_before_a_new_one(page, tools):
    press("Ctrl+B")
    type_keys("Beny v Finch")
    assert tools.line.choices.texts() == ["Tab: Benny Rusk", "New wrestler “Beny”"]
    type_keys("\n\nBeny v Finch")
    press("Down", "Return", "Return")
    assert [slot.name for slot in card(page)] == ["Benny Rusk v Jory Finch", "Beny v Jory Finch"]
    assert tools.roll_call.texts()[0] == "Booked twice: Jory Finch"
    press("Ctrl+Z")
    assert page.bench.read(people.named, GAME, "Beny") is None


def test_a_pasted_card_keeps_its_text_until_every_line_is_clear(page, tools, sample_window):
    paste("1. promo Mirren\r\n2. Finch\r\n")
    press("Return")
    assert (notice(sample_window), card(page)) == ("Line 2: Against whom? Type v and a name.", ())
    click(tools.roll_call, "12 unbooked: Jory")
    assert tools.line.field.toPlainText().endswith("Finch v Jory Finch")
    press(*["Backspace"] * len("Jory Finch"))
    type_keys("Hob\n")
    assert [slot.name for slot in card(page)] == ["Promo: Mirren Ash", "Jory Finch v Hob Garrity"]
    assert any(text.startswith("9 unbooked") for text in tools.roll_call.texts())


def test_keys_play_the_undercard_and_sum_it_up(page, tools):
    paste("Hob v Cass 2 Hob\nWalt v Silas 2\nBenny v Gilt 2 Gilt title\nFinch v Mack")
    press("Return", "Esc", "Home", "E", "Return")
    assert tools.summary.text() == "✓ Hob Garrity wins by pinfall"
    press("Shift+U")
    by_lot, title, stopped = tools.summary.text().splitlines()
    assert "(drawn by lot)" in by_lot
    assert "New champion: Lucian Gilt (Harbour Lights Championship)" in title
    assert stopped.endswith("Jory Finch is a player’s character.")
    assert page.card.list.key() == card(page)[3].id
    press("Ctrl+Z")
    assert [slot.status for slot in card(page)] == [Status.FINAL, *[Status.BOOKED] * 3]


def test_the_star_factor_is_suggested_for_an_unfilled_card(page, tools, qtbot):
    paste("Hob v Cass 8\nWalt v Odessa 12")
    press("Return")
    qtbot.waitUntil(tools.advice.use_button.isEnabled, timeout=30_000)
    average, before = tools.advice.suggested, page.card.list.row_words(1).splitlines()[-1]
    tools.advice.standard.setCurrentIndex(0)
    assert tools.advice.suggested > average
    click(tools.advice, "Use it")
    assert page.chosen.star_factor == tools.advice.suggested
    assert page.card.list.hasFocus()
    expected = [float(stars) for stars in re.findall(r"([\d.]+)★", tools.advice.words.text())]
    assert sum(expected) / 2 == pytest.approx(1.5, abs=0.3)
    after = page.card.list.row_words(1).splitlines()[-1]
    assert before.startswith("Likely")
    assert after[:8] < before[:8]


def test_a_rematch_and_a_copied_card(page):
    pick(page.card.book_button, "Copy the card of", "Harbour Lights 11")
    copied = [slot.name for slot in card(page)]
    pick(page.card.bout_button, "Book a rematch on", page.chosen.name)
    assert [slot.status for slot in card(page)] == [Status.BOOKED] * 6
    assert card(page)[-1].name == copied[0]


def test_a_match_booked_from_one_on_a_future_show_joins_that_show_with_its_calling(page):
    paste("Hob v Cass planned")
    press("Return", "Esc", "Return", "Ctrl+B")
    new = page.bench.screen.bout
    assert page.bench.read(shows.card, page.chosen.id)[1:] == [new.id]
    assert new.state.plan.calling is Calling.PLANNED


def test_a_segments_picker_adds_a_new_wrestler(page):
    pick(page.card.book_button, "Promo")
    screen = page.bench.screen
    type_in(screen.editor.ui.picker, "Zed Black")
    (zed,) = page.bench.read(bouts.load_any, screen.bout.id).state.booking.people
    assert (zed.name, zed.level("Power")) == ("Zed Black", AVERAGE)


def test_a_campaign_of_boxers_is_spared_the_tools(window, campaign):
    boxing = game_named("boxing")
    campaign.run(roster.add, boxing, boxing.person_type("Rocky"))
    assert show(window, "shows", campaign.run(shows.add_next)).shows.card.tools[0].isHidden()


def test_an_overuse_doubles_the_forecast_of_only_the_match_that_spends_it(page, tools, qtbot):
    campaign = page.bench.campaign
    walt = campaign.read(people.get, GAME, campaign.read(people.named, GAME, "Walt Tolliver"))
    campaign.run(roster.add, GAME, Wrestler("Ace", skills=walt.skills, overused=True))
    campaign.run(shows.save, replace(page.chosen, star_factor=8))
    paste("Ace v Walt 8 called\nAce v Walt 8 called")
    press("Return")
    qtbot.waitUntil(lambda: bool(tools.advice.suggested), timeout=30_000)
    first, second = (page.card.list.row_words(row).splitlines()[-1] for row in (0, 1))
    assert first[:8] < second[:8] == "Likely 5"


def test_a_result_with_no_dice_has_no_part_in_the_star_factor(page, tools, qtbot):
    paste("Walt v Odessa 4\nHob v Cass 4")
    press("Return")
    page.bench.campaign.run(unattended.enter_result, card(page)[0].id, Finish(card(page)[0].cast[0]))
    qtbot.waitUntil(lambda: bool(tools.advice.suggested), timeout=30_000)
    assert tools.advice.words.text().count("★") == 1


def test_a_battle_royal_is_billed_by_its_type_and_leaves_room_for_the_unbooked(page, tools):
    paste("battle royal Walt, Gilt, Nieves, Hob, Silas 5\nWalt & Gilt v Hob & Silas 2")
    press("Return")
    assert card(page)[0].name == "Battle royal (5-way)"
    assert page.bench.read(records.find, records.BoutFilter("royal nieves"))[0].id == card(page)[0].id
    assert [text for text in tools.roll_call.texts() if "twice" in text] == ["Booked twice: 4 people"]


def test_a_segments_row_has_its_text(page, tools):
    paste("promo Walt: This town is mine")
    press("Return")
    assert "Segment · This town is mine" in page.card.list.row_words(0)


def test_the_two_ways_to_play_share_a_line_once_they_have_room(page, tools):
    for width in (500, 1366):
        page.window().resize(width, 768)
        paste("Hob v Cass 4")
        press("Return")
    (undercard,) = tools.buttons()
    assert undercard.y() == page.card.play_button.y()
    assert undercard.x() - page.card.play_button.geometry().right() < 20
