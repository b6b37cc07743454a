"""Adding results and title reigns from before the campaign came to the app."""

import re
from collections.abc import Callable, Sequence

from sqlalchemy import delete

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.people import people, roster, teams
from gm_companion.campaign.shows import calendar, shows, titles
from gm_companion.campaign.shows.titles import TitleEvent
from gm_companion.campaign.storage import games, schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.schema import title_events
from gm_companion.registry import past_of
from gm_companion.rules.booking import VACANT, Side, SideId, Undecided
from gm_companion.rules.game import AnyGame
from gm_companion.rules.history import HistoryImport, PastReign, Result
from gm_companion.rules.ids import BoutId, ShowId, TitleId
from gm_companion.rules.past_bouts import PastPlan
from gm_companion.rules.words import name_key

_CHAMPION_KEEPS_IT = re.compile(r"\bretain|\bby (?:dq|disqualif|count(?:ed)?.?out)", re.IGNORECASE)


def add_history(
    db: Db, game: AnyGame, new: HistoryImport, source: str, progress: Callable[[float], None] = lambda _: None
) -> None:
    """Add the people, shows, titles, results and reigns. The results post nothing to anyone's ledger."""
    games.turn_on(db, game.name)
    roster.add_all(db, game, [game.person_type(name) for name in new.people])
    writer = _Writer(db, game)
    for done, result in enumerate(new.results):
        progress(done / len(new.results))
        writer.add_result(result)
    for done, lineage in enumerate(new.lineages):
        progress(done / len(new.lineages))
        title_id = writer.title(lineage.name)
        for reign in lineage.reigns:
            holder = writer.side(new.holders[reign.holder], reign.holder) if reign.holder else VACANT
            _add_reign(db, title_id, holder, reign)
        if lineage.retired:
            titles.set_retired(db, title_id, True)
    db.describe(f"Import {source}", Place(titles.TITLES if new.lineages else shows.SHOWS))


class _Writer:
    """Finds people, teams, shows and titles by name, and adds the shows and titles that are missing."""

    def __init__(self, db: Db, game: AnyGame) -> None:
        self._db, self._game = db, game
        self._people = {name_key(each.name): each.id for each in people.listing(db, game)}
        self._teams = {frozenset(each.members): each.name for each in teams.listing(db) if each.members[1:]}
        self._shows = {(each.date, name_key(each.name)): each.id for each in shows.listing(db)}
        self._titles = {name_key(each.name): each.id for each in titles.listing(db, game)}

    def side(self, names: Sequence[str], name: str = "") -> Side:
        members = tuple(self._people[name_key(each)] for each in names)
        called = name or self._teams.get(frozenset(members)) or " & ".join(names)
        return Side(called, members, SideId(members[0] if members else 0))

    def title(self, name: str) -> TitleId:
        if name_key(name) not in self._titles:
            self._titles[name_key(name)] = titles.add(self._db, self._game, name)
        return self._titles[name_key(name)]

    def add_result(self, result: Result) -> None:
        db, undecided = self._db, Undecided.DRAW if result.drawn else Undecided.NO_CONTEST
        plan = PastPlan(
            sides=tuple(map(self.side, result.sides)),
            decision=self.side(result.winners).id if result.winners else undecided,
            result=result.result,
            stars=result.stars,
            rating=result.rating,
            can_take_title=not _CHAMPION_KEEPS_IT.search(result.result),
        )
        bout_id = bouts.book(db, past_of(self._game.name), plan, self._show(result))
        title_id = self.title(result.championship) if result.championship else None
        db.update(schema.bouts, bout_id, title_id=title_id)
        bouts.conclude(db, bout_id, result.date)
        finalising.finalise(db, bout_id)
        if title_id:
            _take_the_place_of_an_entry(db, title_id, bout_id)

    def _show(self, result: Result) -> ShowId | None:
        if result.show is None:
            return None
        if (key := (result.date, name_key(result.show))) not in self._shows:
            self._shows[key] = shows.add(self._db, shows.Show(result.show, result.date))
        calendar.start(self._db, self._shows[key])
        return self._shows[key]


def _add_reign(db: Db, title_id: TitleId, holder: Side, reign: PastReign) -> None:
    """Enter a reign, unless a bout began it, and as many defences as no bout accounts for."""

    def entered() -> titles.Reign | None:
        same_day = (each for each in titles.lineage(db, title_id) if each.won.date == reign.since)
        return next((each for each in same_day if each.won.holder.is_same_as(holder)), None)

    if entered() is None:
        titles.record(db, title_id, TitleEvent(0, reign.since, holder, reign.note), settings.next_moment(db))
    if found := entered():
        missing = max(0, reign.defences - len(found.defences))
        db.update(title_events, found.won.id, counted=found.won.counted + missing)


def _take_the_place_of_an_entry(db: Db, title_id: TitleId, bout_id: BoutId) -> None:
    """Keep a result from repeating the win or the defence that an imported lineage has already counted."""
    for reign in titles.lineage(db, title_id):
        if own := next((each for each in reign.defences if each.bout_id == bout_id), None):
            if own.date == reign.won.date and reign.won.bout_id is None:
                db.execute(delete(title_events).where(title_events.c.id == own.id))
                db.update(title_events, reign.won.id, bout_id=bout_id)
            elif reign.won.counted:
                db.update(title_events, reign.won.id, counted=reign.won.counted - 1)
