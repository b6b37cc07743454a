from tests.desktop.driving import press, show, type_in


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
