import pytest
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication, QMenu

from gm_companion.campaign.people import people, teams
from gm_companion.campaign.storage.file import Campaign
from gm_companion.rules.game import Status
from gm_companion.rules.log import Rolled
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Calling, Finish
from tests.builders import DIVE, SLAM, TAUNT, book
from tests.desktop.driving import click, notice, pick, press, show, type_in


@pytest.fixture
def screen(campaign, window):
    return show(window, "wrestling", book(campaign, SLAM, DIVE, TAUNT, minutes=4, notes=("Gloat",)))


def headlines(screen):
    return [spot and spot.headline(screen.match.booking) for spot in screen.match.plan.timeline]


def type_dice(screen, *rolls):
    for faces in rolls:
        type_in(screen.bar.field, faces)
    screen.focus_home()


def test_a_first_match_by_keyboard_from_an_empty_campaign(campaign, window, launch):
    screen = show(window, "wrestling")
    assert screen.empty.isVisible()
    press("Ctrl+B")
    for name in ("<Big> Daddy", "Rock & Roll"):
        type_in(QApplication.focusWidget(), name)
    assert screen.header.title.text() == "<Big> Daddy v Rock & Roll"
    assert campaign.read(people.get, GAME, 2).level("Aerial").name == "Average"
    press("Esc", "M")
    type_in(screen.moves.search, "vertical sup")
    press("Esc", "F")
    assert headlines(screen)[0] == "Vertical suplex"
    assert all(headlines(screen))
    press("Space", "Space", "Space")
    half_way, log = screen.match, screen.log.lines()
    assert len(half_way.played) == 2

    window.close()
    reopened = launch()
    reopened.bench.adopt(Campaign(campaign.path))
    screen = reopened.bench.screen
    assert (screen.match, screen.log.lines()) == (half_way, log)
    press("Ctrl+Z", "Ctrl+Y")
    assert (screen.match, screen.log.lines()) == (half_way, log)
    press(*["R"] * 6)
    assert screen.bout.status is Status.OVER


@pytest.mark.parametrize(
    ("keys", "after"),
    [
        (("Alt+Down", "Alt+Down"), ["Dive", "Taunt", "Slam", None]),
        (("Down", "Ctrl+D"), ["Slam", "Dive", "Dive", "Taunt"]),
        (("Del",), [None, "Dive", "Taunt", None]),
        (("Del", "Del"), ["Dive", "Taunt", None]),
        (("I",), [None, "Slam", "Dive", "Taunt", None]),
        (("Down", "P", "Up", "Alt+Down"), ["Taunt", "Dive", "Slam", None]),
        (("Alt+Down", "Ctrl+Z"), ["Slam", "Dive", "Taunt", None]),
    ],
)
def test_timeline_keys(screen, keys, after):
    QAbstractItemModelTester(screen.timeline.view.model(), screen)
    press(*keys)
    assert headlines(screen) == after


def test_a_card_is_edited_in_place_and_letters_do_not_fire_while_typing(screen):
    press("S", "Return")
    ui = screen.timeline.editor.ui
    press("End", "Space", "R", "S", "P")
    pick(ui.beats, "Gloat")
    press("Return")
    spot = screen.match.plan.spots[0]
    assert (spot.text.lower(), spot.performer, spot.beats, spot.pinned) == ("slam rsp", 1, ("Gloat",), False)
    assert (screen.timeline.editor, screen.bout.status) == (None, Status.BOOKED)


def test_escape_abandons_the_text_being_typed(screen):
    press("Return", "X", "Esc")
    assert (headlines(screen)[0], screen.timeline.editor) == ("Slam", None)


def test_text_being_typed_is_kept_on_quitting(screen, window, campaign, launch):
    press("Return")
    type_in(screen.timeline.editor.ui.text, "Half a thought", then=None)
    window.close()
    reopened = launch()
    reopened.bench.adopt(Campaign(campaign.path))
    assert headlines(reopened.bench.screen)[0] == "Half a thought"


def test_space_on_an_empty_minute_asks_for_a_spot_in_place(screen):
    press(*["Space"] * 5)
    type_in(screen.timeline.editor.ui.text, "Tommy hits the Comet Splash")
    spot = screen.match.plan.spots[3]
    assert (spot.performer, spot.skill, spot.move) == (1, "Aerial", "Comet Splash")
    press("Space")
    assert screen.match.is_over


def test_an_empty_last_minute_can_be_left_by_ringing_the_bell(screen):
    press(*["Space"] * 4, "2")
    assert (screen.bout.status, len(screen.match.played)) == (Status.OVER, 3)


def test_played_spots_are_fixed(screen, window):
    press("Space", "Space", "Alt+Up")
    assert "fixed" in notice(window)
    assert headlines(screen) == ["Slam", "Dive", "Taunt", None]


def test_typed_dice_are_marked_and_a_missing_bonus_die_is_asked_for(screen):
    type_dice(screen, "7 2", "7 2", "0 1 7")
    assert "bonus die" in screen.bar.field.placeholderText()
    type_dice(screen, "8")
    assert (
        screen.log.lines()[-1]
        == "Brick Mulligan · Power 7+: 10 1 7 8 → 3 − botch = 2 (typed · Average 2 · scripted +1)"
    )


def test_bad_dice_are_explained_and_stay_in_the_field(screen, window):
    type_dice(screen, "7 2 3")
    assert (notice(window), screen.bar.field.text()) == ("This roll takes 2 dice, not 3 faces.", "7 2 3")


def test_the_crowd_panel_follows_the_match(screen):
    type_dice(screen, "2 2", "7 2")
    assert screen.crowd.chips.texts() == [
        "On script +1",
        "Tommy: booed, a level down",
        "Brick: booed, as booked",
    ]
    type_dice(screen, "2 2 7", "8 8 2")
    crowd = screen.crowd
    assert (crowd.total.text(), crowd.stars.stars, crowd.to_go.text()) == (
        "3 successes",
        1,
        "1 more for the next star",
    )
    assert "Tommy: won them round" in crowd.chips.texts()


def test_the_gms_rulings_are_asked_in_place_and_logged(screen):
    type_dice(screen, "7 2", "7 2", "1 2 2", "7 2 2", "2 2 2", "1 1 1")
    pick(screen.gm_button, "Edit Tommy Vale’s major injury")
    type_in(screen.bar.question.fields[2], "neck")
    assert screen.log.lines()[-1] == "GM: Tommy Vale has a major injury to the neck."
    pick(screen.gm_button, "Override a roll", "Brick Mulligan’s Power")
    screen.bar.question.fields[1].setChecked(False)
    type_in(screen.bar.question.fields[0], "2")
    assert (screen.match.total, screen.match.injuries) == (3, ())
    press("D", "Return")
    assert screen.timeline.view.rows[1].pools[0].reasons.endswith("GM +1")
    pick(screen.gm_button, "Stop the match")
    press("Return")
    assert screen.bout.status is Status.OVER


def test_a_roll_is_rerolled_from_the_log(screen):
    type_dice(screen, "7 2", "2 2")
    roll = next(
        row for row, entry in enumerate(screen.log.rows) if isinstance(entry, Rolled) and entry.person == 2
    )
    screen.log.setFocus()
    screen.log.select(roll)
    press("Return")
    pick(screen.log.findChild(QMenu), "Reroll")
    assert (roll in screen.log.struck, screen.need.who) == (True, "Brick Mulligan")


def test_a_note_and_a_free_roll_do_not_start_the_match(screen):
    press("N")
    type_in(QApplication.focusWidget(), "<b>watch</b> Brick")
    press("Ctrl+R")
    type_in(QApplication.focusWidget(), "elite")
    assert screen.log.lines()[0] == "GM’s note: <b>watch</b> Brick"
    assert screen.log.lines()[1].startswith("Free roll · 3d10 6+")
    assert screen.bout.status is Status.BOOKED


def test_a_quick_substitute_comes_in_mid_match(screen):
    press("Space", "Space")
    pick(screen.gm_button, "Substitute", "Tommy Vale")
    type_in(QApplication.focusWidget(), "Run-in")
    assert (screen.need.who, screen.match.plan.spots[1].performer, screen.bar.question) == ("Run-in", 3, None)


def test_the_brief_is_set_above_the_timeline(screen):
    click(screen, "Brief")
    ui = screen.brief.ui
    for combo in (ui.calling, ui.winner):
        combo.setFocus()
        press("Down")
    type_in(ui.method.lineEdit(), "low blow")
    type_in(ui.minutes, "6")
    type_in(ui.star_factor, "7")
    type_in(screen.brief.notes.rows[0].text, "Gloat more", then="Tab")
    plan = screen.match.plan
    assert (plan.calling, plan.finish, len(plan.timeline)) == (Calling.CALLED, Finish(1, "low blow"), 6)
    assert "Note 1: Gloat more" in screen.chips.texts()
    assert screen.crowd.aside.text() == "Star Factor 7: set for this match"


def test_a_team_is_booked_as_a_side(campaign, screen):
    campaign.run(teams.add, "Odd Couple", [1, 2])
    click(screen, "New match")
    type_in(QApplication.focusWidget(), "odd c", then="Tab")
    assert [(side.name, side.members) for side in GAME.sides(screen.match.booking)] == [
        ("Odd Couple", (1, 2))
    ]


def test_a_pasted_plan_fills_the_empty_minutes(screen):
    QApplication.clipboard().setText("[X] Plan Underdog\n-[X] 4. Tommy dives to the floor (Aerial)")
    press("Ctrl+V")
    assert (screen.match.plan.spots[3].performer, screen.match.plan.spots[3].skill) == (1, "Aerial")


def test_cards_show_their_odds(screen, qtbot):
    qtbot.waitUntil(lambda: any(screen.timeline.view.forecasts), timeout=20_000)
    assert [bool(forecast and forecast.risk) for forecast in screen.timeline.view.forecasts] == [
        True,
        True,
        False,
        False,
    ]
