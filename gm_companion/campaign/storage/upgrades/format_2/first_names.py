"""Finding the id of a skill or a move of format 1, from the renamings that the format noted."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from gm_companion.campaign.storage.upgrades.rows import OldRows

SKILL_RENAMINGS = "skill renamings"
MOVE_RENAMINGS = "move renamings"


class Renaming(NamedTuple):
    moment: int
    names: dict[str, str]
    """The new names, by the old ones."""


def name_key(name: str) -> str:
    """Return what format 1 compared of a name, which ignores letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def skill_renamings(old: OldRows) -> list[Renaming]:
    return [
        Renaming(each["moment"], {each["old"]: each["new"]}) for each in old.setting(SKILL_RENAMINGS) or ()
    ]


def move_renamings(old: OldRows, person: int) -> list[Renaming]:
    noted = old.setting(MOVE_RENAMINGS) or ()
    return [Renaming(each["moment"], each["names"]) for each in noted if each["person"] == person]


def id_of(name: str, renamings: Sequence[Renaming]) -> str:
    """Return the first name of whatever has this name after these renamings.

    Something that was first given a name which a renaming had freed is numbered with that renaming's moment.
    """
    for moment, names in reversed(renamings):
        if earlier := [was for was, now in names.items() if now == name]:
            name = earlier[0]
        elif name in names:
            return f"{name} #{moment}"
    return name


def before(moment: int, renamings: Sequence[Renaming]) -> list[Renaming]:
    return [each for each in renamings if each.moment < moment]


def before_snapshot(started: int, names: Collection[str], renamings: Sequence[Renaming]) -> list[Renaming]:
    """Return the renamings that a wrestler's moves in a match have been through.

    He may have joined after its start. A renaming was still to come only if he has its old name.
    """
    return list(takewhile(lambda each: each.moment < started or not each.names.keys() & names, renamings))


def while_in_use(name: str, renamings: Sequence[Renaming]) -> Sequence[Renaming]:
    """Return the renamings up to the last time that this name was in use, if it has been given up."""
    for at, each in reversed(list(enumerate(renamings))):
        if name in each.names.values():
            break
        if name in each.names:
            return renamings[:at]
    return renamings
