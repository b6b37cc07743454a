"""The public facts of people and titles, for character sheets, posters, rankings and lists of champions."""

from itertools import groupby

from gm_companion.campaign.people import people
from gm_companion.campaign.reports import records, standings
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage.db import Db
from gm_companion.rules.game import AnyGame
from gm_companion.rules.people import PersonId
from gm_companion.rules.profiles import Championship, PastBout, Profile, Ranked, TitleReign

RECENT = 5
PICTURED = 3
"""The number of people at the top of the rankings whose portraits are read."""


def of_person(db: Db, person_id: PersonId) -> Profile:
    """Read a person's profile, which is empty if he has been deleted."""
    game = people.game_of(db, person_id)
    if game is None:
        return Profile()
    (sheet,), record = people.sheets(db, game, [person_id]), standings.record_of(db, person_id)
    recent = (
        PastBout(line.date, line.name, line.verdict, line.result, line.stars)
        for line in reversed(records.finalised_of(db, person_id, RECENT))
        if line.verdict
    )
    return Profile(
        sheet.name,
        people.portrait(db, person_id) or b"",
        str(record) if record.bouts else "",
        record.mean_rating,
        tuple(title.name for title in titles.held_by(db, person_id)),
        tuple(recent),
    )


def rankings(db: Db, game: AnyGame) -> list[Ranked]:
    """Rank those of a game who have a result and have not retired. People who are level share a rank."""
    belts = [title for title in titles.listing(db, game) if not title.retired]
    active = (each for each in standings.rankings(db, game.name) if not each.retired)
    ranked: list[Ranked] = []
    for _, level in groupby(active, lambda each: standings.merit(each.record)):
        rank = len(ranked) + 1
        for each in level:
            picture = people.portrait(db, each.person) if len(ranked) < PICTURED else None
            held = tuple(title.name for title in belts if each.person in title.champion.members)
            profile = Profile(each.name, picture or b"", str(each.record), each.record.mean_rating, held)
            ranked.append(Ranked(rank, profile))
    return ranked


def championships(db: Db, game: AnyGame) -> list[Championship]:
    """List a game's titles that are not retired, by name."""
    return [
        Championship(
            title.name,
            tuple(of_person(db, member) for member in title.champion.members),
            tuple(
                TitleReign(each.won.holder.name, each.won.date, each.until, len(each.defences), each.won.bout)
                for each in titles.lineage(db, title.id)
            ),
        )
        for title in titles.listing(db, game)
        if not title.retired
    ]
