"""Store a campaign in this release's format, with a description of that format:

    python -m tests.durability.make_format

Run it once for each new format number. The files of a format that has been released are never made again.
"""

import random
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import people, roster, teams
from gm_companion.campaign.shows import shows, titles
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from gm_companion.campaign.wrestling import catalogue
from gm_companion.rules.booking import Side
from gm_companion.rules.boxing.boxer import Boxer, Connection
from gm_companion.rules.boxing.plan import Bet, Corner, FightPlan
from gm_companion.rules.boxing.tactics import TacticValues
from gm_companion.rules.grappling.day import Booth
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.grappling.house_rules import Recovery
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.log import Note
from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.plan import Finish
from gm_companion.rules.wrestling.rulings import AdjustTotal
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, plan_of
from tests.durability.shapes import GAMES, description

FOLDER = Path(__file__).parents[1] / "examples" / "formats"
WRESTLING, GRAPPLING, BOXING = GAMES


def fill(campaign):
    run, dice = campaign.run, random.Random(1)

    def roll(game, bout):
        run(bouts.play, game, bout, lambda state: advance_turn(game, state, dice), "Roll")

    def finish(game, bout):
        run(bouts.play, game, bout, lambda state: advance(game, state, dice, unattended=True), "Run")

    tommy, brick = run(roster.add_all, WRESTLING, [TOMMY, replace(BRICK, name="La Peña")])
    run(roster.set_portrait, tommy, b"A picture")
    run(teams.add, "Odd Couple", [tommy, brick])
    belt = run(titles.add, WRESTLING, "Harbour Belt")
    run(titles.enter_holder, belt, Side("La Peña", (brick,)), "1986-01-04", "The first champion")
    show = run(shows.add, shows.Show("Spring Brawl", "1987-03-29", "Saltby", "Corn Hall", 400, 2))
    plan = plan_of(SLAM, DIVE, TAUNT, finish=Finish(tommy, "pinfall"))
    played, under_way, _ = (run(bouts.book, WRESTLING, plan, show) for _ in range(3))
    run(titles.put_at_stake, played, belt)
    finish(WRESTLING, played)
    run(bouts.answer, WRESTLING, played, AdjustTotal(2, "A hot crowd"), "Adjust the total")
    run(bouts.log_aside, WRESTLING, played, [Note(3, "Book the rematch")], "Note")
    award = Consequence(Kind.CHANGE, tommy, "Aerial", 3, "For the dive")
    run(consequences.add, played, award, Consequence(Kind.INJURY, brick, "major", 3, "knee"))
    run(finalising.finalise, played)
    roll(WRESTLING, under_way)
    run(catalogue.rename_skill, "Aerial", "Flying")
    flyer = campaign.read(people.get, WRESTLING, tommy)
    moves = flyer.moves[0], replace(flyer.moves[1], name="Shooting Star")
    run(roster.save, WRESTLING, replace(flyer, moves=moves))

    rules = GRAPPLING.rules_type()
    run(
        settings.set_house_rules,
        GRAPPLING,
        replace(rules, recovery=next(r for r in Recovery if r != rules.recovery)),
    )
    ox, eel, pip = run(
        roster.add_all, GRAPPLING, [Grappler("Ox", strength=17), Grappler("Eel"), Grappler("Pip")]
    )
    day = run(booth.open_day, Booth("Ox’s booth", 1, "1987-04-01", "Saltby", champion=ox, spectators=120))
    first, second, _ = (run(booth.add_challenger, day, who) for who in (eel, pip, eel))
    finish(GRAPPLING, first)
    run(finalising.finalise, first)
    roll(GRAPPLING, second)

    run(settings.set_house_rules, BOXING, BOXING.rules_type(jab=TacticValues(3, 1, 1)))
    traits = {"technique": 2, "power": 2, "cover": 1, "conditioning": 2}
    kid = Boxer("Kid Marlow", player=True, cash=3, connections=(Connection("Pop", "his trainer"),), **traits)
    boxers = tuple(run(roster.add_all, BOXING, [kid, Boxer("Iron Dunn", **traits)]))
    fight = FightPlan(boxers=boxers, rounds=2, bets=(Bet(boxers[0], Corner.RED, 1),))
    fought, _ = (run(bouts.book, BOXING, fight, show) for _ in range(2))
    finish(BOXING, fought)
    run(finalising.finalise, fought)

    run(journal.add, "力道山 is coming to Saltby.", "1987-04-02")
    roll(WRESTLING, under_way)
    campaign.undo()


def main():
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        with Campaign.create(Path(scratch, "campaign.gmc")) as campaign:
            fill(campaign)
        (FOLDER / f"{schema.FORMAT}.txt").write_text(description(campaign.path), "utf-8", newline="\n")
        # Zipped, since it is mostly empty pages, and so that nothing can open and change it where it lies.
        with zipfile.ZipFile(FOLDER / f"{schema.FORMAT}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(campaign.path, campaign.path.name)


if __name__ == "__main__":
    main()
