import random

import pytest

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage import settings
from gm_companion.campaign.story import beats, storylines, week
from gm_companion.campaign.wrestling import counters
from gm_companion.documents import posts
from gm_companion.documents.formats import BY_EXTENSION
from gm_companion.documents.model import Audience
from gm_companion.rules.booking import Side
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import AFRESH, Status
from gm_companion.rules.ledger import Change, only
from gm_companion.rules.log import Rolled, standing
from gm_companion.rules.scenes.scene import Attempt, ScenePlan, SkillCheck
from gm_companion.rules.steps import Faces
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import Injured, Overuse, Turned
from gm_companion.rules.wrestling.counters import Counter, WeeklyStep
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Forgetting, HouseRules, Severity, XpFor, XpRates
from gm_companion.rules.wrestling.plan import Calling
from gm_companion.rules.wrestling.segments import SEGMENTS
from gm_companion.rules.wrestling.wrestler import Alignment, Move, MoveKind
from tests.builders import BRICK, DIVE, SLAM, TOMMY, contents, plan_of

ACTIONS = Counter("Action points", step=WeeklyStep.RESET, step_amount=2, training_cost=1, players_only=True)
MONEY = Counter("Money", step=WeeklyStep.ADD, step_amount=-30, below_zero=True)


@pytest.fixture(autouse=True)
def cast(campaign):
    """Tommy, a player's character, is 1, and Brick is 2. Both roll 2 dice at 7+."""
    campaign.run(roster.add_all, GAME, [replace(TOMMY, player=True), BRICK])


def wrestler(campaign, who=1):
    return campaign.read(people.get, GAME, who)


def edit(campaign, who, **fields):
    campaign.run(roster.save, GAME, replace(wrestler(campaign, who), **fields))


def scene(campaign, kind, cast, *checks, typed=()):
    plan = ScenePlan(type=kind, cast=cast, checks=checks)
    return campaign.run(week.play_scene, SEGMENTS, plan, random.Random(1), typed)


def train(campaign, *faces, who=1):
    return scene(campaign, "training", (who,), SkillCheck(Attempt(who, "Aerial")), typed=(faces,))


def wrestle(campaign, *spots, show=None, **brief):
    """Play a match to the bell, with every die an 8."""
    bout = campaign.run(bouts.book, GAME, plan_of(*spots, **brief), show)
    while need := GAME.need(campaign.read(bouts.state_of, GAME, bout)):
        campaign.run(bouts.answer, GAME, bout, Faces((8,) * need.dice.count), "Roll")
    return bout


def recap(campaign, bout, audience=Audience.PLAYER):
    return BY_EXTENSION[".txt"](posts.log_post(campaign.read(bouts.load_any, bout), audience))


@pytest.mark.parametrize(
    ("faces", "xp"), [((7, 8), 20), ((7, 1), 10), ((2, 3), 10), ((1, 3), 5), ((10, 9, 7), 25)]
)
def test_training_is_one_step_that_pays_by_the_net(campaign, faces, xp):
    before = contents(campaign)
    train(campaign, *faces)
    assert wrestler(campaign).skills["Aerial"] == 250 + xp
    campaign.undo()
    assert contents(campaign) == before


def test_a_typed_roll_that_is_owed_a_bonus_die_waits_for_it(campaign):
    session = train(campaign, 10, 3)
    assert campaign.read(bouts.header, session).status is Status.LIVE
    assert wrestler(campaign).skills["Aerial"] == 250


def test_scouting_reveals_an_opponent_only_if_its_check_succeeds(campaign):
    check = SkillCheck(Attempt(1, "Psychology"))
    scene(campaign, "scouting", (1, 2), check, typed=((2, 3),))
    assert not wrestler(campaign, 2).scouted
    report = scene(campaign, "scouting", (1, 2), check, typed=((2, 7),))
    assert (wrestler(campaign, 2).scouted, wrestler(campaign, 1).scouted) == (True, False)
    campaign.run(finalising.reopen, report)
    assert not wrestler(campaign, 2).scouted
    campaign.run(finalising.finalise, report)
    edit(campaign, 2, scouted=False)
    assert not wrestler(campaign, 2).scouted


def test_a_scene_stays_in_the_week_in_which_it_was_finalised(campaign):
    first = train(campaign, 7, 8)
    show = campaign.run(shows.start_next)
    second, third = train(campaign, 7, 8), train(campaign, 10, 3)
    later = campaign.run(shows.start_next)
    listed = {each: [one.id for one in campaign.read(week.scenes, each)] for each in (0, show, later)}
    assert listed == {0: [first], show: [second], later: [third]}
    assert campaign.read(week.scene, first).changes == ("Tommy Vale: +20 Aerial XP",)
    campaign.run(shows.delete, show)
    assert campaign.read(week.scene_counts) == {0: 2, later: 1}


@pytest.mark.parametrize(
    ("earners", "paid"), [(XpFor.NOBODY, ()), (XpFor.PLAYERS, (1,)), (XpFor.EVERYONE, (1, 2))]
)
def test_the_bell_proposes_xp_for_each_roll(campaign, earners, paid):
    campaign.run(counters.set_xp_rates, XpRates(earners, a_roll=3))
    lines = campaign.read(consequences.review, wrestle(campaign, DIVE, DIVE, SLAM)).kept
    earned = {
        1: [("Face", 3), ("Aerial", 6), ("Selling", 3)],
        2: [("Heel", 3), ("Selling", 6), ("Power", 3)],
    }
    assert [(each.person, each.account, each.amount) for each in only(Change, lines)] == [
        (who, *award) for who in paid for award in earned[who]
    ]


def test_only_a_new_campaign_proposes_xp_unasked(campaign):
    assert campaign.read(settings.house_rules, GAME).xp == XpRates(XpFor.PLAYERS, 2, 10, 5, 5)
    assert HouseRules().xp.earners is XpFor.NOBODY


def test_a_level_up_is_announced_until_reopened_and_a_strangers_is_secret(campaign):
    edit(campaign, 1, skills=TOMMY.skills | {"Aerial": 499})
    bout = wrestle(campaign, DIVE)
    campaign.run(finalising.finalise, bout, Change(2, "Power", 250))
    assert "Tommy Vale is now Impressive at Aerial" in recap(campaign, bout)
    assert "Impressive at Power" not in recap(campaign, bout)
    assert "Brick Mulligan is now Impressive at Power" in recap(campaign, bout, Audience.GM)
    campaign.run(finalising.reopen, bout)
    assert "Level up" not in recap(campaign, bout, Audience.GM)
    campaign.run(finalising.finalise, bout)
    assert recap(campaign, bout).count("Level up") == 1


def test_a_level_up_does_not_give_away_a_secret_check(campaign):
    edit(campaign, 1, skills=TOMMY.skills | {"Aerial": 499})
    checks = SkillCheck(Attempt(1, "Aerial")), SkillCheck(Attempt(1, "Cardio"), secret=True)
    told = recap(campaign, scene(campaign, "training", (1,), *checks))
    assert "Level up" in told
    assert "Cardio" not in told


def test_a_turn_changes_the_entrance_roll_and_the_list_and_warns_if_untrained(campaign):
    edit(campaign, 1, skills=TOMMY.skills | {"Heel": 0})
    bout = wrestle(campaign, DIVE)
    found = campaign.read(consequences.review, bout)
    turn = found.presenter.additions(found.state, 1)["A turn"]
    assert "Heel is Untrained" in found.handler(turn).wording(turn, found).remark
    assert found.handler(turn).wording(Turned(2, Alignment.FACE), found).remark == ""
    campaign.run(finalising.finalise, bout, turn)
    assert "Tommy Vale turns heel" in recap(campaign, bout)

    def listed():
        return [each.summary for each in campaign.read(people.search, GAME, "tommy", 1)]

    entries = standing(campaign.read(bouts.load_any, wrestle(campaign, SLAM)).entries)
    entrance = next(each for each in entries if isinstance(each, Rolled))
    assert (entrance.label, entrance.target, listed()) == ("Heel", 10, ["Heel"])
    campaign.run(finalising.reopen, bout)
    assert listed() == ["Face"]
    campaign.run(finalising.finalise, bout)
    campaign.run(bouts.delete, bout)
    assert (listed(), wrestler(campaign).alignment) == (["Face"], Alignment.FACE)


def test_the_form_can_still_change_someone_who_has_turned(campaign):
    campaign.run(finalising.finalise, wrestle(campaign, DIVE), Turned(1, Alignment.HEEL))
    edit(campaign, 1, notes="Bitter")
    assert campaign.read(people.sheets, GAME, [1])[0].alignment is Alignment.FACE
    edit(campaign, 1, alignment=Alignment.TWEENER)
    assert wrestler(campaign).alignment is Alignment.TWEENER


def test_counters_step_once_a_show_and_pay_for_training(campaign):
    for counter in (ACTIONS, MONEY, Counter("Heat", step=WeeklyStep.ADD, step_amount=-2)):
        campaign.run(counters.add, counter)
    edit(campaign, 1, counters={"Heat": 3})
    show = campaign.run(shows.start_next)
    wrestle(campaign, DIVE, show=show)
    assert wrestler(campaign).counters == {"Action points": 2, "Money": -30, "Heat": 1}
    assert wrestler(campaign, 2).counters == {"Money": -30}
    for who in (1, 1, 2):
        train(campaign, 7, 8, who=who)
    with pytest.raises(Illegal, match="Training costs 1 Action points, and Tommy Vale has 0"):
        train(campaign, 7, 8)
    edit(campaign, 2, retired=True)
    campaign.run(shows.start_next)
    assert wrestler(campaign).counters == {"Action points": 2, "Money": -60}
    assert wrestler(campaign, 2).counters == {"Money": -30}


def test_a_counter_that_is_barred_from_debt_stops_at_zero_at_the_bell(campaign):
    campaign.run(counters.add, Counter("Heat"))
    bout = wrestle(campaign, DIVE)
    found = campaign.read(consequences.review, bout)
    line = found.presenter.additions(found.state, 1)["A change in Heat"]
    campaign.run(finalising.finalise, bout, replace(line, amount=-5), replace(line, amount=2))
    assert wrestler(campaign).counters == {"Heat": 2}


def test_a_renamed_counter_keeps_its_ledger_and_its_old_name_starts_afresh(campaign):
    campaign.run(counters.add, MONEY)
    edit(campaign, 1, counters={"Money": 40})
    campaign.run(counters.save, replace(MONEY, name="Pay"))
    assert campaign.run(counters.add, Counter("Money")) not in wrestler(campaign).counters
    with pytest.raises(Illegal, match="already a counter called “Pay”"):
        campaign.run(counters.add, Counter(" pay "))


def test_the_week_lists_what_needs_the_gm(campaign):
    def reminders():
        return [(each.heading, each.title) for each in campaign.read(week.reminders)]

    campaign.run(roster.add, GAME, replace(BRICK, name="Idle Ike"))
    edit(campaign, 1, moves=(Move("Dropkick", MoveKind.SIGNATURE, established=False),))
    title = campaign.run(titles.add, GAME, "World")
    campaign.run(titles.enter_holder, title, Side("Tommy Vale", (1,)), "1987-01-01", "")
    assert reminders() == []
    hurt = Injured(1, 0, Severity.MINOR), Injured(2, 2, Severity.MAJOR), Overuse(2)
    for added in ((), (), (), hurt):
        bout = wrestle(campaign, replace(DIVE, move="Dropkick"), show=campaign.run(shows.start_next))
        campaign.run(finalising.finalise, bout, *added)
    assert reminders() == [
        ("Heals", "Tommy Vale"),
        ("Injured", "Brick Mulligan"),
        ("Overused", "Brick Mulligan"),
        ("Establish?", "Tommy Vale"),
        ("Not booked", "Idle Ike"),
        ("Undefended", "World"),
    ]
    coming = campaign.run(bouts.book, GAME, GAME.recast(plan_of(), {2: 3}), campaign.run(shows.add_next))
    campaign.run(titles.put_at_stake, coming, title)
    assert {heading for heading, _ in reminders()} == {"Heals", "Injured", "Overused", "Establish?"}


def test_a_planned_beat_falls_due_in_the_week_before_its_show(campaign):
    feud = campaign.run(storylines.add, GAME, "The feud", [1, 2])
    campaign.run(shows.add_next)
    campaign.run(beats.save_for_a_new_show, beats.Beat(feud, "The contract signing"))
    seen = []
    for _ in range(3):
        seen.append([(each.heading, each.title, each.item) for each in campaign.read(week.reminders)])
        campaign.run(shows.start_next)
    assert seen == [
        [],
        [("Beat due", "The contract signing", feud)],
        [("Beat overdue", "The contract signing", feud)],
    ]


def test_a_hidden_roll_earns_no_xp(campaign):
    rules = campaign.read(settings.house_rules, GAME)
    campaign.run(settings.set_house_rules, GAME, replace(rules, forgetting=Forgetting.PSYCHOLOGY))
    bout = wrestle(campaign, replace(DIVE, beats=("Show off",)), calling=Calling.CALLED, notes=("Show off",))
    entries = campaign.read(bouts.load_any, bout).entries
    assert [each.label for each in entries if isinstance(each, Rolled) and each.hidden] == ["Psychology"]
    assert [each.account for each in only(Change, campaign.read(consequences.review, bout).kept)] == [
        "Face",
        "Aerial",
    ]


def test_training_waits_for_a_player_who_rolls_his_own_dice(campaign):
    edit(campaign, 1, own_dice=True)
    session = scene(campaign, "training", (1,), SkillCheck(Attempt(1, "Aerial")))
    assert campaign.read(week.scene, session).rolls == ()
    assert campaign.read(week.scene, train(campaign, 7, 8)).status is Status.FINAL


def test_training_that_is_undone_and_rolled_again_says_so(campaign):
    train(campaign, 2, 3)
    campaign.undo()
    again, later = (campaign.read(bouts.load_any, train(campaign, 7, 8)) for _ in range(2))
    assert [AFRESH in repr(each.entries) for each in (again, later)] == [True, False]
