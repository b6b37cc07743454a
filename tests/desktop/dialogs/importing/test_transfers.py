import json
import random
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.file import Campaign
from gm_companion.exchange.bout_reading import play, read_bout
from gm_companion.exchange.bout_writing import write_bout
from gm_companion.locations import resource
from gm_companion.registry import format_named
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.play import advance
from gm_companion.rules.steps import Step
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.plan import Finish, Spot
from gm_companion.rules.wrestling.rulings import AdjustTotal
from gm_companion.rules.wrestling.wrestler import Move, Wrestler
from tests.builders import BRICK, TOMMY, contents, match_of
from tests.careers import hire, wrestle
from tests.desktop.driving import click, command, notice

EXAMPLES = Path(__file__).parents[3] / "examples"
SCRIPTED = EXAMPLES / "wrestling" / "opener-scripted.toml"


def choose_file(window, path):
    (dialog,) = (each for each in window.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    QApplication.processEvents()


def report(bout):
    return format_named(bout.game).play_report(bout)


@pytest.mark.parametrize(
    "path",
    [SCRIPTED, EXAMPLES / "grappling/tanzor-ring.toml", EXAMPLES / "boxing/split-decision.toml"],
    ids=lambda path: path.stem,
)
def test_a_played_bout_comes_in_as_one_step_and_goes_out_the_same(window, campaign, drop, tmp_path, path):
    campaign.run(roster.add_all, GAME, [Wrestler("Someone Else"), BRICK])
    before, expected = contents(campaign), report(play(read_bout(path)))
    drop(path)
    bout = window.bench.current_bout()
    assert (bout.status, report(bout), campaign.read(check.problems)) == (Status.OVER, expected, [])
    command(window, "Export Bout File")
    choose_file(window, tmp_path / "out")
    assert report(play(read_bout(tmp_path / "out.toml"))) == expected
    campaign.undo()
    assert contents(campaign) == before


def test_a_plan_is_booked_with_the_campaigns_people_and_skill_names(window, campaign):
    usual = HouseRules()
    campaign.run(
        settings.set_house_rules,
        GAME,
        replace(usual, skills=(replace(usual.skills[0], name="Flying"), *usual.skills[1:])),
    )
    juno = campaign.run(roster.add, GAME, Wrestler("Juno Sparrow"))
    command(window, "Import Bout File")
    choose_file(window, resource("bouts", "opener.toml"))
    bout = window.bench.current_bout()
    last = bout.state.plan.spots[-1]
    assert (bout.status, last.performer, bout.state.rules.skill_name(last.skill)) == (
        Status.BOOKED,
        juno,
        "Flying",
    )
    assert campaign.read(people.get, GAME, juno).skills == {}
    assert (
        notice(window) == "Imported opener.toml, adding 1 wrestler to the roster. "
        "It uses the roster’s Juno Sparrow, where the file differs."
    )


def test_an_overruled_match_says_why_and_offers_the_plan(window, campaign, drop, tmp_path):
    drop(SCRIPTED)
    campaign.run(bouts.answer, GAME, window.bench.bout_id, AdjustTotal(3, "hot crowd"), "Adjust")
    command(window, "Export Bout File")
    box = window.findChild(QMessageBox)
    assert "+3 to the total: hot crowd" in box.text()
    click(box, "Export the Plan")
    choose_file(window, tmp_path / "plan.json")
    written = json.loads((tmp_path / "plan.json").read_bytes())
    assert ("rolls" in written, len(written["spots"])) == (False, 8)


def test_a_bad_bout_file_changes_nothing(window, campaign, drop, tmp_path):
    (tmp_path / "bad.json").write_text('{"game": "wrestling", "caling": "script"}')
    before = contents(campaign)
    drop(tmp_path / "bad.json")
    assert "Did you mean “calling”?" in notice(window)
    assert contents(campaign) == before


def test_a_dropped_campaign_is_opened(window, drop, tmp_path):
    Campaign.create(tmp_path / "Other.gmc").close()
    drop(tmp_path / "Other.gmc")
    assert window.bench.campaign.path.name == "Other.gmc"


def test_the_roster_is_exported_for_excel(window, campaign, tmp_path):
    command(window, "Export Roster")
    assert "nobody on the roster" in notice(window)
    campaign.run(roster.add_all, GAME, [TOMMY, BRICK])
    command(window, "Export Roster")
    choose_file(window, tmp_path / "cast.csv")
    assert (tmp_path / "cast.csv").read_bytes().startswith(b"\xef\xbb\xbfName,Alignment,Aerial,")
    assert notice(window) == "Exported 2 wrestlers to cast.csv."


def test_results_and_titles_are_exported(window, campaign, tmp_path):
    command(window, "Export Results or Titles")
    assert "nothing to export yet" in notice(window)
    hire(campaign)
    wrestle(campaign, 1, 2)
    campaign.run(titles.add, GAME, "The Belt")
    command(window, "Export Results or Titles")
    choose_file(window, tmp_path / "results.csv")
    assert (tmp_path / "results.csv").read_bytes().startswith(b"\xef\xbb\xbfDate,Show,Side 1,Side 2,Winners,")
    assert notice(window) == "Exported 1 result to results.csv."
    command(window, "Export Results or Titles")
    QApplication.activeModalWidget().selectNameFilter("Wrestling titles, as JSON (*.json)")
    choose_file(window, tmp_path / "titles.json")
    assert json.loads((tmp_path / "titles.json").read_bytes())[0]["name"] == "The Belt"


@pytest.mark.parametrize("played", [False, True])
def test_a_files_move_is_the_rosters_move_of_that_name(window, campaign, tmp_path, played):
    swapped = Move("Comet Splash", id="Dropkick"), Move("Dropkick", id="New move")
    campaign.run(roster.add, GAME, replace(TOMMY, moves=swapped))
    match = match_of(Spot(1, "Aerial", move="Dropkick"), finish=Finish(1, move="Dropkick"))
    step = advance(GAME, match, random.Random(1), unattended=True) if played else Step(match)
    write_bout(
        Bout("wrestling", step.state, Status.OVER if played else Status.BOOKED, step.entries),
        tmp_path / "bout.toml",
    )
    command(window, "Import Bout File")
    choose_file(window, tmp_path / "bout.toml")
    match = window.bench.current_bout().state
    (spot,) = match.plan.spots
    assert (match.is_over, spot.move, match.plan.finish.move_id) == (played, "New move", "New move")
    assert spot.move_name(match.booking) == "Dropkick"
