"""An id looks like a name, so these tests rename everything and look for the old names."""

import random
import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import catalogue
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.desktop.dialogs.bell.dialog import BellDialog
from gm_companion.desktop.games.wrestling.catalogue.library import LibraryPage
from gm_companion.desktop.games.wrestling.catalogue.skills import SkillsPage
from gm_companion.desktop.games.wrestling.timeline.spot_editor import SpotEditor
from gm_companion.desktop.widgets.painted_list import PaintedList
from gm_companion.desktop.widgets.table import Table
from gm_companion.documents.model import Audience
from gm_companion.exchange.bout_writing import bout_text
from gm_companion.exchange.rosters.export import roster_csv, roster_json
from gm_companion.rules.ledger import Change
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Forgetting, HouseRules
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.rules.wrestling.plan import Author, Calling, Finish, Spot
from gm_companion.rules.wrestling.wrestler import Alignment, Move, MoveKind, Trait
from tests.builders import BRICK, TOMMY, plan_of
from tests.desktop.driving import show
from tests.desktop.screens.roster.career.test_page import career
from tests.documents.leaks import output_for

OWN_NAMES = "Oldskill", "Oldmove", "Oldfinisher"
OTHER_WORDS = {"Aerial", *(each.skill for each in Alignment)}
"""These skills' first names are also the words for a kind of contact and for an alignment."""
OLD_NAMES = re.compile(rf"\b({'|'.join({*HouseRules().offered_skills, *OWN_NAMES} - OTHER_WORDS)})\b")


@pytest.fixture
def match(campaign):
    """A match that was booked before everything was renamed, and has not started."""
    campaign.run(settings.set_house_rules, GAME, HouseRules(forgetting=Forgetting.PSYCHOLOGY))
    added = campaign.run(catalogue.add_skill, "Oldskill")
    moves = (
        Move("Oldmove", MoveKind.SIGNATURE, False, added),
        Move("Oldfinisher", MoveKind.FINISHER, skill="Power"),
    )
    traits = (Trait("Daredevil", 1, ("Striking", added)),)
    tommy = replace(TOMMY, player=True, skills=TOMMY.skills | {added: 900}, moves=moves, traits=traits)
    campaign.run(roster.add_all, GAME, [tommy, BRICK])
    spots = (
        Spot(1, added, move="Oldmove", author=Author.PLAYER),
        *[Spot(2, "Striking", receiver=1, receiver_skill="Athleticism")] * 12,
        Spot(1, "Power", "Oldfinisher: Tommy pins Brick", 2, move="Oldfinisher"),
    )
    bout = campaign.run(bouts.book, GAME, plan_of(*spots, calling=Calling.CALLED, minutes=15))
    plan = with_finish(campaign.read(bouts.state_of, GAME, bout).booking, Finish(1, move="Oldfinisher"))
    campaign.run(bouts.replan, GAME, bout, plan, "Change the finish")
    for number, skill in enumerate(campaign.read(settings.house_rules, GAME).skills):
        campaign.run(catalogue.rename_skill, skill.id, f"Knack {number}")
    renamed = tuple(replace(move, name=f"Trick {number}") for number, move in enumerate(moves))
    campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, 1), moves=renamed))
    for move in campaign.read(move_library):
        if OLD_NAMES.search(move.name):
            campaign.run(catalogue.delete_move, move.name)
    return bout


def play(campaign, bout):
    """Play to the bell, and return the reason for each pause."""
    dice, pauses = random.Random(1), []
    while GAME.need(campaign.read(bouts.state_of, GAME, bout)):
        unattended = len(pauses) > 2
        step = campaign.run(
            bouts.play,
            GAME,
            bout,
            lambda state, rest=unattended: advance(GAME, state, dice, unattended=rest),
            "Run",
        )
        pauses.append(step.state.pause)
    campaign.run(consequences.add, bout, Change(1, "Oldskill", 10), Change(2, "Striking", 10))
    return pauses


def words_in(root):
    """Yield all that a widget and its children say, whether or not they are in sight."""
    for widget in root.findChildren(QWidget):
        yield from (widget.toolTip(), widget.accessibleName())
        if isinstance(widget, QLabel | QLineEdit | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, PaintedList | Table):
            yield from map(widget.row_words, range(len(widget.rows)))


def old_names_in(texts):
    lines = [line for text in texts for line in text.splitlines()]
    assert any("Knack" in line for line in lines)
    return sorted({line[:200] for line in lines if OLD_NAMES.search(line)})


def test_no_screen_shows_an_old_name(window, campaign, match):
    booking = campaign.read(bouts.state_of, GAME, match).booking
    said = [
        *words_in(show(window, "wrestling", match)),
        *words_in(SpotEditor(booking, booking.plan.spots[0], None)),
    ]
    pauses = play(campaign, match)
    assert any("check failed" in pause for pause in pauses)
    said += [*pauses, *words_in(show(window, "wrestling", match)), *words_in(BellDialog(window.bench, match))]
    campaign.run(finalising.finalise, match)
    said += words_in(show(window, "roster", 1))
    said += words_in(career(window, 1))
    for page in SkillsPage(window.bench), LibraryPage(window.bench):
        page.refresh()
        said += words_in(page)
    assert old_names_in(said) == []
    assert any("ended the match with Trick 1" in text for text in said)


@pytest.mark.parametrize("audience", Audience)
def test_no_sheet_or_post_shows_an_old_name(campaign, match, audience):
    booked = campaign.read(bouts.load, GAME, match)
    play(campaign, match)
    played = campaign.read(bouts.load, GAME, match)
    assert old_names_in(output_for(bout, audience) for bout in (booked, played)) == []


def test_exports_have_todays_names_except_that_a_standard_skill_keeps_its_standard_one(campaign, match):
    play(campaign, match)
    everyone, rules = campaign.read(people.everyone, GAME), campaign.read(settings.house_rules, GAME)
    exports = [export("wrestling", everyone, rules) for export in (roster_csv, roster_json)]
    for text in (*exports, bout_text(campaign.read(bouts.load, GAME, match))):
        assert [name for name in (*OWN_NAMES, "Knack 0") if name in text] == []
        assert all(name in text for name in ("Knack 15", "Trick 0", "Trick 1", "Aerial"))
