"""Campaigns with a past, for the tests of records."""

import random
import sqlite3
from contextlib import closing

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.people import roster
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.consequences import FinishedWith
from gm_companion.rules.wrestling.establishing import move_uses
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant, Finish, Spot
from gm_companion.rules.wrestling.rulings import AdjustTotal
from tests.builders import BRICK, TOMMY, plan_of

PENA = replace(BRICK, name="La Peña", id=3)
BIG = replace(BRICK, name="<Big> 100% Daddy", id=4)


def hire(campaign, *people):
    """Tommy, Brick, La Peña and Big Daddy by default, as people 1 to 4."""
    return campaign.run(roster.add_all, GAME, people or (TOMMY, BRICK, PENA, BIG))


def play_out(campaign, bout, game=GAME):
    chance = random.Random(bout)
    campaign.run(bouts.play, game, bout, lambda state: advance(game, state, chance, unattended=True), "Run")


def wrestle(campaign, winner, loser, *, total=None, spots=None, awards=(), show=None, final=True, **brief):
    """A match played to the bell, at Star Factor 2. The GM makes its total up to `total`."""
    brief = {"entrants": (Entrant(winner), Entrant(loser)), "finish": Finish(winner)} | brief
    plan = plan_of(*spots or [Spot(winner, "Showmanship", receiver=loser)], **brief)
    bout = campaign.run(bouts.book, GAME, plan, show)
    play_out(campaign, bout)
    if total is not None and (short := total - campaign.read(bouts.state_of, GAME, bout).total):
        campaign.run(bouts.answer, GAME, bout, AdjustTotal(short, "As the test wants"), "Adjust")
    if awards:
        campaign.run(consequences.add, bout, *awards)
    if final:
        campaign.run(finalising.finalise, bout)
    return bout


def tamper(path, sql, *values):
    """Change a campaign as another program would, past every check."""
    with closing(sqlite3.connect(path)) as outside, outside:
        outside.execute(sql, values)


def smash(path, table="entries"):
    """Overwrite the first page of a table."""
    with closing(sqlite3.connect(path)) as outside:
        (page,) = outside.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = outside.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def move_counts(wrestler, books):
    """By move: the times that it was used, and the matches that it ended."""
    ended = {
        (each.consequence.move, each.bout) for each in books if isinstance(each.consequence, FinishedWith)
    }
    return {
        use.move.name: (use.times, sum(move == use.move.id for move, _ in ended))
        for use in move_uses(wrestler, books, [])
    }
