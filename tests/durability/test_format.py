"""A campaign that was saved in a released format opens whole, and the format cannot change unnoticed."""

import difflib
import zipfile
from enum import StrEnum

import msgspec
import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import people, teams
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage import schema, settings, undo
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.storage.upgrades import ladder
from gm_companion.campaign.story import journal
from gm_companion.registry import scenes_of
from gm_companion.rules.booking import Side
from gm_companion.rules.game import Status
from gm_companion.rules.log import Drawn, Entry, Note, Rolled
from tests.builders import contents
from tests.careers import play_out
from tests.durability.make_format import FOLDER, defaults, freeze, is_frozen
from tests.durability.shapes import GAMES, shapes_of, tables_of

WRESTLING, GRAPPLING, BOXING = GAMES


@pytest.fixture
def old(tmp_path):
    with zipfile.ZipFile(FOLDER / "1.zip") as archive:
        archive.extractall(tmp_path)
    with Campaign(tmp_path / "campaign.gmc") as campaign:
        yield campaign


def test_todays_format_can_be_frozen_and_once_it_is_never_changes(tmp_path):
    freeze(tmp_path)
    today = (tmp_path / f"{schema.FORMAT}.txt").read_text(encoding="utf-8").splitlines()
    described = set(today)
    for game in (*GAMES, scenes_of(WRESTLING.name)):
        for stored in game.person_type, game.plan_type, game.state_type, Entry:
            assert set(shapes_of({"JSON": stored})) <= described
    if is_frozen():
        released = (FOLDER / f"{schema.FORMAT}.txt").read_text(encoding="utf-8").splitlines()
        changes = list(difflib.unified_diff(released, today, lineterm="", n=0))
        assert not changes, "\n".join(("Raise schema.FORMAT and add a step to the ladder.", *changes))


def test_the_stored_campaign_of_format_2_is_sound_and_undoes_and_redoes_whole(tmp_path):
    with zipfile.ZipFile(FOLDER / "2.zip") as archive:
        archive.extractall(tmp_path)
    path = tmp_path / "campaign.gmc"
    assert (FOLDER / "2.txt").read_text(encoding="utf-8").startswith("\n".join(tables_of(path)) + "\n<")
    with Campaign(path) as campaign:
        assert check.check(path).problems == ()
        saved, steps = contents(campaign), 0
        assert saved["storylines"]
        while campaign.undo():
            steps += 1
        assert steps > 50
        assert contents(campaign) != saved
        for _ in range(steps):
            campaign.redo()
        assert contents(campaign) == saved


def test_an_upgraded_file_has_the_tables_of_a_new_one(old, tmp_path):
    advice = "Run `python -m tests.durability.make_format`."
    with Campaign.create(tmp_path / "new.gmc") as new:
        assert tables_of(old.path) == tables_of(new.path), advice
    assert ladder.STEPS[-1].defaults == defaults(), advice


def described(*fields, name="Thing", **options):
    return shapes_of({"place": list[msgspec.defstruct(name, fields, **options)]})


def test_any_change_of_shape_shows_in_the_description_and_a_change_of_name_does_not():
    colours, more_colours = StrEnum("Colour", ["red"]), StrEnum("Colour", ["red", "blue"])
    variants = [
        described(("size", int, 1)),
        described(("size", int, 2)),
        described(("size", int)),
        described(("width", int, 1)),
        described(("size", float, 1)),
        described(("size", int | None, 1)),
        described(("size", tuple[int, ...])),
        described(("size", int, 1), ("more", str, "")),
        described(("size", int, 1), tag="thing"),
        described(("size", int, 1), array_like=True),
        described(("size", colours)),
        described(("size", more_colours)),
    ]
    assert len(set(map(tuple, variants))) == len(variants)
    assert described(("size", int, 1), name="Other", namespace={"__doc__": "Reworded."}) == variants[0]


def test_the_stored_campaign_is_of_format_1_and_is_sound_once_upgraded(old):
    described = (FOLDER / "1.txt").read_text(encoding="utf-8")
    assert described.startswith("\n".join(tables_of(old.kept_before_upgrade)) + "\n<")
    assert check.check(old.path).problems == ()


def test_its_wrestling_is_whole(old):
    tommy, pena = (old.read(people.get, WRESTLING, who) for who in (1, 2))
    assert (tommy.name, tommy.skills["Aerial"] - pena.skills["Aerial"]) == ("Tommy Vale", 3)
    rules = old.read(settings.house_rules, WRESTLING)
    assert [(move.name, rules.skill_name(move.skill)) for move in tommy.moves] == [
        ("Dropkick", "Flying"),
        ("Shooting Star", "Flying"),
    ]
    assert [(str(injury), injury.shows_left) for injury in pena.injuries] == [("major injury (knee)", 3)]
    assert old.read(people.portrait, 1) == b"A picture"
    assert old.read(teams.listing) == [teams.Team(1, "Odd Couple", (1, 2), ("Tommy Vale", "La Peña"))]
    assert [(reign.won.date, reign.won.holder) for reign in old.read(titles.lineage, 1)] == [
        ("1986-01-04", Side("La Peña", (2,))),
        ("1987-03-29", Side("Tommy Vale", (1,))),
    ]
    assert old.read(shows.listing) == [
        shows.Show("Spring Brawl", "1987-03-29", "Saltby", "Corn Hall", 400, 2, 1, True)
    ]
    assert old.read(shows.card, 1) == [1, 2, 3, 7, 8]
    match = old.read(bouts.load, WRESTLING, 1)
    outcome, rolls = (
        WRESTLING.outcome(match.state),
        [each for each in match.entries if isinstance(each, Rolled)],
    )
    assert (outcome.text, outcome.stars, match.state.total) == ("Tommy Vale wins by pinfall", 4, 8)
    assert (len(rolls), rolls[0].faces, match.entries[-1]) == (8, (3, 10, 2), Note(3, "Book the rematch"))
    assert [note.text for note in old.read(journal.notes)] == ["力道山 is coming to Saltby."]


def test_its_grappling_is_whole(old):
    day = old.read(booth.load, 2)
    assert (day.booth.title, day.champion.strength, day.rules.recovery) == ("Ox’s booth, day 1", 17, "fall")
    assert [(each.challenger, each.status, each.result) for each in day.queue] == [
        ("Eel", Status.FINAL, "Ox wins by 2 falls to 0"),
        ("Pip", Status.LIVE, ""),
        ("Eel", Status.BOOKED, ""),
    ]
    assert (day.queue[0].takings_sp, old.read(people.get, GRAPPLING, 4).winnings_sp) == (220, -100)


def test_its_boxing_is_whole(old):
    kid, fight = old.read(people.get, BOXING, 6), old.read(bouts.load, BOXING, 7)
    assert (kid.name, kid.cash, kid.connections[0].tie) == ("Kid Marlow", 5, "his trainer")
    assert BOXING.outcome(fight.state).text == "Kid Marlow won by unanimous decision (19–18, 19–18, 19–18)"
    assert next(each.cards for each in fight.entries if isinstance(each, Drawn)) == (
        "6♣",
        "8♣",
        "K♦",
        "2♠",
        "3♥",
    )
    assert old.read(settings.house_rules, BOXING).jab.damage == 1


def test_its_history_undoes_to_nothing_and_redoes(old):
    assert old.read(undo.labels) == ("Add a journal note", "Roll")
    saved, steps = contents(old), 0
    while old.undo():
        steps += 1
    left = {table for table, rows in contents(old).items() if rows}
    assert (steps, left - {"settings"}) == (34, set())
    for _ in range(steps):
        old.redo()
    assert contents(old) == saved


def test_it_plays_on(old):
    for game, bout in ((WRESTLING, 2), (WRESTLING, 3), (GRAPPLING, 5), (GRAPPLING, 6), (BOXING, 8)):
        play_out(old, bout, game)
        old.run(finalising.finalise, bout)
    old.run(finalising.reopen, 1)
    assert old.read(titles.champion, 1).name == "La Peña"
    assert old.read(check.problems) == []
