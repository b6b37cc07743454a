import random

from gm_companion.documents import posts
from gm_companion.documents.formats import bbcode, markdown, plain
from gm_companion.documents.model import Audience
from gm_companion.rules.game import Bout
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.rulings import Reroll
from gm_companion.rules.wrestling.spots import Call, Check
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, match_of, played

PEOPLE = replace(TOMMY, player=True), replace(BRICK, scouted=True)
FIRST_SPOT = "7 7", "7 7", "8 8 2", "7 3 2"


def bout_after(*answers):
    match, log = played(match_of(SLAM, DIVE, TAUNT, people=PEOPLE, notes=("Go long",)), *answers)
    return Bout("wrestling", match, entries=tuple(log))


def update(earlier, later):
    return plain.render(posts.update_post(later, len(earlier.entries), Audience.PLAYER))


def test_the_brief_has_the_terms_and_no_play():
    text = plain.render(posts.brief_post(bout_after(*FIRST_SPOT), Audience.PLAYER))
    assert "Match: 3 minutes · Script it" in text
    assert "Go long" in text
    assert "Slam" not in text


def test_the_full_log_puts_the_dice_in_spoilers_and_the_story_outside():
    assert (
        "[b]Spot 1: Slam[/b]\n[spoiler=Dice]\n"
        "Brick Mulligan, Power 7+: 8 8 2 → [b]2 successes[/b] [i](Average 2 · scripted +1)[/i]\n"
        "Tommy Vale, Selling 7+: 7 3 2 → [b]1 success[/b] [i](Average 2 · scripted +1)[/i]\n"
        "[/spoiler]\n\nScores +3, for 3 in all."
    ) in bbcode.render(posts.log_post(bout_after(*FIRST_SPOT), Audience.PLAYER))


def test_an_update_starts_where_the_last_post_ended_even_within_a_spot():
    text = update(bout_after(*FIRST_SPOT, "9 9 9"), bout_after(*FIRST_SPOT, "9 9 9", "7 4 4"))
    assert "Spot 2: Dive" in text
    assert "7 4 4" in text
    assert "Total: 7 successes" in text
    assert "Slam" not in text
    assert "9 9 9" not in text


def test_an_update_tells_of_a_reroll_in_a_spot_already_posted():
    later = bout_after(*FIRST_SPOT, Reroll(Call(Check.RECEIVE, 1, "Selling")), "9 9 9")
    text = update(bout_after(*FIRST_SPOT), later)
    assert "is rerolled" in text
    assert "Scores +5" in text
    assert "8 8 2" not in text


def test_an_update_with_nothing_new_says_so():
    assert "Nothing new" in update(bout_after(*FIRST_SPOT), bout_after(*FIRST_SPOT))


def test_a_long_log_is_cut_between_spots_for_discord():
    step = advance(GAME, match_of(*[SLAM, DIVE] * 20, people=PEOPLE), random.Random(1), unattended=True)
    recap = posts.log_post(Bout("wrestling", step.state, entries=step.entries), Audience.PLAYER)
    pieces = markdown.discord_pieces(recap)
    assert len(pieces) > 4
    assert all(len(piece) < 2000 for piece in pieces)
    assert all(piece.startswith(("### Spot ", "### Result")) for piece in pieces[1:])
    assert sum(piece.count("### Spot ") for piece in pieces) == 40
