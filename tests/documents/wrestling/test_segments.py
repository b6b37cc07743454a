"""A segment's sheets and posts, and what they keep from the players."""

from gm_companion.documents import posts, shows
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Audience
from gm_companion.rules.booking import Setting
from gm_companion.rules.scenes.engine import Reroll, SetVerdict
from gm_companion.rules.scenes.scene import Attempt, SkillCheck
from gm_companion.rules.values import replace
from tests.builders import BRICK, TOMMY
from tests.documents.leaks import output_for, player_output
from tests.segments import ALONE, BEGIN, BRICKS_HEEL, OPPOSED, SECRET, promo, segment

PLAYERS_TOMMY = replace(TOMMY, player=True)


def test_a_recap_has_the_text_the_players_own_dice_and_only_a_strangers_score():
    bout = segment(promo(OPPOSED), BEGIN, "7 8", "9 4", people=(PLAYERS_TOMMY, BRICK))
    post = plain.render(posts.log_post(bout, Audience.PLAYER))
    assert "Tommy calls Brick out." in post
    assert "Tommy Vale, Face 7+: 7 8 → 2 successes" in post
    assert "Brick Mulligan, Heel: net 1 (not scouted)" in post
    assert "Tommy Vale gets the better of Brick Mulligan" in post


def test_an_update_has_only_what_is_new():
    before, after = (segment(promo(ALONE), *answers) for answers in ([BEGIN], [BEGIN, "7 8"]))
    post = plain.render(posts.update_post(after, len(before.entries), Audience.PLAYER))
    assert ("succeeds at Face" in post, "calls Brick out" in post) == (True, False)


def test_the_results_list_it_with_no_stars():
    results = plain.render(shows.show_results(Setting("Brawl"), [segment(promo(), BEGIN)], Audience.PLAYER))
    assert "Promo: Tommy Vale and Brick Mulligan" in results
    assert ("Played" in results, "★" in results, "No stars" in results) == (False, False, False)
    assert "Tommy calls Brick out." in results


def test_the_results_say_only_that_a_segment_with_no_text_was_played():
    wordless = segment(replace(promo(), text=""), BEGIN)
    results = plain.render(shows.show_results(Setting("Brawl"), [wordless], Audience.PLAYER))
    assert (results.count("Promo: Tommy Vale"), "Played" in results) == (1, True)


def assert_secret(one, other):
    """Two segments that differ only in a secret look the same to players, and not to the GM."""
    assert player_output(one) == player_output(other)
    assert output_for(one, Audience.GM) != output_for(other, Audience.GM)


def test_the_text_and_checks_are_secret_until_it_is_played_and_the_notes_always():
    assert_secret(segment(promo()), segment(promo(text="Brick turns.")))
    assert_secret(segment(promo()), segment(promo(OPPOSED)))
    assert_secret(segment(promo(), BEGIN), segment(promo(gm_notes="A swerve"), BEGIN))


def test_an_attack_is_a_surprise_until_it_is_played():
    attack = promo(type="attack", title="The ambush")
    assert_secret(segment(attack), segment(replace(attack, cast=(2,), title="")))
    assert "ttack" not in player_output(segment(attack))
    assert "The ambush" in player_output(segment(attack, BEGIN))


def test_a_secret_check_leaves_no_trace_even_when_it_is_ruled_on():
    known = PLAYERS_TOMMY, replace(BRICK, scouted=True)
    secretly = segment(
        promo(SECRET, ALONE), BEGIN, "9 9", Reroll(0), "2 2", SetVerdict(0, True), "7 2", people=known
    )
    assert_secret(secretly, segment(promo(ALONE), BEGIN, "7 2", people=known))


def test_a_strangers_pool_cannot_be_read_from_his_roll():
    weak = segment(promo(SkillCheck(BRICKS_HEEL)), BEGIN, "7 2")
    assert_secret(weak, segment(promo(SkillCheck(Attempt(2, "Heel", 2))), BEGIN, "9 3 4 5"))
