import pytest

from gm_companion import sample
from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.campaign.storage import settings, undo
from gm_companion.campaign.story import storylines, telling, week
from gm_companion.rules.game import Status
from gm_companion.rules.steps import DiceNeed
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Calling


@pytest.fixture(scope="module")
def sampled(tmp_path_factory):
    with sample.create(tmp_path_factory.mktemp("sample") / "Sample.gmc") as campaign:
        yield campaign


def test_there_are_a_dozen_wrestlers_with_one_player_and_one_unknown(sampled):
    everyone, rules = sampled.read(people.everyone, GAME), sampled.read(settings.house_rules, GAME)
    assert len(everyone) == 12
    assert [each.name for each in everyone if each.player] == ["Jory Finch"]
    assert [each.name for each in everyone if not each.is_known(rules)] == ["The Lamplighter"]
    assert sampled.read(undo.labels) == (None, None)


def test_last_week_is_played_and_its_consequences_stand_on_tonights_card(sampled):
    tonight, last_week = (sampled.read(cards.card, show.id) for show in sampled.read(shows.listing))
    assert [slot.stars for slot in last_week.slots if slot.game == GAME.name] == [3, 1, 2, 4, None]
    assert {slot.status for slot in last_week.slots} == {Status.FINAL}
    flags = {(slot.names[flag.person], flag.text) for slot in tonight.slots for flag in slot.flags}
    assert flags >= {
        ("Benny Rusk", "Minor injury (back) −1"),
        ("Lucian Gilt", "Star Factor ×2"),
        ("Odessa Crane", "Champion"),
    }
    (title,) = sampled.read(titles.listing, GAME)
    assert len(sampled.read(titles.lineage, title.id)[-1].defences) == 1


def test_tonight_has_every_calling_and_its_opener_is_ready_to_roll(sampled):
    slots = sampled.read(cards.card, sampled.read(shows.due)).slots
    matches = [sampled.read(bouts.state_of, GAME, slot.id) for slot in slots if slot.game == GAME.name]
    assert {match.plan.calling for match in matches} == set(Calling)
    assert isinstance(GAME.need(matches[0]), DiceNeed)
    assert len(list(filter(None, matches[0].plan.timeline))) == 8


def test_a_feud_is_in_progress_and_players_do_not_know_who_is_behind_it(sampled):
    (line,) = sampled.read(storylines.listing)
    assert [each.kind for each in sampled.read(telling.told, line.id).past] == [
        "beat",
        "beat",
        "bout",
        "scene",
    ]
    assert [each.show for each in sampled.read(telling.offered, line)] == ["Harbour Lights 12"]
    assert sampled.read(week.reminders)[0].heading == "Beat due"
    (known,) = sampled.read(telling.for_players)
    assert (len(known.notes), "Odessa" in repr(known)) == (1, False)
