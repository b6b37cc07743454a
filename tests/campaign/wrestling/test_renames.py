import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.ledger import ledger, statement
from gm_companion.campaign.people import imports, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import catalogue
from gm_companion.exchange.rosters.export import roster_csv
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.assistant.warnings import warnings
from gm_companion.rules.wrestling.consequences import FinishedWith, MoveUsed
from gm_companion.rules.wrestling.editing import swap_roles
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.move_words import with_finish
from gm_companion.rules.wrestling.plan import Finish, Spot
from gm_companion.rules.wrestling.wrestler import Move
from tests.builders import BRICK, TAUNT, TOMMY, contents
from tests.campaign.books import DROPKICK, ENTRANCES, booked, finalised, line_of, ring, tommy
from tests.careers import move_counts
from tests.rosters import imported

BRICKS_DROPKICK = Spot(2, "Aerial", receiver=1, move="Dropkick")


@pytest.fixture(autouse=True)
def _both_have_a_dropkick(campaign):
    campaign.run(roster.add_all, GAME, [TOMMY, replace(BRICK, moves=(Move("Dropkick"),))])


def booked_to_end(campaign, finish, *spots):
    """The finish is set as the brief sets it."""
    bout = booked(campaign, None, *spots)
    plan = with_finish(campaign.read(bouts.state_of, GAME, bout).booking, finish)
    campaign.run(bouts.replan, GAME, bout, plan, "Change the finish")
    return bout


def move_names(match):
    return [spot.move_name(match.booking) for spot in match.plan.spots]


def call_them(campaign, *names):
    wrestler = tommy(campaign)
    moves = tuple(replace(move, name=name) for move, name in zip(wrestler.moves, names, strict=True))
    campaign.run(roster.save, GAME, replace(wrestler, moves=moves))


def uses(campaign, person=TOMMY):
    wrestler = tommy(campaign) if person is TOMMY else replace(person, moves=(Move("Dropkick"),))
    books = campaign.read(ledger.ledgers, [person.id])[person.id]
    return move_counts(wrestler, books)


def test_a_renamed_move_keeps_its_count_and_its_booked_spots_in_one_step(campaign):
    played = finalised(campaign, None, DROPKICK, BRICKS_DROPKICK, DROPKICK)
    spot = replace(DROPKICK, text="Dropkick: Tommy pins Brick, who fears dropkicks")
    to_come = booked_to_end(campaign, Finish(1, move="dropkick"), BRICKS_DROPKICK, spot)
    before, snapshot = contents(campaign), campaign.read(bouts.state_of, GAME, played)

    call_them(campaign, "Air Mail", "Comet Splash")

    assert uses(campaign) == {"Air Mail": (2, 1), "Comet Splash": (0, 0)}
    assert uses(campaign, BRICK) == {"Dropkick": (1, 0)}
    match = campaign.read(bouts.state_of, GAME, to_come)
    assert move_names(match) == ["Dropkick", "Air Mail"]
    assert match.plan.spots[1].text == "Air Mail: Tommy pins Brick, who fears dropkicks"
    assert (match.plan.finish.move, warnings(match)) == ("Air Mail", ())
    assert campaign.read(bouts.state_of, GAME, played) == snapshot
    assert campaign.read(check.problems) == []
    assert [table for table, rows in contents(campaign).items() if rows != before[table]] == ["people"]
    assert campaign.undo().label == "Edit Tommy Vale"
    assert contents(campaign) == before


def test_another_wrestlers_finish_keeps_its_name(campaign):
    bout = booked_to_end(campaign, Finish(2, move="Dropkick"), BRICKS_DROPKICK)
    call_them(campaign, "Air Mail", "Comet Splash")
    assert campaign.read(bouts.state_of, GAME, bout).plan.finish.move == "Dropkick"


def test_a_match_under_way_counts_towards_the_new_name_even_if_the_old_one_is_reused(campaign):
    bout = ring(campaign, booked(campaign, None, DROPKICK, replace(DROPKICK, move="Comet Splash"), DROPKICK))
    call_them(campaign, "Air Mail", "Comet Splash")
    call_them(campaign, "Air Mail", "Dropkick")
    call_them(campaign, "Last Post", "Dropkick")
    assert not any(line.edited for line in campaign.read(consequences.review, bout).lines)
    campaign.run(finalising.finalise, bout)
    finalised(campaign, None, replace(DROPKICK, move="Comet Splash"), TAUNT, rolls=ENTRANCES)
    assert uses(campaign) == {"Last Post": (2, 1), "Dropkick": (2, 0)}


def test_edits_at_the_bell_outlast_a_renaming_and_a_reopening(campaign):
    bout = ring(campaign, booked(campaign, None, DROPKICK))
    at, used = line_of(campaign, bout, MoveUsed)
    campaign.run(consequences.edit, bout, at, replace(used, times=5))
    campaign.run(consequences.drop, bout, line_of(campaign, bout, FinishedWith)[0])
    call_them(campaign, "Air Mail", "Comet Splash")
    campaign.run(finalising.finalise, bout)
    call_them(campaign, "Last Post", "Comet Splash")
    campaign.run(finalising.reopen, bout)
    campaign.run(finalising.finalise, bout)
    assert uses(campaign)["Last Post"] == (5, 0)


def test_removing_or_reordering_moves_renames_none(campaign):
    finalised(campaign, None, DROPKICK)
    campaign.run(roster.save, GAME, replace(tommy(campaign), moves=TOMMY.moves[::-1]))
    assert uses(campaign) == {"Comet Splash": (0, 0), "Dropkick": (1, 1)}
    campaign.run(roster.save, GAME, replace(tommy(campaign), moves=TOMMY.moves[1:]))
    assert uses(campaign) == {"Comet Splash": (0, 0)}


def test_an_import_that_respells_a_move_keeps_it_on_booked_spots(campaign):
    bout = booked(campaign, None, DROPKICK)
    moves = (replace(TOMMY.moves[0], name="DROPKICK"), TOMMY.moves[1], Move("Chop"))
    rules = campaign.read(settings.house_rules, GAME)
    campaign.run(imports.merge_roster, GAME, [], [replace(tommy(campaign), moves=moves)], rules, "roster.csv")
    assert move_names(campaign.read(bouts.state_of, GAME, bout)) == ["DROPKICK"]


def test_a_finish_with_no_winner_keeps_a_move_that_the_opponent_has_too(campaign):
    bout = booked_to_end(campaign, Finish(method="double pin", move="Dropkick"))
    call_them(campaign, "Air Mail", "Comet Splash")
    assert campaign.read(bouts.state_of, GAME, bout).plan.finish.move == "Dropkick"


def test_a_removed_move_keeps_its_last_name_on_a_spot_and_leaves_its_count_to_no_other(campaign):
    finalised(campaign, None, DROPKICK)
    bout = booked(campaign, None, DROPKICK)
    call_them(campaign, "Air Mail", "Comet Splash")
    campaign.run(roster.save, GAME, replace(tommy(campaign), moves=()))
    assert "no move called “Air Mail”" in warnings(campaign.read(bouts.state_of, GAME, bout))[0].text
    moves = (Move(name, id=tommy(campaign).move_id_for(name)) for name in ("Dropkick", "air mail"))
    campaign.run(roster.save, GAME, replace(tommy(campaign), moves=tuple(moves)))
    assert uses(campaign) == {"Dropkick": (0, 0), "air mail": (1, 1)}


def test_a_roster_that_is_exported_and_imported_again_keeps_its_ids(campaign):
    call_them(campaign, "Comet Splash", "Dropkick")
    skill = campaign.run(catalogue.add_skill, "New skill")
    campaign.run(catalogue.rename_skill, skill, "Lucha")
    campaign.run(statement.award, GAME, 1, skill, 40, "Training")
    wrestler, rules = tommy(campaign), campaign.read(settings.house_rules, GAME)
    text = roster_csv("wrestling", [wrestler], rules).replace("Lucha: 40", "Lucha: 50")
    merged = imported(text, roster=[wrestler], rules=rules)
    assert (merged.changed, merged.rules) == (
        (replace(wrestler, skills=wrestler.skills | {skill: 50}),),
        rules,
    )


def test_a_spot_that_changes_hands_keeps_a_move_by_its_name_and_not_by_its_id(campaign):
    call_them(campaign, "Air Mail", "Dropkick")
    booking = campaign.read(bouts.state_of, GAME, booked(campaign, None)).booking
    assert swap_roles(booking, BRICKS_DROPKICK).move == "Comet Splash"
    borrowed = swap_roles(booking, replace(DROPKICK, text=""))
    assert (borrowed.move, borrowed.text) == ("", "Air Mail")
