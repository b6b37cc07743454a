"""Format 2 keeps from players that a hidden roll was undone. Every grappling roll is hidden."""

import msgspec

from gm_companion.campaign.storage.upgrades.rows import OldRows, Row

_NOTICE = "Rolled afresh after an undo."


def convert(table: str, row: Row, old: OldRows) -> None:
    if table == "undone_rolls":
        row["hidden"] = _is_grappling(row["bout"], old)
    elif table == "entries" and row["kind"] == "ruling" and _NOTICE in row["data"]:
        entry = msgspec.json.decode(row["data"])
        if entry.get("told") == _NOTICE and _is_grappling(row["bout_id"], old):
            del entry["told"]
            row["data"] = msgspec.json.encode(entry).decode()


def _is_grappling(bout_id: int, old: OldRows) -> bool:
    bout = old.row("bouts", bout_id)
    return bout is not None and bout["game"] == "grappling"
