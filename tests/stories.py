"""A feud that tests share, between Tommy and Brick, who are people 1 and 2."""

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.story import clock, storylines
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.careers import hire, play_out
from tests.segments import promo


def feud(campaign, members=(1, 2)):
    """Hire four wrestlers on 1 April 2001, and begin a storyline."""
    campaign.run(clock.set_today, "2001-04-01")
    hire(campaign)
    return campaign.run(storylines.add, GAME, "Bad Blood", members)


def cut_a_promo(campaign, *added, show=None, **fields):
    """Play and finalise a segment, which leaves the `added` consequences."""
    scene = campaign.run(bouts.book, SEGMENTS, promo(**fields), show)
    play_out(campaign, scene, SEGMENTS)
    campaign.run(finalising.finalise, scene, *added)
    return scene


def names(happenings):
    return [each.name for each in happenings]
