"""Outsiders, double teams, stunts and eliminations, as the engine plays them."""

import pytest

from gm_companion.rules.errors import Illegal
from gm_companion.rules.log import Event, standing
from gm_companion.rules.steps import Replan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling import editing
from gm_companion.rules.wrestling.consequences import Injured, Overuse, WorkedTogether
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, Multiplier
from gm_companion.rules.wrestling.match import Reaction
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Calling, Entrant, Finish, Role, Spot, recast, sides, type_of
from gm_companion.rules.wrestling.rulings import Reroll, SetCrowd
from gm_companion.rules.wrestling.spoilers import gives_away
from gm_companion.rules.wrestling.wrestler import Move, MoveKind, all_at
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, match_of, played

DANNY = replace(all_at("Danny Crowe", HouseRules()), id=3, moves=(Move("Cutter", MoveKind.FINISHER),))
OUTSIDER = Entrant(3, role=Role.OUTSIDER)
TWO_ENTRANCES = "7 7", "7 7"


def with_danny(*spots, danny=DANNY, entrant=OUTSIDER, tommy=TOMMY, **brief):
    return match_of(*spots, people=(tommy, BRICK, danny), entrants=(Entrant(1), Entrant(2), entrant), **brief)


def test_an_outsider_rolls_and_is_hurt_but_does_not_compete():
    danny = replace(DANNY, overused=True, skills=DANNY.skills | {"Psychology": 5000})
    cutter = Spot(3, "Aerial", move="Cutter")
    start = with_danny(cutter, danny=danny, tommy=replace(TOMMY, player=True), calling=Calling.CALLED)
    match, _ = played(start, *TWO_ENTRANCES, "1 2", "2 2", "2 2")
    assert (match.is_over, match.total, match.star_factor) == (True, -3, 2)
    assert GAME.line_up(match.booking) == "Tommy Vale v Brick Mulligan"
    lines = [
        each for each in GAME.consequences(match) if isinstance(each, Injured | Overuse | WorkedTogether)
    ]
    assert [(type(each), each.person) for each in lines] == [(Injured, 3), (WorkedTogether, 2)]
    with pytest.raises(Illegal, match="never rejects"):
        played(start, SetCrowd(3, Reaction.BOOED))


@pytest.mark.parametrize(("multiplier", "total"), [(Multiplier.PERFORMER, 7), (Multiplier.WHOLE_SPOT, 12)])
def test_a_partner_rolls_second_and_counts_as_the_receiver_does(multiplier, total):
    spot = replace(DIVE, move="Dropkick", partner=3, partner_skill="Power")
    start = with_danny(spot, rules=HouseRules(multiplier=multiplier))
    match, _ = played(start, *TWO_ENTRANCES, "7 2 2", "7 7 7", "7 7 2")
    calls = [(roll.call.check, roll.call.person, roll.call.skill) for roll in match.played[0].rolls]
    assert calls == [("perform", 1, "Aerial"), ("assist", 3, "Power"), ("receive", 2, "Selling")]
    assert match.total == total


def test_a_stunt_lends_the_performer_dice_and_takes_them_back_after_a_botch():
    spot = replace(TAUNT, stunt=2, partner=3, receiver=1)
    match, _ = played(with_danny(spot), *TWO_ENTRANCES, "7 7 7 7 7", "1 7 7", "7 7 7", "2", "7")
    assert [roll.pool.dice for roll in match.played[0].rolls] == [5, 3, 3, 1, 1]
    assert "stunt" in match.played[0].rolls[0].pool.reasons


def test_an_elimination_is_logged_once_however_often_its_spot_is_rerolled():
    start = with_danny(replace(TAUNT, eliminates=3), replace(TAUNT, eliminates=1), entrant=Entrant(3))
    match, log = played(start, *TWO_ENTRANCES, "7 7", "7 7 7")
    match, more = played(match, Reroll(match.played[0].rolls[0].call), "7 7 2")
    told = [
        each.told for each in standing([*log, *more]) if isinstance(each, Event) and each.code == "eliminated"
    ]
    assert (told, match.eliminated) == (["Danny Crowe is eliminated."], (3,))


@pytest.mark.parametrize(
    ("spot", "brief", "words"),
    [
        (replace(SLAM, partner=1), {}, "partner"),
        (replace(SLAM, partner=9), {}, "not in the match"),
        (replace(SLAM, stunt=3), {}, "from 0 to 2"),
        (replace(SLAM, eliminates=3), {}, "eliminates an outsider"),
        (SLAM, {"finish": Finish(3)}, "cannot win"),
    ],
)
def test_an_impossible_plan_is_refused(spot, brief, words):
    with pytest.raises(Illegal, match=words):
        with_danny(spot, **brief)


def test_an_outsider_can_join_in_the_middle_of_a_spot_but_cannot_start_competing():
    match, _ = played(match_of(SLAM, DIVE), *TWO_ENTRANCES, "7 7 7")
    plan = replace(match.plan, entrants=(*match.plan.entrants, OUTSIDER))
    match, _ = played(match, Replan(plan, (DANNY,)), "7 7 7")
    assert GAME.need(match).who == "Tommy Vale"
    with pytest.raises(Illegal, match="outsider is fixed"):
        played(match, Replan(replace(plan, entrants=(*plan.entrants[:2], Entrant(3)))))


def test_partners_are_one_side_without_a_team_name():
    entrants = Entrant(1, corner=1), Entrant(2), Entrant(3, corner=1)
    booking = match_of(people=(replace(TOMMY, short_name="TV"), BRICK, DANNY), entrants=entrants).booking
    assert [(side.name, side.members, side.id) for side in sides(booking)] == [
        ("TV & Danny", (1, 3), 1),
        ("Brick Mulligan", (2,), 2),
    ]
    assert type_of(booking).name == "Tag"


def test_taking_someone_out_clears_every_mention_of_him():
    spot = replace(SLAM, partner=3, eliminates=3)
    plan = with_danny(spot, entrant=Entrant(3), notes=(Note("Help", who=3),)).plan
    assert recast(plan, {3: 0}) == match_of(SLAM, notes=("Help",)).plan


def test_a_substitute_takes_over_every_form_of_the_name_in_spots_notes_and_finish():
    text = "Tommy Vale is down: Vale crawls, the crowd chants TOMMY, and Tommy’s hand rises"
    start = match_of(
        replace(DIVE, text=text), notes=(Note("Tommy rallies", who=1),), finish=Finish(1, text="Vale wins")
    )
    plan = editing.substitute(start.booking, None, 1, DANNY)
    assert (
        plan.spots[0].text
        == "Danny Crowe is down: Danny crawls, the crowd chants DANNY, and Danny’s hand rises"
    )
    assert (plan.notes, plan.finish.text) == (
        (Note("Danny rallies", who=3, id="Tommy rallies"),),
        "Danny wins",
    )


@pytest.mark.parametrize(
    ("text", "spoils"),
    [
        ("Somebody runs in", "a surprise"),
        ("crowe slides a chair in", "a surprise"),
        ("A mistake costs Tommy the title", "the finish"),
        ("Brick wins with a handful of tights", "the finish"),
        ("Brick works over the ribs", ""),
        ("Tommy wins the crowd over", ""),
    ],
)
def test_a_note_that_gives_something_away_is_recognised(text, spoils):
    assert gives_away(Note(text), with_danny().booking) == spoils
