"""Random imports of past results and lineages."""

from gm_companion.campaign.reports import history
from gm_companion.campaign.shows import past
from gm_companion.exchange.history.layout import Contents, guess_layout
from gm_companion.exchange.history.merging import merge_history
from gm_companion.exchange.rosters.separated import read_separated
from tests.durability.operations.picks import DATES, GAMES, name
from tests.durability.operations.register import operation


@operation(1)
def import_a_history(db, rng):
    game, contents = rng.choice(GAMES), rng.choice((Contents.RESULTS, Contents.TITLES))
    known = history.everything(db, game)
    names = [*known.people, name(rng), "Old Hand", "Draw"]
    title = rng.choice([f"Old {game.name} belt", *(each.name for each in known.lineages)])
    rows = [("Date", "Show", "Winner", "Loser", "Stars", "Title", "Defences")] + [
        (rng.choice(DATES), name(rng), *rng.sample(names, 2), "3.5", rng.choice(("", title)), "1")
        for _ in range(3)
    ]
    sheet = read_separated("\n".join(map("\t".join, rows)), "")
    merged = merge_history(guess_layout([sheet], contents), contents, known, f"{title}.csv")
    past.add_history(db, game, merged.additions, "history.csv")
