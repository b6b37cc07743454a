"""What each game puts on the player screen. `leaks.py` holds the same pictures to their secrets."""

import random
import re

from gm_companion.documents.screen.model import Stance
from gm_companion.documents.screen.spoken import spoken
from gm_companion.rules.game import Bout
from gm_companion.rules.grappling.contest import Round
from gm_companion.rules.grappling.game import GAME
from gm_companion.rules.grappling.narration import narrate
from gm_companion.rules.grappling.plan import Stance as Choice
from gm_companion.rules.ledger import TitleDecided
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from tests.documents.boxing.test_documents import bout_of
from tests.documents.leaks import pictures
from tests.grapplers import contest_of
from tests.rules.boxing.fights import BLUE, IKE, RED, SAL, won


def board(bout):
    return pictures(bout)[0]


def test_the_tape_has_a_contenders_numbers_and_not_an_npcs():
    values = {row.label: row.values for row in board(bout_of()).tape}
    assert values["Power"] == (str(SAL.power), "?")


def test_the_strip_gives_a_clear_round_to_its_corner_and_a_close_one_to_nobody():
    strip = board(bout_of(won(BLUE), won(RED, 1), rounds=4)).strip
    assert [(cell.text, cell.corner, cell.is_current) for cell in strip] == [
        ("?", None, False),
        ("1", 0, True),
        ("3", None, False),
        ("4", None, False),
    ]


def test_a_knockout_and_then_a_new_champion_are_shouted():
    bout = bout_of(won(BLUE, 5), final=True)
    assert (board(bout).finale.shout, board(bout).finale.winner) == ("Knockout", 1)
    crowned = replace(bout, posted=(*bout.posted, TitleDecided(IKE.id, IKE.name, text="Belt")))
    assert board(crowned).finale.shout == "Knockout"
    finale = board(replace(crowned, new_champion=True)).finale
    assert (finale.shout, finale.winner, finale.result.endswith("to win the Belt")) == (
        "New champion",
        1,
        True,
    )


def test_grappling_draws_who_holds_whom_under_one_round_number():
    seen, chance, contest, log = set(), random.Random(1), contest_of(), ()
    while not contest.ending:
        turn = GAME.turn(contest)
        step = advance(
            GAME, contest, chance, until=lambda later, turn=turn: GAME.turn(later) > turn, unattended=True
        )
        contest, log = step.state, (*log, *step.entries)
        shown = board(Bout("grappling", contest, entries=log))
        seen.update(shown.action.stances)
        assert re.findall(r"Round \d+", spoken(shown)) == [f"Round {turn}"]
        assert (len(shown.strip), shown.action.throws) == (turn, ())
        for side, stance in enumerate(shown.action.stances):
            assert (stance in (Stance.HOLDING, Stance.LOCKED)) == contest.now.holds(side) or contest.ending
    assert {Stance.HOLDING, Stance.HELD, Stance.PINNING, Stance.PINNED} <= seen


def test_eight_rounds_that_go_alike_are_told_in_eight_ways():
    for stance in Choice:
        rounds = (Round(number, stances=(stance, Choice.DEFEND)) for number in range(1, 9))
        assert len({narrate(each, ("Pip", "Pop")) for each in rounds}) == 8
