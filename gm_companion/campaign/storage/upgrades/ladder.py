"""The steps from each released format to the next, and the climb up them."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from gm_companion.campaign.storage.driver import Driver
from gm_companion.campaign.storage.upgrades import format_2
from gm_companion.campaign.storage.upgrades.rows import Report

STEPS = (format_2.STEP,)
"""The first step leaves format 1, and the last reaches today's."""

TABLES_OF_FORMAT_1 = (
    *("settings", "people", "portraits", "shows", "bouts", "bout_bodies", "appearances", "entries"),
    *("face_counts", "postings", "titles", "title_events", "title_holders", "teams", "team_members"),
    *("journal", "history", "undone_rolls"),
)


def climb(old: sqlite3.Connection, to: Path, report: Report) -> None:
    """Write all that `old` holds to a new file in today's format. The caller flushes it to the disk."""
    (application,), (start,) = (
        old.execute(f"PRAGMA {n}").fetchone() for n in ("application_id", "user_version")
    )
    steps = STEPS[start - 1 :]
    tables = [TABLES_OF_FORMAT_1, *(tuple(step.defaults) for step in STEPS)][start - 1 :]
    with ExitStack() as stack:
        for done, step in enumerate(steps):

            def report_step(share: float, done: int = done) -> None:
                report((done + share) / len(steps))

            # A database with no name is a temporary one.
            name = to if step is steps[-1] else ""
            new = stack.enter_context(closing(sqlite3.connect(name, isolation_level=None, factory=Driver)))
            new.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            step.climb(old, tables[done], new, report_step)
            old = new
        old.executescript(f"PRAGMA application_id = {application}; PRAGMA user_version = {len(STEPS) + 1}")
