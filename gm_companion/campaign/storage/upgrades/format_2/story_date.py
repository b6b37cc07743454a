"""Format 1 had no story date. With a show, the date follows the shows. Without one it needs a first day."""

import json
from collections.abc import Iterator
from datetime import date

from gm_companion.campaign.storage.upgrades.rows import OldFile, Row

_DATED_TABLES = ("shows", "bouts", "postings", "title_events", "journal")


def add_first_day(old: OldFile) -> Iterator[tuple[str, Row]]:
    """Take the latest date in the campaign. Only one with nothing dated takes the computer's."""
    latest = max((row["date"] for table in _DATED_TABLES for row in old.rows(table)), default="")
    yield "settings", {"key": "first day", "value": json.dumps(latest or date.today().isoformat())}
