import pytest

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import roster, teams
from gm_companion.campaign.shows import shows
from gm_companion.campaign.story import beat_booking, beats, storylines, telling
from gm_companion.campaign.story.beats import Beat
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.errors import Illegal
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.segments import SEGMENTS
from tests.careers import play_out, wrestle
from tests.documents.leaks import player_output
from tests.stories import feud


@pytest.mark.parametrize("game", [game_named(name) for name in GAME_NAMES], ids=GAME_NAMES)
def test_a_beat_becomes_a_bout_and_another_a_note_in_it_and_players_read_neither(campaign, game):
    cast = campaign.run(
        roster.add_all, game, [game.person_type(name) for name in ("Al Ash", "Bo Ash", "Cy Ott")]
    )
    line, show = campaign.run(storylines.add, game, "Feud", cast), campaign.run(shows.add_next)
    first, second = (campaign.run(beats.save, Beat(line, text, show)) for text in ("Cy robs Bo Ash", "Zbite"))
    (name, pair), *_ = campaign.read(beat_booking.line_ups, first)
    bout = campaign.run(beat_booking.as_bout, first, pair)
    assert name == campaign.read(bouts.header, bout).name == "Cy Ott v Bo Ash"
    assert [each.id for each in campaign.read(beat_booking.bouts_to_note, second)] == [bout]
    campaign.run(beat_booking.as_note, second, bout)
    loaded = campaign.read(bouts.load_any, bout)
    assert campaign.read(shows.card, show) == [bout]
    assert campaign.read(beats.due, show) == []
    for words in ("Cy robs", "Zbite"):
        assert words in repr(loaded.state)
        assert words not in player_output(loaded)
    with pytest.raises(Illegal, match="booked already"):
        campaign.run(beat_booking.as_bout, first, pair)


def test_partners_are_booked_as_a_side_and_a_missed_beat_on_the_show_that_is_due(campaign):
    line = feud(campaign, (1, 2, 3))
    campaign.run(teams.add, "Wreckers", [2, 3])
    missed, due = campaign.run(shows.add_next), campaign.run(shows.add_next)
    beat = campaign.run(beats.save, Beat(line, "Two on one", missed))
    played = wrestle(campaign, 1, 2, show=missed)
    with pytest.raises(Illegal, match="has not begun"):
        campaign.run(beat_booking.as_note, beat, played)
    bout = campaign.run(beat_booking.as_bout, beat, campaign.read(beat_booking.line_ups, beat)[1][1])
    head = campaign.read(bouts.header, bout)
    assert (head.name, head.show_id) == ("Tommy Vale v Wreckers", due)


def test_a_segment_has_those_whom_the_beat_names_and_its_words_stay_secret_once_played(campaign):
    line = feud(campaign, (1, 2, 3))
    beat = campaign.run(beats.save, Beat(line, "Pena jumps Tommy on Zorders"))
    scene = campaign.run(beat_booking.as_scene, beat, "attack")
    assert campaign.read(bouts.load_any, scene).state.plan.cast == (3, 1)
    play_out(campaign, scene, SEGMENTS)
    campaign.run(finalising.finalise, scene)
    (known,) = campaign.read(telling.for_players)
    assert (known.game, [each.id for each in known.past]) == (GAME.name, [scene])
    assert "Zorders" not in repr(known)


def test_a_beat_that_is_a_line_of_a_card_is_booked_as_typed_and_prose_is_not(campaign):
    line = feud(campaign)
    typed, *prose = (
        campaign.run(beats.save, Beat(line, text))
        for text in ("Tommy v Brick 12 Brick pin", "Tommy slaps Brick", "Tommy v Someone Scary")
    )
    plan = campaign.read(bouts.state_of, GAME, campaign.run(beat_booking.as_typed, typed)).plan
    assert (plan.cast, plan.minutes, plan.finish.winner) == ((1, 2), 12, 2)
    for beat in prose:
        with pytest.raises(Illegal, match="does not read as a line"):
            campaign.run(beat_booking.as_typed, beat)
