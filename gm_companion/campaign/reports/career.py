"""A person's career as one timeline."""

from collections.abc import Iterator
from itertools import pairwise

from sqlalchemy import select

from gm_companion.campaign.reports.records import LATEST_FIRST
from gm_companion.campaign.shows import titles
from gm_companion.campaign.shows.titles import TitleEvent
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.paging import FIRST_PAGE, Page
from gm_companion.campaign.storage.schema import appearances, bouts, team_events, title_events, title_holders
from gm_companion.campaign.story import happenings
from gm_companion.rules.booking import VACANT
from gm_companion.rules.game import AnyGame, Status
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.story import Happening, HappeningKind


def timeline(db: Db, game: AnyGame, person_id: PersonId, page: Page = FIRST_PAGE) -> list[Happening]:
    """List what a person is booked for, then all that has happened to him, latest first."""
    end = page.start + page.size
    own = (
        select(bouts.c.id).join(appearances).where(appearances.c.person_id == person_id, happenings.ON_STAGE)
    )
    latest = db.scalars(own.order_by(bouts.c.date != "", *LATEST_FIRST).limit(end)).all()
    lines = happenings.in_order(
        [
            *happenings.of_bouts(db, latest, person_id),
            *_titles(db, person_id),
            *happenings.of_ledger(db, game, person_id, *HappeningKind),
            *happenings.of_teams(db, team_events.c.person_id == person_id),
        ]
    )
    lines.sort(key=lambda each: each.status is Status.BOOKED)
    return list(happenings.labelled(db, lines[::-1][page.start : end]))


def _titles(db: Db, person_id: PersonId) -> Iterator[Happening]:
    """Yield each winning and each losing of a title. A defence is only a bout."""
    held = select(title_events.c.title_id).join(title_holders).where(title_holders.c.person_id == person_id)
    for title_id in db.scalars(held.distinct()).all():
        name, changes = titles.get(db, title_id).name, (each.won for each in titles.lineage(db, title_id))
        for before, event in pairwise((TitleEvent(0, "", VACANT), *changes)):
            holds = person_id in event.holder.members
            if holds == (person_id in before.holder.members):
                continue
            lost = f"Lost the {name} to {event.holder.name}" if event.holder.name else f"Gave up the {name}"
            yield Happening(
                HappeningKind.TITLE,
                event.id,
                event.date,
                f"Won the {name}" if holds else lost,
                event.bout or event.note,
                moment=db.scalar(select(title_events.c.moment).where(title_events.c.id == event.id)) or 0,
                bout=event.bout_id,
                status=Status.FINAL,
                tone=Tone.NOTABLE if holds else Tone.PLAIN,
            )
