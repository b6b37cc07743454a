"""No secret of a storyline or of the journal reaches the players, in any format."""

import pytest

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import teams
from gm_companion.campaign.shows import shows
from gm_companion.campaign.story import beats, clock, journal, storylines, telling
from gm_companion.campaign.story.beats import Beat
from gm_companion.documents.model import Audience
from gm_companion.documents.storylines import storyline_so_far
from gm_companion.rules.story import Mention, Subject
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.careers import wrestle
from tests.documents.leaks import in_every_format
from tests.segments import promo
from tests.stories import cut_a_promo, feud

SECRETS = ("Zplan", "Zahead", "Zbackstage", "Znote", "Zambush", "Zreopened", "Zmasks", "La Peña")
KNOWN = ("Bad Blood", "Ysummary", "Yslap", "Ynote", "Ypromo", "Tommy Vale v Brick Mulligan", "Yfrostmoon")


@pytest.fixture
def line(campaign):
    """La Peña is the mystery attacker."""
    line, run = feud(campaign, (1, 2, 3)), campaign.run
    run(storylines.save, line, "Bad Blood", "Ysummary", "Zplan")
    run(clock.label_day, "2001-04-01", "Yfrostmoon")
    run(beats.save, Beat(line, "Zahead", run(shows.add, shows.Show("Next", "2001-04-08"))))
    run(beats.save, Beat(line, "Zbackstage", date="2001-04-01", secret=True))
    run(beats.save, Beat(line, "Yslap", date="2001-04-01"))
    run(teams.add, "Zmasks", [3])
    for text, public in (("Znote", False), ("Ynote", True)):
        run(
            journal.add,
            f"{text} @Bad Blood",
            "",
            [Mention(Subject.STORYLINE, line, "Bad Blood")],
            public=public,
        )
    for bout in (
        wrestle(campaign, 1, 2),
        wrestle(campaign, 1, 3, final=False, title="Zreopened"),
        cut_a_promo(campaign, text="Ypromo"),
        run(bouts.book, SEGMENTS, promo(type="attack", cast=(1, 3), text="Zambush")),
    ):
        run(storylines.set_bout, line, bout, True)
    return line


def test_the_gm_reads_everything_and_the_players_only_what_they_know(campaign, line):
    told = campaign.read(telling.told, line)
    for_gm, for_players = (
        "\n".join(in_every_format(storyline_so_far(told, each))) for each in (Audience.GM, Audience.PLAYER)
    )
    facts = repr((campaign.read(telling.for_players), campaign.read(journal.for_players)))
    assert [word for word in SECRETS + KNOWN if word not in for_gm] == []
    for output in (for_players, facts):
        assert [word for word in SECRETS + KNOWN if word in output] == list(KNOWN)


def test_players_do_not_learn_even_the_name_of_a_storyline_that_is_all_plans(campaign):
    feud(campaign)
    line = campaign.run(storylines.add, GAME, "Zbetrayal", [1, 2])
    campaign.run(beats.save, Beat(line, "Zahead"))
    campaign.run(teams.add, "Saints", [1, 2])
    assert campaign.read(telling.for_players) == []
    assert "Z" not in repr(storyline_so_far(campaign.read(telling.told, line), Audience.PLAYER))
