"""A show's card as the GM reads it: each bout, what stands beside each name, and how the night went."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf
from typing import Any

from sqlalchemy import func, select

from gm_companion.campaign.bouts import bouts, consequences
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.shows import card_states, schedule, shows, titles
from gm_companion.campaign.shows.card_states import Loaded
from gm_companion.campaign.storage import schema
from gm_companion.campaign.storage.db import Db, bound_list, from_json
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import appearances, postings
from gm_companion.registry import presenter_for, rules_of
from gm_companion.rules.booking import VACANT, Booking, Side
from gm_companion.rules.game import AnyGame, Bout, BoutKind, Status, on_stage
from gm_companion.rules.ids import BoutId, ShowId, TitleId
from gm_companion.rules.ledger import BurnedTown, Consequence
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.presenter import Flag, Pending
from gm_companion.rules.scenes.scene import ScenePlan
from gm_companion.rules.values import Value
from gm_companion.rules.words import date_words, name_key

MOST_OUTSIDE = 40
"""How many of the latest bouts outside any show are listed."""

_BOUT = schema.bouts.c
_BURNED = Prepared(
    select(postings.c.data, func.json_group_array(postings.c.id))
    .where(ledger.is_of_kind(BurnedTown))
    .group_by(postings.c.data)
)
_BURNINGS = Prepared(
    select(_BOUT.id, _BOUT.name, _BOUT.date, postings.c.moment, appearances.c.person_id)
    .select_from(postings.join(schema.bouts).outerjoin(appearances))
    .where(postings.c.id.in_(bound_list("postings")))
    .order_by(postings.c.moment)
)


class Slot(Value):
    """One bout or scene on a card."""

    id: BoutId
    game: str
    kind: BoutKind
    status: Status
    name: str
    sides: tuple[Side, ...]
    cast: tuple[PersonId, ...]
    """Those in the ring, or in the scene."""
    names: dict[PersonId, str]
    flags: tuple[Flag, ...]
    brief: tuple[str, ...]
    text: str
    """What happens in a scene, on one line."""
    booked_finish: str
    turn: int
    title_id: TitleId | None
    title: str
    champion: Side
    """The side that holds the title going into the bout."""
    result: str
    stars: int | None
    rating: float | None
    posted: tuple[Consequence, ...]
    booking: Booking[Any, Any, Any]

    def is_of(self, game: AnyGame) -> bool:
        return (self.game, self.kind) == (game.name, game.kind)


class Card(Value):
    slots: tuple[Slot, ...] = ()
    burned_by: tuple[str, ...] = ()
    """The bouts that have burned this show's town."""

    @property
    def next_up(self) -> Slot | None:
        return next((slot for slot in self.slots if slot.status is not Status.FINAL), None)

    @property
    def booked_twice(self) -> dict[PersonId, str]:
        """The names of those who fight in more than one of the bouts. A scene does not count."""
        fights = [slot for slot in self.slots if slot.kind is BoutKind.BOUT]
        times = Counter(person for slot in fights for person in slot.cast)
        return {person: slot.names[person] for slot in fights for person in slot.cast if times[person] > 1}

    @property
    def rated(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.rating is not None]

    @property
    def best(self) -> Slot | None:
        """The match of the night, by exact rating. Of equals, the one higher on the bill."""
        return max(reversed(self.rated), key=lambda slot: slot.rating or 0, default=None)


class _Burning(Value):
    bout_id: BoutId
    bout: str
    date: str
    moment: int
    person: PersonId | None


def card(db: Db, show_id: ShowId | None) -> Card:
    """A show's card; for None, the unfinalised bouts outside any show."""
    show = shows.get(db, show_id) if show_id else None
    ids = shows.card(db, show_id) if show else shows.card(db, None)[-MOST_OUTSIDE:]
    loaded = card_states.load(db, show_id, ids)
    burnings = _burnings(db, show.town) if show and show.town else []
    waiting = _waiting(db, show_id, loaded)
    return Card(
        tuple(_slot(db, each, waiting, burnings) for each in loaded.values()),
        tuple(
            f"{each.bout} ({date_words(each.date)})"
            for each in {each.bout_id: each for each in burnings}.values()
        ),
    )


def slot_of(db: Db, bout_id: BoutId) -> Slot:
    """One bout as its card shows it, but without the flags that other bouts give it."""
    return _slot(db, card_states.load_one(db, bout_id), (), ())


def flags_ahead(db: Db, bout_id: BoutId) -> tuple[Flag, ...]:
    """List the flags that a booked bout has only because of earlier ones that are not yet finalised."""
    head, _, state = bout = card_states.load_one(db, bout_id)
    before = _before(bout_id, head.game, _waiting(db, head.show_id, {bout_id: bout}))
    presenter = presenter_for(rules_of(head))
    own = presenter.flags(state, ())
    flags = presenter.flags(state, [each.pending for each in before if each.head.kind is head.kind])
    return tuple(flag for flag in flags if flag not in own)


def in_full(db: Db, show_id: ShowId) -> list[Bout[Any]]:
    """The bouts with their logs, for printing."""
    return [bouts.load_any(db, bout_id) for bout_id in shows.card(db, show_id)]


class _Waiting(Value):
    head: bouts.Header
    pending: Pending[Any]


def _waiting(db: Db, show_id: ShowId | None, loaded: Mapping[BoutId, Loaded]) -> list[_Waiting]:
    """List the unfinalised bouts of these bouts' people, in the order in which they will be posted."""
    cast = [
        person.id for head, _, state in loaded.values() for person in rules_of(head).booking(state).people
    ]
    found = []
    for bout_id in schedule.unfinalised_in_order(db, show_id, cast):
        head, _, state = loaded.get(bout_id) or card_states.load_one(db, bout_id)
        kept = consequences.review(db, bout_id).kept if head.status is Status.OVER else None
        found.append(_Waiting(head, Pending(head.name, state, kept)))
    return found


def _slot(db: Db, bout: Loaded, waiting: Sequence[_Waiting], burnings: Sequence[_Burning]) -> Slot:
    head, row, state = bout
    game, status = rules_of(head), head.status
    booking, presenter = game.booking(state), presenter_for(game)
    sides = game.sides(booking)
    cast = on_stage(game, booking)
    before = _before(head.id, head.game, waiting) if status is Status.BOOKED else []
    title, champion = booking.setting.championship, VACANT
    if head.title_id:
        when = None if status is Status.BOOKED else consequences.place_in_time(db, head)
        title, champion = titles.get(db, head.title_id).name, titles.champion(db, head.title_id, when)
    holders = () if status is Status.FINAL else champion.members
    began = row.started_moment or inf
    earlier = [each for each in burnings if each.person in cast and each.moment < began]
    flags = (
        *(Flag(person, "Champion", tone=Tone.NOTABLE) for person in holders if person in cast),
        *presenter.flags(state, [each.pending for each in before if each.head.kind is game.kind]),
        *_unwelcome(earlier, booking.setting.town),
        *_unsettled(cast, before),
    )
    return Slot(
        head.id,
        head.game,
        game.kind,
        status,
        head.name,
        sides,
        cast,
        {person.id: person.name for person in booking.people},
        flags,
        presenter.brief(state),
        " ".join(booking.plan.text.split()) if isinstance(booking.plan, ScenePlan) else "",
        presenter.booked_finish(state),
        game.turn(state),
        head.title_id,
        title,
        champion,
        row.result,
        row.stars,
        row.rating,
        ledger.posted_by(db, head.id) if status is Status.FINAL else (),
        booking,
    )


def _before(bout_id: BoutId, game: str, waiting: Sequence[_Waiting]) -> list[_Waiting]:
    place = next((index for index, each in enumerate(waiting) if each.head.id == bout_id), len(waiting))
    return [each for each in waiting[:place] if each.head.game == game]


def _unsettled(cast: Collection[PersonId], before: Sequence[_Waiting]) -> Iterator[Flag]:
    for each in before:
        if each.head.status is not Status.BOOKED:
            game = rules_of(each.head)
            theirs = game.cast(game.booking(each.pending.state).plan)
            reason = f"Nothing from “{each.head.name}” counts here until it is finalised."
            text = f"Unfinalised {game.bout_noun}"
            yield from (Flag(person, text, reason, Tone.NOTABLE) for person in cast if person in theirs)


def _unwelcome(burnings: Sequence[_Burning], town: str) -> Iterator[Flag]:
    for person, each in {each.person: each for each in burnings}.items():
        if person is not None:
            yield Flag(
                person,
                f"Burned {town}",
                f"This town has not forgiven “{each.bout}” ({date_words(each.date)}).",
            )


def _burnings(db: Db, town: str) -> list[_Burning]:
    here = [
        posting
        for data, ids in db.rows(_BURNED)
        if name_key(from_json(data, BurnedTown).town) == name_key(town)
        for posting in from_json(ids, list[int])
    ]
    return [_Burning(*row) for row in db.rows(_BURNINGS, postings=here)] if here else []
