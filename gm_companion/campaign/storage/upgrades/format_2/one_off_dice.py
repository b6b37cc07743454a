"""A wrestling roll of format 2 lists the GM's one-off dice. In format 1 only their label marked them."""

import msgspec

from gm_companion.campaign.storage.upgrades.rows import OldRows, Row


def convert(table: str, row: Row, old: OldRows) -> None:
    if table != "bout_bodies" or '"label":"GM' not in (row["state"] or ""):
        return
    state = msgspec.json.decode(row["state"])
    rolls = [*state.get("entrances", ()), *state.get("rolls", ())]
    rolls += (roll for minute in state.get("played", ()) for roll in minute.get("rolls", ()))
    for roll in rolls:
        if given := [part for part in roll["pool"]["parts"] if part["label"].partition(":")[0] == "GM"]:
            roll["given"] = given
    row["state"] = msgspec.json.encode(state).decode()
