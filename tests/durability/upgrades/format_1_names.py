"""A script for the release that wrote format 1, which writes a campaign whose names were swapped and reused.

It prints what `counts` makes of each point of the campaign's history.
"""

import json
import random
import sys
from pathlib import Path

from gm_companion.campaign.file import Campaign

from gm_companion.campaign import bouts, catalogue, consequences, finalising, ledger, people, roster, settings
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.establishing import move_uses
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant, Finish, Spot
from gm_companion.rules.wrestling.wrestler import Move
from tests.builders import BRICK, TOMMY, plan_of


def counts(db):
    books, named = (
        ledger.ledgers(db, [1, 2, 3]),
        {each.name for each in settings.house_rules(db, GAME).skills},
    )
    return [
        [
            {skill: xp for skill, xp in each.skills.items() if skill in named},
            {use.move.name: [use.times, use.finishes] for use in move_uses(each, books[each.id], [])},
        ]
        for each in people.everyone(db, GAME)
    ]


def write(campaign):
    run, dice = campaign.run, random.Random(1)

    def play(bout, move=advance, **options):
        run(bouts.play, GAME, bout, lambda state: move(GAME, state, dice, **options), "Roll")

    def call_them(person, *names):
        wrestler = campaign.read(people.get, GAME, person)
        moves = (replace(move, name=name) for move, name in zip(wrestler.moves, names, strict=True))
        run(roster.save, GAME, replace(wrestler, moves=tuple(moves)))

    def book(skill, *moves):
        spots = (Spot(1, skill, f"{move}!", move=move) for move in moves)
        return run(bouts.book, GAME, plan_of(*spots, finish=Finish(1, move=moves[-1].lower())))

    run(roster.add_all, GAME, [TOMMY, BRICK, replace(BRICK, name="Late", moves=(Move("Chop"),))])
    call_them(1, "Lariat", "Comet Splash")
    finalised, live, _ = (book("Aerial", "Lariat", "Comet Splash", "Lariat") for _ in range(3))
    for bout in finalised, run(bouts.book, GAME, plan_of(Spot(3, "Power"), entrants=(Entrant(3),))):
        play(bout, unattended=True)
    run(consequences.add, finalised, Consequence(Kind.CHANGE, 1, "Aerial", 7))
    run(finalising.finalise, finalised)
    play(live, advance_turn)
    for old, new in ("Aerial", "Spare"), ("Power", "Aerial"), ("Spare", "Power"), ("Selling", "Bumping"):
        run(catalogue.rename_skill, old, new)
    run(catalogue.add_skill, "Selling")
    call_them(1, "Spare", "Comet Splash")
    call_them(1, "Spare", "Lariat")
    call_them(3, "Knife Edge")
    tommy = campaign.read(people.get, GAME, 1)
    run(roster.save, GAME, replace(tommy, moves=(*tommy.moves, Move("Comet Splash"))))
    later = book("Selling", "Comet Splash", "Spare")
    plan = campaign.read(bouts.state_of, GAME, live).plan
    spots, entrants = (*plan.spots, Spot(3, "Power", move="Knife Edge")), (*plan.entrants, Entrant(3))
    run(bouts.replan, GAME, live, replace(plan, spots=spots, entrants=entrants), "Run in")
    for bout in live, later:
        play(bout, unattended=True)
        run(consequences.add, bout, *(Consequence(Kind.CHANGE, 1, each, 3) for each in ("Selling", "Power")))
    run(catalogue.rename_skill, "Selling", "Lucha")
    for bout in live, later:
        run(finalising.finalise, bout)


if __name__ == "__main__":
    with Campaign.create(Path(sys.argv[1])) as written:
        write(written)
        points = [written.read(counts)]
        while written.undo():
            points.append(written.read(counts))
        while written.redo():
            pass
    print(json.dumps(points))
