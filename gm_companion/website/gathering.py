"""Reading the players' facts out of a campaign. It is the website's only contact with the GM's."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import Any

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import people
from gm_companion.campaign.reports import profiles, publication, standings
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import games, settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.paging import Page
from gm_companion.campaign.story import clock, journal, narration, storylines, telling
from gm_companion.documents.model import Audience, Fact
from gm_companion.documents.scenes import says_nothing
from gm_companion.documents.shows import is_played_out, match_of_the_night
from gm_companion.registry import documents_for, documents_of, game_named, rules_of
from gm_companion.rules.game import Bout, BoutKind, on_stage
from gm_companion.rules.ids import BoutId
from gm_companion.rules.narration import NO_NARRATION
from gm_companion.rules.people import PersonId
from gm_companion.rules.profiles import Profile
from gm_companion.rules.story import Note, Storyline
from gm_companion.website.facts import Card, Character, Promotion, Ranking, Reign, Role, Segment, Title

_Verdicts = Mapping[tuple[BoutId, PersonId], str]
_AT_A_TIME = 500
_FOR_THE_CARDS = 0.9
"""This share of the reading is done once the cards have been read."""


def gather(db: Db, name: str, report: Callable[[float], None]) -> Promotion:
    """Read all that the website will say, and `report` the share that is done."""
    public, verdicts, cards = publication.cards(db), publication.verdicts(db), []
    for done, card in enumerate(public):
        report(_FOR_THE_CARDS * done / len(public))
        cards.append(_card(db, card, verdicts))
    report(_FOR_THE_CARDS)
    played = games.played(db)
    belts, notes, today = tuple(_titles(db, played)), tuple(_notes(db)), clock.today(db)
    seen = {role.person for card in cards for each in card.segments for role in each.roles}
    seen.update(person for title in belts for reign in title.reigns for person in reign.holder.members)
    characters = []
    for character in chain.from_iterable(_characters(db, game, seen, belts) for game in played):
        report(_FOR_THE_CARDS)
        characters.append(character)
    reigns = (reign for title in belts for reign in title.reigns)
    days = {today, *(note.date for note in notes), *(reign.since for reign in reigns)}
    return Promotion(
        name,
        today,
        tuple(reversed(cards)),
        tuple(characters),
        belts,
        tuple(ranking for game in played if (ranking := _ranking(db, game, characters)).places),
        tuple(_storylines(db)),
        notes,
        {day: clock.label_of(db, day) for day in days},
    )


def _card(db: Db, card: publication.PublicCard, verdicts: _Verdicts) -> Card:
    played = [bouts.load_any(db, bout_id) for bout_id in card.bouts]
    segments = tuple(filter(None, (_segment(bout, card, verdicts) for bout in played)))
    words, crowd = narration.of_show(db, card.id) if card.id else NO_NARRATION, card.setting.attendance
    facts = match_of_the_night(played), Fact("Attendance", f"{crowd:,}" if crowd else "")
    closing = words.after if words.after and is_played_out(played) else ""
    return Card(card.id, card.setting, segments, words.before, closing, facts)


def _segment(bout: Bout[Any], card: publication.PublicCard, verdicts: _Verdicts) -> Segment | None:
    """Return what players know of a bout or a scene, which for a surprise is not even that it is coming.

    A scene between shows that says nothing, such as one that only leads to a fight, is left out.
    """
    game, account = rules_of(bout), documents_of(bout).account(bout, Audience.PLAYER)
    booking, is_scene = game.booking(bout.state), bout.kind is BoutKind.SCENE
    if is_scene and (not account.brief or (not card.id and says_nothing(account))):
        return None
    roles = tuple(
        Role(person, booking.person(person).name, verdicts.get((bout.id, person), ""))
        for person in on_stage(game, booking)
    )
    sides = () if is_scene else game.sides(booking)
    return Segment(
        bout.id, game.bout_noun, is_scene, card.setting, account, sides, roles, booking.setting.championship
    )


def _characters(db: Db, game_name: str, seen: set[PersonId], belts: Sequence[Title]) -> Iterator[Character]:
    """Yield those on the players' roster list, and anyone else whom the public has seen."""
    game = game_named(game_name)
    rules = settings.house_rules(db, game)
    records = {each.person: each.record for each in standings.rankings(db, game_name)}
    reigning = [each for each in belts if each.reigns and not each.is_retired]
    for person in people.everyone(db, game):
        if person.is_listed or person.id in seen:
            sheet = documents_for(game_name).character(person, rules, Audience.PLAYER)
            record = records.get(person.id)
            profile = Profile(
                person.name,
                people.portrait(db, person.id) or b"",
                str(record or ""),
                record.mean_rating if record else None,
                tuple(each.name for each in reigning if person.id in each.reigns[0].holder.members),
            )
            yield Character(person.id, game_name, person.is_listed, profile, sheet)


def _ranking(db: Db, game: str, characters: Sequence[Character]) -> Ranking:
    named = {each.profile.name: each for each in characters if each.game == game}
    ranked = profiles.rankings(db, game_named(game))
    return Ranking(game, tuple((each.rank, named[each.profile.name]) for each in ranked))


def _titles(db: Db, played: Sequence[str]) -> Iterator[Title]:
    for title in (each for each in titles.listing(db) if each.game in played):
        reigns = tuple(
            Reign(each.won.holder, each.won.date, each.until, len(each.defences), each.won.bout_id)
            for each in reversed(titles.lineage(db, title.id))
        )
        yield Title(title.id, title.name, title.retired, reigns)


def _storylines(db: Db) -> Iterator[Storyline]:
    for start in count(step=_AT_A_TIME):
        if not storylines.listing(db, Page(start, 1)):
            return
        yield from telling.for_players(db, Page(start, _AT_A_TIME))


def _notes(db: Db) -> Iterator[Note]:
    for start in count(step=_AT_A_TIME):
        if not (notes := journal.for_players(db, Page(start, _AT_A_TIME))):
            return
        yield from (note for note in notes if note.text.strip())
