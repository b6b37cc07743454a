import pytest

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import roster, teams
from gm_companion.campaign.shows import shows
from gm_companion.campaign.story import beats, clock, storylines, telling
from gm_companion.campaign.story.beats import Beat
from gm_companion.registry import game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant, Role
from tests.builders import plan_of
from tests.careers import wrestle
from tests.stories import cut_a_promo, feud, names

MATCH = "Tommy Vale v Brick Mulligan"


def add_show(campaign, day):
    return campaign.run(shows.add, shows.Show(f"Night {day}", f"2001-04-{day:02}"))


def offered(campaign, line):
    return [each.id for each in campaign.read(telling.offered, campaign.read(storylines.get, line))]


def test_bouts_and_scenes_between_its_people_are_offered_until_the_gm_decides(campaign):
    line, show = feud(campaign), add_show(campaign, 7)
    first, _, second = wrestle(campaign, 1, 2), wrestle(campaign, 1, 3), wrestle(campaign, 2, 1)
    cut_a_promo(campaign, cast=(1,))
    cut_a_promo(campaign, cast=(1, 3), show=show)
    solo = cut_a_promo(campaign, cast=(1,), show=show)
    assert offered(campaign, line) == [solo, second, first]
    campaign.run(storylines.set_bout, line, first, True)
    campaign.run(storylines.set_bout, line, second, False)
    assert offered(campaign, line) == [solo]
    assert [each.id for each in campaign.read(telling.told, line).past] == [first]
    campaign.run(storylines.set_ended, line, True)
    assert offered(campaign, line) == []


def test_a_match_in_which_one_runs_in_on_another_is_offered(campaign):
    line, entrants = feud(campaign), (Entrant(1), Entrant(3), Entrant(2, role=Role.OUTSIDER))
    match = campaign.run(bouts.book, GAME, plan_of(entrants=entrants))
    assert offered(campaign, line) == [match]


def test_the_story_runs_in_order_with_the_changes_of_team_made_while_it_ran(campaign):
    line = feud(campaign)
    team = campaign.run(teams.add, "The Wreckers", [2, 3], "2000-01-01")
    campaign.run(beats.save, Beat(line, "The rematch", add_show(campaign, 21)))
    campaign.run(beats.save, Beat(line, "They make up"))
    campaign.run(beats.save, Beat(line, "A contract", add_show(campaign, 14)))
    campaign.run(
        storylines.set_bout, line, wrestle(campaign, 1, 2, show=add_show(campaign, 7), total=7), True
    )
    campaign.run(teams.set_members, team, [4])
    campaign.run(beats.save, Beat(line, "A spilt drink", date="2001-03-20"))
    campaign.run(storylines.set_ended, line, True)
    campaign.run(teams.set_members, team, [1], "2001-05-01")
    told = campaign.read(telling.told, line)
    assert names(told.past) == ["A spilt drink", MATCH, "Brick Mulligan left The Wreckers"]
    assert [each.rating for each in told.past] == [None, 3.5, None]
    assert names(told.ahead) == ["A contract", "The rematch", "They make up"]


def test_a_beat_follows_its_bout_and_is_a_plan_again_without_it(campaign):
    line, show = feud(campaign), add_show(campaign, 7)
    beat = campaign.read(beats.get, campaign.run(beats.save, Beat(line, "Brick cheats", show)))
    match = wrestle(campaign, 1, 2, show=show)
    campaign.run(beats.save, replace(beat, bout=match))
    assert names(campaign.read(telling.told, line).past) == [MATCH, "Brick cheats"]
    campaign.run(finalising.reopen, match)
    assert names(campaign.read(telling.told, line).ahead) == [MATCH, "Brick cheats"]
    assert campaign.read(beats.due, show) == []
    for take_away in ((storylines.set_bout, line, match, False), (bouts.delete, match)):
        campaign.run(*take_away)
        assert [each.text for each in campaign.read(beats.due, show)] == ["Brick cheats"]
        campaign.undo()


def test_a_beat_is_due_from_its_show_until_it_has_happened(campaign):
    line = feud(campaign)
    first, second, third = (add_show(campaign, day) for day in (7, 14, 21))
    beat = campaign.run(beats.save, Beat(line, "A contract", second))
    due = [[each.is_overdue for each in campaign.read(beats.due, show)] for show in (first, second, third)]
    assert due == [[], [False], [True]]
    campaign.run(storylines.set_ended, line, True)
    assert campaign.read(beats.due, third) == []
    campaign.undo()
    campaign.run(clock.set_today, "2001-04-20")
    campaign.run(beats.mark_as_happened, beat)
    assert (campaign.read(beats.due, third), campaign.read(beats.get, beat).date) == ([], "2001-04-14")


def test_bad_input_is_refused(campaign):
    line, boxing = feud(campaign), game_named("boxing")
    fight = campaign.run(bouts.book, boxing, boxing.plan_type())
    boxer = campaign.run(roster.add, boxing, boxing.person_type("Sal"))
    for words, *operation in [
        ("already a storyline", storylines.add, GAME, "bad  blood"),
        ("needs a name", storylines.save, line, " ", "", ""),
        ("wrestler is no longer", storylines.set_people, line, [boxer]),
        ("is a wrestling storyline", storylines.set_bout, line, fight, True),
        ("Say what happens", beats.save, Beat(line, " ")),
        ("not a date", beats.save, Beat(line, "A slap", date="Friday")),
        ("show is no longer", beats.save, Beat(line, "A slap", 9)),
    ]:
        with pytest.raises(Refusal, match=words):
            campaign.run(*operation)
