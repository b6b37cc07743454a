"""Giving each consequence fields of its own, and each side an id.

In format 1 every consequence was a `kind`, a `subject`, an `amount` and a `text`, and a side was known by
its name. A side's id is now that of the person who was first booked on it.
"""

import json
import re
from functools import lru_cache
from typing import Any

import msgspec

from gm_companion.campaign.storage.upgrades.format_2.first_names import name_key
from gm_companion.campaign.storage.upgrades.rows import OldRows, Row

_Json = dict[str, Any]

_UNDECIDED = {1: "draw", 0: "no_contest", -1: "all_lost"}
_PAY = {
    "Winner’s cut": "winners_cut",
    "Loser’s cut": "losers_cut",
    "Loser’s cut, with no winner": "drawn_cut",
    "Show Money": "show_money",
    "Disqualification fine": "fine",
    "Lost after using Street Style": "dirty_loss",
}
_BET = re.compile(r"(Won|Lost) a bet on ")
_FINISH = "The finish as booked"


def convert(table: str, row: Row, old: OldRows) -> None:
    if table == "appearances" and row["side"] is not None:
        row["side"] = _sides(row["bout_id"], old).get(name_key(row["side"]), row["person_id"])
    elif table == "postings":
        flat = {field: row.pop(field) for field in ("subject", "amount", "text")}
        typed = _typed({**flat, "kind": row["kind"], "person": row["person_id"] or 0}, row["bout_id"], old)
        row["kind"], row["data"] = typed["kind"], _dumped(typed)
    elif table == "bout_bodies" and row["draft"]:
        pending = json.loads(row["draft"])
        lines = (line for line in pending.get("lines", ()) if not _is_stale_result(line, row["id"], old))
        row["draft"] = _dumped(pending | {"lines": [_line(line, row["id"], old) for line in lines]})


def _line(line: _Json, bout_id: int, old: OldRows) -> _Json:
    return line | {
        part: _typed(line[part], bout_id, old) for part in ("consequence", "proposed") if line.get(part)
    }


def _is_stale_result(line: _Json, bout_id: int, old: OldRows) -> bool:
    """Say whether this is an edit to a result that no longer stands, which only its words could tell."""
    bout = old.row("bouts", bout_id)
    if bout is None or bout["status"] != "over" or (line.get("proposed") or {}).get("kind") != "result":
        return False
    return bout["result"] not in (line["proposed"].get("text", ""), line["consequence"].get("text", ""))


def _typed(flat: _Json, bout_id: int, old: OldRows) -> _Json:
    kind, person = flat["kind"], flat.get("person", 0)
    subject, amount, text = flat.get("subject", ""), flat.get("amount", 0), flat.get("text", "")
    fields: _Json
    match kind:
        case "result":
            undecided = _UNDECIDED.get(amount, "no_contest")
            fields = {
                "decision": _sides(bout_id, old).get(name_key(subject), undecided) if subject else undecided
            }
        case "title":
            holder = _sides(bout_id, old).get(name_key(subject), "kept") if subject else "vacant"
            fields = {"holder": holder, "holder_name": subject}
        case "change":
            source = "bet" if _BET.match(text) else _PAY.get(text, "")
            fields = {"person": person, "account": subject, "amount": amount, "source": source}
        case "injury":
            fields = {"person": person, "shows": amount, "severity": subject, "part": text, "text": ""}
        case "healed":
            fields = {"kind": "ended_early", "person": person, "posting": amount}
        case "overuse":
            fields = {"person": person, "earned": amount > 0}
        case "move_use":
            fields = {"person": person, "move": subject, "times": amount}
        case "finished_with":
            fields = {"person": person, "move": subject}
        case "worked_together":
            fields = {"person": person, "matches": amount}
        case "note_missed":
            fields = {"beat": _FINISH if text.startswith(f"{_FINISH}: ") else text}
        case "burned_town":
            fields = {"town": subject}
        case _:
            raise ValueError(f"format 1 has no consequence of the kind {kind!r}")
    return {"kind": kind, "text": text, **fields}


def _sides(bout_id: int, old: OldRows) -> dict[str, int]:
    """Return the id of each of a bout's sides, by the key of its name."""
    if (body := old.row("bout_bodies", bout_id)) is None:
        return {}
    plan, names = _plan_and_names(body["state"]) if body["state"] else (json.loads(body["plan"]), {})

    def name_of(person: int) -> str:
        name: str = names.get(person) or (old.row("people", person) or {}).get("name", "")
        return name

    # The other games have no entrants, and each of their sides is one person of the snapshot.
    entrants = plan.get("entrants") or [{"person": person} for person in names]
    return {
        name_key(each.get("side") or name_of(each["person"])): each["person"] for each in reversed(entrants)
    }


@lru_cache(maxsize=16)
def _plan_and_names(state: str) -> tuple[_Json, dict[int, str]]:
    """Read a started bout's plan and its people's names, which several of its rows need in turn."""
    booking = msgspec.json.decode(msgspec.json.decode(state, type=dict[str, msgspec.Raw])["booking"])
    return booking["plan"], {person.get("id", 0): person["name"] for person in booking["people"]}


def _dumped(value: _Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
