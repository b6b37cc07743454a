"""The columns that have a plainer name in format 2. The other converters know them by their old names."""

from gm_companion.campaign.storage.upgrades.rows import OldRows, Row


def convert(table: str, row: Row, old: OldRows) -> None:
    if table == "bout_bodies":
        row["pending_result"] = row.pop("draft")
