from gm_companion.campaign.bouts import finalising
from gm_companion.campaign.people import roster
from gm_companion.campaign.story import week
from gm_companion.campaign.wrestling import careers
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import Established
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Move, MoveKind
from tests.campaign.books import DROPKICK, booked, finalised, promotion, ring, tommy


def establish_at_the_third_bell(campaign):
    show, move = promotion(campaign), Move("Dropkick", MoveKind.SIGNATURE, established=False)
    campaign.run(roster.save, GAME, replace(tommy(campaign), moves=(move,)))
    for _ in range(2):
        finalised(campaign, show, DROPKICK)
    bout = ring(campaign, booked(campaign, show, DROPKICK))
    campaign.run(finalising.finalise, bout, Established(1, move.id))
    return bout


def test_reopening_takes_an_established_move_back_even_after_an_edit_to_the_sheet(campaign):
    bout = establish_at_the_third_bell(campaign)
    assert not campaign.read(week.reminders)
    renamed = replace(tommy(campaign).moves[0], name="Missile")
    campaign.run(roster.save, GAME, replace(tommy(campaign), moves=(renamed,)))
    later = finalised(campaign, None)
    assert [each.id for each in campaign.run(finalising.reopen, bout)] == [later]
    assert tommy(campaign).moves == (replace(renamed, established=False),)
    campaign.run(finalising.finalise, bout)
    assert tommy(campaign).moves == (renamed,)


def test_the_sheet_overrules_a_move_that_was_established_at_a_bell(campaign):
    establish_at_the_third_bell(campaign)
    for established in (False, True):
        campaign.run(careers.establish_move, 1, "Dropkick", established)
        assert tommy(campaign).moves[0].established is established
