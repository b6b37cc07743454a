"""Which backups to keep: many of the latest, and fewer the older they are."""

from collections.abc import Callable, Hashable, Iterable
from datetime import datetime
from itertools import groupby

LATEST = 6
DAYS = 14
WEEKS = 8
MONTHS = 12


def to_keep(times: Iterable[datetime]) -> set[datetime]:
    """The times of the backups to keep.

    They are the latest few, the first and last of each recent day, and the first of each recent week and
    month. Only periods that have a backup are counted, so a campaign that is left for a year loses none.
    """
    ordered = sorted(times)

    def periods(period_of: Callable[[datetime], Hashable], most: int) -> list[list[datetime]]:
        return [list(within) for _, within in groupby(ordered, period_of)][-most:]

    days = periods(datetime.date, DAYS)
    weeks = periods(lambda time: time.isocalendar()[:2], WEEKS)
    months = periods(lambda time: (time.year, time.month), MONTHS)
    return {*ordered[-LATEST:], *(day[-1] for day in days), *(each[0] for each in days + weeks + months)}
