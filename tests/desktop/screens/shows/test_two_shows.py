"""What happens in one match reaches the next, with nothing done but pressing keys and typing dice."""

from PySide6.QtWidgets import QApplication

from gm_companion.campaign.backup import check
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import undo
from gm_companion.rules.log import Rolled
from tests.builders import DIVE, SLAM, contents
from tests.campaign.books import DROPKICK, MINOR_INJURY, booked, promotion
from tests.desktop.driving import press, show, type_in


def play(window, *rolls):
    """Type these dice, then a 7 for every die up to the bell."""
    screen, given = window.bench.screen, iter(rolls)
    while need := screen.need:
        type_in(screen.bar.field, next(given, "7 " * need.dice.count))
    screen.focus_home()
    return screen.bout


def finalise(qtbot, window):
    press("Space")
    bell = QApplication.activeModalWidget()
    qtbot.waitUntil(bell.isActiveWindow)
    lines = [row.title for row in bell.ui.lines.rows]
    press("Ctrl+Return")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return lines


def dive_of(bout):
    return next(each for each in bout.entries if isinstance(each, Rolled) and each.label == "Aerial")


def test_an_injury_and_an_overuse_change_the_next_show_and_all_of_it_can_be_undone(qtbot, window, campaign):
    first = promotion(campaign)
    booked(campaign, first, DROPKICK, DROPKICK, SLAM)
    second = campaign.run(shows.add_next)
    for _ in range(2):
        booked(campaign, second, DIVE)
    start, last_step = contents(campaign), campaign.read(undo.labels)[0]

    page = show(window, "shows").shows
    press("Space")
    dropkicks = ("7 7 7",) * 4
    opener = play(window, *MINOR_INJURY[:2], *dropkicks, *MINOR_INJURY[2:])
    assert (dive_of(opener).count, opener.state.star_factor) == (3, 2)
    assert set(finalise(qtbot, window)) >= {
        "Tommy Vale: minor injury to the back",
        "Tommy Vale’s next match has a doubled Star Factor",
    }

    press("Ctrl+1", "Space")
    assert page.chosen.id == second
    beside = [[flag.text for flag in slot.flags] for slot in page.card.list.card.slots]
    assert beside == [["Minor injury (back) −1", "Star Factor ×2"], ["Minor injury (back) −1"]]
    press("Space")
    hurt = play(window)
    assert (dive_of(hurt).count, hurt.state.star_factor) == (2, 4)
    assert "injury" in dive_of(hurt).reasons
    assert "Tommy Vale’s overuse is spent" in finalise(qtbot, window)

    press("Space")
    spent = play(window)
    assert (dive_of(spent).count, spent.state.star_factor) == (2, 2)
    finalise(qtbot, window)
    assert campaign.read(check.problems) == []

    end, steps = contents(campaign), 0
    while campaign.read(undo.labels)[0] != last_step and steps < 50:
        press("Ctrl+Z")
        steps += 1
    assert contents(campaign) == start
    press(*["Ctrl+Y"] * steps)
    assert contents(campaign) == end


def test_starting_a_match_while_one_of_its_people_has_an_unfinalised_one_gives_a_warning(window, campaign):
    show_id = promotion(campaign)
    for title in ("The opener", "The rematch"):
        booked(campaign, show_id, title=title)
    show(window, "shows")
    press("Space")
    play(window)
    press("Ctrl+1", "Down", "Return")
    assert window.bench.screen.header.title.text() == "The rematch"
    warning = window.bench.screen.bar.message.text()
    assert "Not finalised" in warning
    assert "The opener" in warning


def test_a_matchs_own_screen_foresees_an_overuse_in_an_earlier_one(window, campaign):
    card, warning = promotion(campaign), "Tommy Vale: Star Factor ×2 ahead"
    first, second = booked(campaign, card, DROPKICK), booked(campaign, card, DIVE)
    assert warning not in show(window, "wrestling", first).chips.texts()
    assert warning in show(window, "wrestling", second).chips.texts()
    show(window, "shows")
    campaign.run(shows.reorder, card, second, 0)
    assert warning not in show(window, "wrestling", second).chips.texts()
