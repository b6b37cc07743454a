"""Format 1 stored skills and moves by name, and rewrote every mention at a renaming. Format 2 stores ids.

An id is the first name that the thing had, so it is the same at every point of the undo history.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import json

from gm_companion.campaign.storage.upgrades.format_2.first_names import (
    MOVE_RENAMINGS,
    SKILL_RENAMINGS,
    Renaming,
    before,
    before_snapshot,
    id_of,
    move_renamings,
    name_key,
    skill_renamings,
    while_in_use,
)
from gm_companion.campaign.storage.upgrades.rows import OldRows, Row

Json = dict[str, Any]
Renamings = Sequence[Renaming]

_GAME = "wrestling"


def convert(table: str, row: Row, old: OldRows) -> None:
    if table == "settings":
        _setting(row, old)
    elif table == "people" and row["game"] == _GAME:
        _edit(row, "sheet", lambda sheet: _sheet(sheet, skill_renamings(old), move_renamings(old, row["id"])))
    elif table == "postings":
        row["subject"] = _subject(row["kind"], row["person_id"], row["subject"], old)
    elif table == "bout_bodies" and (bout := old.row("bouts", row["id"])) and bout["game"] == _GAME:
        _edit(row, "plan", lambda plan: _booked(plan, old))
        _edit(row, "state", lambda match: _started(match, bout["started_moment"] or 0, old))
        _edit(row, "draft", lambda draft: _bell(draft, old))


def _edit(row: Row, column: str, change: Callable[[Any], None]) -> None:
    if row[column]:
        change(value := json.decode(row[column]))
        row[column] = json.encode(value).decode()


def _setting(row: Row, old: OldRows) -> None:
    if row["key"] in (SKILL_RENAMINGS, MOVE_RENAMINGS):
        row.clear()
    elif row["key"] == "wrestling rules":
        _edit(row, "value", lambda rules: _rules(rules, skill_renamings(old)))
    elif row["key"] == "move library":
        _edit(row, "value", lambda library: _skills_in(library, skill_renamings(old)))


def _rules(rules: Json, skills: Renamings) -> None:
    for skill in rules.get("skills", ()):
        skill["id"] = skill.pop("role", "") or id_of(skill["name"], skills)


def _skills_in(things: Sequence[Json], skills: Renamings) -> None:
    """Convert the skills of some moves, spots or calls for a roll."""
    for thing in things:
        for field in thing.keys() & {"skill", "receiver_skill"}:
            thing[field] = id_of(thing[field], skills)


def _sheet(sheet: Json, skills: Renamings, moves: Renamings) -> None:
    if "skills" in sheet:
        xp: Counter[str] = Counter()
        for name, amount in sheet["skills"].items():
            xp[id_of(name, skills)] += amount
        sheet["skills"] = dict(xp)
    for trait in sheet.get("traits", ()):
        if "skills" in trait:
            trait["skills"] = [id_of(name, skills) for name in trait["skills"]]
    _skills_in(sheet.get("moves", ()), skills)
    for move in sheet.get("moves", ()):
        move["id"] = id_of(move["name"], moves)
    # A spot or a posting may name a move that he does not have, which must not be shown by its id.
    last_names = {
        id_of(name, moves[:count]): name
        for count, each in enumerate(moves, 1)
        for name in (*each.names, *each.names.values())
    }
    kept = {move["id"] for move in sheet.get("moves", ())}
    if former := [{"name": name, "id": each} for each, name in last_names.items() if each not in kept]:
        sheet["former_moves"] = former


def _plan(plan: Json, skills: Renamings, moves_of: Callable[[int], Renamings]) -> None:
    spots = list(filter(None, plan.get("spots", ())))
    _skills_in(spots, skills)
    for spot in spots:
        if "move" in spot:
            spot["move"] = id_of(spot["move"], moves_of(spot["performer"]))


def _booked(plan: Json, old: OldRows) -> None:
    _plan(plan, skill_renamings(old), lambda person: move_renamings(old, person))
    if "move" in (finish := plan.get("finish", {})):
        owners = [
            (person, name)
            for person in _could_win(plan)
            if (name := _move_names(person, old).get(name_key(finish["move"])))
        ]
        if len(owners) == 1:
            ((person, name),) = owners
            finish.update(move_owner=person, move_id=id_of(name, move_renamings(old, person)))


def _could_win(plan: Json) -> list[int]:
    """Return the booked winner and his team, or everyone if no winner is booked."""
    teams = {each["person"]: name_key(each.get("side", "")) for each in plan.get("entrants", ())}
    if (winner := plan["finish"].get("winner")) not in teams:
        return list(teams)
    return [person for person, team in teams.items() if person == winner or team == teams[winner] != ""]


def _started(match: Json, started: int, old: OldRows) -> None:
    booking, skills = match["booking"], before(started, skill_renamings(old))
    moves: dict[int, Renamings] = {}
    for sheet in booking["people"]:
        person, names = sheet["id"], {move["name"] for move in sheet.get("moves", ())}
        moves[person] = before_snapshot(started, names, move_renamings(old, person))
        _sheet(sheet, skills, moves[person])
    _rules(booking["rules"], skills)
    _plan(booking["plan"], skills, moves.__getitem__)
    played = (roll for minute in match.get("played", ()) for roll in minute.get("rolls", ()))
    _skills_in(
        [roll["call"] for roll in (*match.get("entrances", ()), *played, *match.get("rolls", ()))], skills
    )


def _bell(draft: Json, old: OldRows) -> None:
    for line in draft.get("lines", ()):
        for each in filter(None, (line["consequence"], line.get("proposed"))):
            if "subject" not in each:
                continue
            name = each["subject"]
            if each["kind"] == "change" and not _is_listed(name, old):
                # The lines of a finalised match were not rewritten when a skill was renamed.
                each["subject"] = id_of(name, while_in_use(name, skill_renamings(old)))
            else:
                each["subject"] = _subject(each["kind"], each.get("person"), name, old)


def _is_listed(skill: str, old: OldRows) -> bool:
    return any(each["name"] == skill for each in (old.setting("wrestling rules") or {}).get("skills", ()))


def _subject(kind: str, person: int | None, name: str, old: OldRows) -> str:
    """Return the subject of a posting, with the id in place of the name of a skill or a move."""
    if person and kind in ("move_use", "finished_with"):
        return id_of(_move_names(person, old).get(name_key(name), name), move_renamings(old, person))
    if person and kind == "change" and (skill := id_of(name, skill_renamings(old))) != name:
        row = old.row("people", person)
        return name if row and row["game"] != _GAME else skill
    return name


def _move_names(person: int, old: OldRows) -> dict[str, str]:
    """Return the names of a wrestler's moves by their keys, since the GM may have typed one in any case."""
    row = old.row("people", person)
    return _spellings(row["sheet"]) if row else {}


@lru_cache(maxsize=256)
def _spellings(sheet: str) -> dict[str, str]:
    return {name_key(move["name"]): move["name"] for move in json.decode(sheet).get("moves", ())}
