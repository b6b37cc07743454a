"""A script for the release that wrote format 1. Its imports are that release's, and none of today's.

random PATH SEED STEPS    write a campaign by random operations, and print all that it tells
evening PATH              write a campaign that was left in the middle of an evening
backup PATH               back a campaign up
"""

import json
import random
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from gm_companion.campaign.file import Campaign
from gm_companion.desktop.bell import wording
from telling import played_on, told

from gm_companion import sample
from gm_companion.campaign import (
    backups,
    booth,
    bouts,
    catalogue,
    consequences,
    dice_log,
    finalising,
    history,
    journal,
    people,
    records,
    roster,
    settings,
    shows,
    standings,
    statement,
    teams,
    titles,
)
from gm_companion.exchange.bout_writing import bout_text
from gm_companion.exchange.rosters.export import roster_json
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import game_named
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.plan import Finish
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, plan_of
from tests.durability.operations import GRAPPLING, WRESTLING, any_operation


def is_edited(line):
    """Ignore the size of an amount on the kinds that have no use for one, where only random edits set it."""
    if line.edited and line.consequence.kind in (
        Kind.FINISHED_WITH,
        Kind.NOTE_MISSED,
        Kind.BURNED_TOWN,
        Kind.OVERUSE,
    ):
        has_turned = line.consequence.kind is Kind.OVERUSE and (line.consequence.amount > 0) != (
            line.proposed.amount > 0
        )
        return has_turned or replace(line.consequence, amount=line.proposed.amount) != line.proposed
    return line.edited


def words(review, consequence):
    return wording.heading(consequence)[0], *wording.sentence(review, consequence)


APP = SimpleNamespace(
    Refusal=Refusal,
    advance=advance,
    bout_text=bout_text,
    bouts=bouts,
    consequences=consequences,
    dice_log=dice_log,
    finalising=finalising,
    game_named=game_named,
    journal=journal,
    people=people,
    records=records,
    roster_json=roster_json,
    settings=settings,
    shows=shows,
    standings=standings,
    statement=statement,
    teams=teams,
    titles=titles,
    words=words,
    is_edited=is_edited,
    undo=history,
)


def at_random(path, seed, steps):
    """What it tells is listed for each point of its history, with the place of the present among them."""
    rng, changes = random.Random(int(seed)), []
    with sample.create(path) as campaign:
        campaign.listeners.append(changes.append)
        while len(changes) < int(steps):
            with suppress(Refusal):
                campaign.run(any_operation, rng)
        while campaign.undo():
            pass
        points = [campaign.read(told, APP)]
        while campaign.redo():
            points.append(campaign.read(told, APP))
        undone = rng.randrange(len(points) // 3)
        for _ in range(undone):
            campaign.undo()
        ending = campaign.read(played_on, APP)
    print(json.dumps({"points": points, "present": len(points) - 1 - undone, "played on": ending}))


def evening(path):
    dice = random.Random(1)
    with Campaign.create(path) as campaign:
        run = campaign.run

        def play(game, bout, move, **options):
            run(bouts.play, game, bout, lambda state: move(game, state, dice, **options), "Roll")

        tommy, _ = run(roster.add_all, WRESTLING, [TOMMY, BRICK])
        ox, eel = run(roster.add_all, GRAPPLING, [Grappler("Ox", strength=17), Grappler("Eel")])
        day = run(booth.open_day, Booth("Ox’s booth", 1, "1987-03-28", "Saltby", champion=ox, spectators=120))
        contest = run(booth.add_challenger, day, eel)
        play(GRAPPLING, contest, advance, unattended=True)
        run(finalising.finalise, contest)

        show = run(shows.add, shows.Show("Spring Brawl", "1987-03-29", "Saltby"))
        plan = plan_of(SLAM, DIVE, TAUNT, finish=Finish(tommy, "pinfall"))
        at_the_bell, half_played = (run(bouts.book, WRESTLING, plan, show) for _ in range(2))
        play(WRESTLING, at_the_bell, advance, unattended=True)
        run(
            consequences.edit,
            at_the_bell,
            0,
            Consequence(Kind.RESULT, subject=BRICK.name, text="Brick steals it"),
        )
        play(WRESTLING, half_played, advance_turn)

        run(catalogue.rename_skill, "Aerial", "Flying")
        flyer = campaign.read(people.get, WRESTLING, tommy)
        run(
            roster.save,
            WRESTLING,
            replace(flyer, moves=(flyer.moves[0], replace(flyer.moves[1], name="Shooting Star"))),
        )
        print(json.dumps({"day": day, "at the bell": at_the_bell, "half played": half_played}))


if __name__ == "__main__":
    command, path, *rest = sys.argv[1:]
    {"random": at_random, "evening": evening, "backup": backups.back_up}[command](Path(path), *rest)
