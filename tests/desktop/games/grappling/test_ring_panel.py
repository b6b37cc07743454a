from PySide6.QtWidgets import QLabel

from gm_companion.campaign.people import own_dice, roster
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.values import replace
from tests.desktop.driving import press, show, type_in
from tests.grapplers import SURA, TANZOR


def test_the_ring_is_advised_against_a_better_wrestler(screen, qtbot):
    ring = screen.ring
    qtbot.waitUntil(lambda: "use the ring" in ring.advice.text(), timeout=20_000)
    assert ring.plain.estimate.chance("champion") < 0.5 < ring.rigged.estimate.chance("champion")
    assert "±" in ring.plain.accessibleName()


def test_before_the_bout_the_ring_can_be_put_away_again(screen):
    press("M")
    assert screen.corners[0].ui.stats.accessibleName().startswith("STR 21: base 17, ring +4")
    press("M")
    assert screen.bout.state.ring_from is None


def test_during_a_round_the_ring_waits_for_the_next(screen):
    type_in(screen.bar.field, "20")
    press("Esc", "M")
    assert screen.ring.advice.text() == "The ring will work from the next round."
    press("Space")
    assert screen.ring.advice.text() == "The ring is working, for 360 more rounds."
    assert screen.ring.ring_button.isHidden()


def test_sampling_stops_off_screen_and_starts_again(screen, window):
    runner = window.bench.runner
    show(window, "roster")
    assert not runner.is_busy(screen.ring)
    show(window, "grappling")
    assert runner.is_busy(screen.ring)


def test_running_on_stops_once_to_offer_the_ring(screen, qtbot):
    press("R")
    qtbot.waitUntil(lambda: "M uses the ring" in screen.bar.message.text(), timeout=20_000)
    assert screen.bout.entries == ()
    press("R")
    assert screen.bout.state.ending


def test_a_watched_run_is_one_step_and_is_dropped_if_the_bout_changes(screen, window, campaign, qtbot):
    campaign.run(roster.save, GAME, replace(TANZOR, strength=40))
    screen.run_on()
    screen.roll_once()
    assert not window.bench.runner.is_busy(screen.watch)
    press("R")
    qtbot.waitUntil(lambda: screen.bout.state.ending is not None, timeout=20_000)
    press("Ctrl+Z")
    assert len(screen.bout.state.now.rolls) == 1


def test_the_gm_is_warned_when_the_ring_changes_a_players_own_roll(screen, window, campaign):
    campaign.run(own_dice.mark, GAME, SURA.id, rolls_his_own=True)
    show(window, "grappling", screen.booth.day.queue[1].id)
    press("M", "K", "Space", "9", "Return")
    assert screen.bar.message.text().startswith("⚠ The ring changed Sura’s own roll: 9 on")
    press("F9")
    assert not [each for each in window.findChildren(QLabel) if each.isVisible() and " ring" in each.text()]
