"""Format 1 knew a story beat by its words. In format 2 a booker's note is a value, and a beat has an id.

A note's id is its text, so the spots that deliver it stay as they are.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import json

from gm_companion.campaign.storage.upgrades.format_2 import skills_and_moves
from gm_companion.campaign.storage.upgrades.rows import OldRows, Row

_Json = dict[str, Any]
_Ids = dict[str, list[str]]

_FINISH: _Ids = {"The finish as booked": ["finish"]}
_WANTED = "Wanted move: "


def convert(table: str, row: Row, old: OldRows) -> None:
    if table == "postings" and row["kind"] == "note_missed":
        missed = json.decode(row["data"])
        _missed(missed, _ids_in_bout(row["bout_id"], missed["beat"], old))
        row["data"] = json.encode(missed).decode()
    elif table == "bout_bodies" and (old.row("bouts", row["id"]) or {}).get("game") == "wrestling":
        body = {column: json.decode(row[column]) for column in ("plan", "state", "draft") if row[column]}
        _notes(body.get("plan", {}))
        ids = _FINISH
        if match := body.get("state"):
            ids = _ids(match["booking"])
            _started(match, ids)
        for line in body.get("draft", {}).get("lines", ()):
            for each in filter(None, (line["consequence"], line.get("proposed"))):
                if each["kind"] == "note_missed":
                    _missed(each, ids)
        row.update({column: json.encode(value).decode() for column, value in body.items()})


def _notes(plan: _Json) -> None:
    if "notes" in plan:
        plan["notes"] = [{"text": text, "id": text} for text in dict.fromkeys(plan["notes"])]


def _started(match: _Json, ids: _Ids) -> None:
    _notes(match["booking"]["plan"])
    for minute in match.get("played", ()):
        for field in minute.keys() & {"delivered", "forgotten"}:
            minute[field] = _converted(minute[field], ids)
    if "verdicts" in match:
        match["verdicts"] = [
            each | {"beat": beat} for each in match["verdicts"] for beat in _converted([each["beat"]], ids)
        ]


def _missed(consequence: _Json, ids: _Ids) -> None:
    consequence["beat"] = _converted([consequence["beat"]], ids)[0]


def _converted(texts: Iterable[str], ids: _Ids) -> list[str]:
    return [beat for text in texts for beat in ids.get(text, [f"note:{text}"])]


def _ids(booking: _Json) -> _Ids:
    """Return the ids of the finish and the wanted moves by their words. Two wrestlers may share a move's."""
    names = {
        (sheet["id"], move["id"]): move["name"]
        for sheet in booking["people"]
        for move in (*sheet.get("former_moves", ()), *sheet.get("moves", ()))
    }
    spots = filter(None, booking["plan"].get("spots", ()))
    wanted = [(each["performer"], each["move"]) for each in spots if "move" in each and "author" in each]
    ids: _Ids = dict(_FINISH)
    for person, move in dict.fromkeys(wanted):
        ids.setdefault(_WANTED + names.get((person, move), move), []).append(f"move:{person}:{move}")
    return ids


def _ids_in_bout(bout_id: int, text: str, old: OldRows) -> _Ids:
    """Return the ids that a posting may need. Only a wanted move takes a look at its match."""
    body = dict(old.row("bout_bodies", bout_id) or {}) if text.startswith(_WANTED) else {}
    if not body.get("state"):
        return _FINISH
    skills_and_moves.convert("bout_bodies", body, old)
    return _ids(json.decode(body["state"])["booking"])
