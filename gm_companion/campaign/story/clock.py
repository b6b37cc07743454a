"""The story date, which everything that is dated takes, and the labels that days have in the game's world."""

from datetime import date

from sqlalchemy import bindparam, delete, select

from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db, remembered
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import day_labels, shows
from gm_companion.rules.errors import Illegal

MAX_LABEL = 80
TABLES = ("settings", "shows", "day_labels")
"""The story date and its label depend on nothing else."""

_STORY_DATE = "story date"
_LABEL = Prepared(select(day_labels.c.label).where(day_labels.c.date == bindparam("day")))
_SHOW_DATES = select(shows.c.date).where(shows.c.kind == "show").limit(1)
_CURRENT_SHOW = Prepared(_SHOW_DATES.where(shows.c.started).order_by(shows.c.date.desc()))
_FIRST_SHOW = Prepared(_SHOW_DATES.order_by(shows.c.date))


@remembered
def today(db: Db) -> str:
    """Return the story date, in ISO 8601.

    Until something sets it, it is the date of the current show or else the first, so that a GM who dates
    his first show in 1987 is in 1987. With no show it is the day on which the campaign began.
    """
    return _as_set(db) or _show_date(db) or settings.first_day(db)


def set_today(db: Db, day: str, label: str | None = None) -> None:
    """Move the story to any date, and perhaps label that day. What is already dated keeps its date."""
    day = checked_date(day)
    if day != _as_set(db):
        settings.put(db, _STORY_DATE, day)
    if label is not None:
        label_day(db, day, label)
    db.describe("Set the story date")


def advance_to(db: Db, day: str) -> None:
    """Move the story on to the date of a card that has started. It never goes back by itself."""
    known = _as_set(db) or _show_date(db)
    if known is None or day > known:
        settings.put(db, _STORY_DATE, day)


def follow_correction(db: Db, old: str, new: str) -> None:
    """Keep the story on the day of a card whose date is corrected, if that is where it stood."""
    if _as_set(db) == old:
        settings.put(db, _STORY_DATE, new)


@remembered
def label_of(db: Db, day: str) -> str:
    """Return what this day is called in the game's world, such as `3rd of Frostmoon`; empty for none."""
    return db.value(_LABEL, day=day) or ""


def label_day(db: Db, day: str, label: str) -> None:
    """Give a day the label that is printed in place of its date. An empty one takes the label away."""
    label = " ".join(label.split())
    if len(label) > MAX_LABEL:
        raise Illegal(f"A date’s label is at most {MAX_LABEL} characters long, not {len(label)}.")
    if label != label_of(db, day):
        db.execute(delete(day_labels).where(day_labels.c.date == day))
        if label:
            db.insert(day_labels, date=day, label=label)


def checked_date(text: str) -> str:
    """Return a date in the form that sorts, or raise `Illegal`."""
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise Illegal(f"“{text}” is not a date. Write it as year, month and day: 1987-03-29.") from None


def _as_set(db: Db) -> str | None:
    day = settings.get(db, _STORY_DATE, date)
    return day.isoformat() if day else None


def _show_date(db: Db) -> str | None:
    day: str | None = db.value(_CURRENT_SHOW) or db.value(_FIRST_SHOW)
    return day
