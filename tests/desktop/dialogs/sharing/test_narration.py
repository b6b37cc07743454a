"""Narration and a show's posts, through the window."""

import random
import re
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sqlalchemy import select

from gm_companion import sample
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.shows import cards, shows
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.story import narration
from gm_companion.documents import posts
from gm_companion.documents.formats import plain
from gm_companion.documents.game_documents import bout_sheet
from gm_companion.documents.model import Audience
from gm_companion.registry import rules_of
from gm_companion.rules.narration import Narration
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import CalledDice, HouseRules

NARRATE, POST = "Ctrl+E", "Ctrl+Shift+C"
FIRST_SPOT = "7 7", "7 7", "8 8 2", "7 3 2"


def test_a_posted_spot_is_narrated_by_keyboard_and_is_news_once(bench, match, roll, press, qtbot):
    roll(*FIRST_SPOT, "9 9 9", "7 7 7")
    press(POST).ui.copy_button.click()
    played = bench.current_bout()
    dialog = press(NARRATE)
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    QTest.keyClicks(dialog.focusWidget(), "The ring shakes.")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Backtab)
    QTest.keyClicks(dialog.focusWidget(), "Tommy flies")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Escape)
    narrated = bench.current_bout()
    assert narrated.narration == (Narration(2, "", "The ring shakes.", "Tommy flies"),)
    assert (narrated.state, narrated.entries) == (played.state, played.entries)

    def update():
        return plain.render(posts.update_post(bench.current_bout(), len(played.entries), Audience.PLAYER))

    assert "Spot 2: Tommy flies\n-------------------\nThe ring shakes." in update()
    press(POST).ui.copy_button.click()
    assert "Nothing new" in update()
    press("Ctrl+Z")
    press("Ctrl+Z")
    assert bench.current_bout().narration == ()


def test_a_finished_show_opens_on_its_results_and_can_still_be_narrated(bench, press, choose):
    bench.run_or_report(sample.populate)
    tonight = bench.read(shows.listing)[0]
    for bout in bench.read(cards.in_full, tonight.id):
        play_out = partial(advance, rules_of(bout), chance=random.Random(1), unattended=True)
        bench.run_or_report(bouts.play, rules_of(bout), bout.id, play_out, "Play")
        bench.run_or_report(finalising.finalise, bout.id)
    bench.go("shows", tonight.id)
    post = press(POST)
    assert "Odessa Crane def. Nieves Peñalba" in post.ui.preview.toPlainText()
    assert "to retain the Harbour Lights Championship" in post.ui.preview.toPlainText()
    choose(post, "Recap of the show")
    post.ui.narrate_button.click()
    dialog = QApplication.activeModalWidget()
    dialog.ui.before.setPlainText("Rain on the roof.")
    dialog.ui.places.setCurrentRow(2)
    dialog.ui.wording.setText("zzFirst spot")
    dialog.ui.done_button.click()
    assert "Rain on the roof.\n\n[b]Jory Finch def." in post.ui.preview.toPlainText()
    assert "zzFirst spot." in post.ui.preview.toPlainText()
    choose(post, "Show results")
    assert "Rain on the roof." in post.ui.preview.toPlainText()


def test_the_chosen_post_stays_chosen_if_the_list_has_changed_by_the_end_of_narrating(
    window, match, press, choose
):
    window.curtain.command.trigger()
    post = press(POST)
    choose(post, "Rankings")
    window.curtain.command.trigger()
    before = post.ui.documents.count(), post.ui.preview.toPlainText()
    post.ui.narrate_button.click()
    QApplication.activeModalWidget().ui.done_button.click()
    assert post.ui.documents.count() > before[0]
    assert post.ui.preview.toPlainText() == before[1]


@pytest.fixture(scope="module")
def played_sample(tmp_path_factory):
    with sample.create(tmp_path_factory.mktemp("sample") / "Sample.gmc") as campaign:
        yield campaign


def test_every_kind_of_bout_and_scene_carries_its_narration(played_sample):
    c = schema.bouts.c
    rows = played_sample.read(lambda db: db.execute(select(c.game, c.kind, c.id)).all())
    for bout_id in {(game, kind): bout_id for game, kind, bout_id in rows[::-1]}.values():
        game = rules_of(bout := played_sample.read(bouts.load_any, bout_id))
        if game.outcome(bout.state) is None:
            play_out = partial(advance, game, chance=random.Random(1), unattended=True)
            played_sample.run(bouts.play, game, bout_id, play_out, "Play")
        played_sample.run(narration.write_for_bout, bout_id, Narration(0, "zzBefore", "zzAfter"))
        bout = played_sample.read(bouts.load_any, bout_id)
        for build in (posts.recap_post, posts.log_post, partial(bout_sheet, played=True)):
            text = plain.render(build(bout, Audience.PLAYER))
            assert text.index("zzBefore") < text.index("zzAfter")


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("grappling", r".+ def\. .+ by 2 falls to [01] \(\d+ rounds\)"),
        ("boxing", r"Marty Quill def\. Wick Tarrant by split decision \(38–37, 39–36, 37–38\)"),
    ],
)
def test_the_other_games_have_a_story_and_a_result_line(played_sample, game, line):
    c = schema.bouts.c
    query = select(c.id).where(c.game == game, c.kind == "bout").order_by(c.id)
    first = played_sample.read(lambda db: db.scalar(query))
    rules = rules_of(bout := played_sample.read(bouts.load_any, first))
    if rules.outcome(bout.state) is None:
        step = advance(rules, bout.state, random.Random(1), unattended=True)
        bout = replace(bout, state=step.state, entries=step.entries)
    *story, result = plain.render(posts.recap_post(bout, Audience.PLAYER)).strip().split("\n\n")[1:]
    assert re.fullmatch(line, result)
    assert len(re.findall(r"[Rr]ound \d", " ".join(story))) >= 2


def test_only_a_new_campaign_shows_players_their_own_called_dice(bench):
    assert bench.read(settings.house_rules, GAME).called_dice is CalledDice.SHOWN
    assert HouseRules().called_dice is CalledDice.HIDDEN
