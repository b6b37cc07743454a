"""What a column's heading means."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from gm_companion.exchange.columns import COUNTER_MARK, Column, flag_column, text_column
from gm_companion.registry import format_named, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import Value
from gm_companion.rules.words import search_key

NAME = "Name"
NOTES = "Notes"
DESCRIPTION = "Description"
KEEP = ""
"""The meaning of a column that we do not know: its cells go into the notes, under its heading."""
LEAVE_OUT = "-"
NEW_COUNTER = "+"
"""The meaning of a column that becomes a counter of the campaign's, named by its heading."""

_LONGEST = 60
_BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """A key that is equal for the headings `Ring name`, `ring_name` and ` RingName: `."""
    return re.sub(r"[\W_]", "", search_key(heading)) if len(heading) <= _LONGEST else ""


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(heading_key, words.split()))


_FIGHTERS = (
    "wrestler boxer fighter grappler luchador luchadora boxeador lutador catcheur ringer superstar contender"
)
_NAME_RANKS = (
    _keys("ringname stagename gimmickname inringname リングネーム"),
    _keys("name names nombre nom nome naam namn navn nimi имя 選手名 選手 名前 氏名 姓名 名字 이름 レスラー")
    | {key + ending for key in _keys(_FIGHTERS) for ending in ("", "s", "es", "name")}
    | _keys("charactername"),
    _keys("fullname displayname character talent performer worker challenger athlete competitor roster"),
)
"""The headings that can mean the name, best first. Of several such columns, the best rank has it."""
_GIVEN_NAMES = _keys("firstname first givenname forename")
_SURNAMES = _keys("lastname last surname familyname")
_TOTALS = _keys("total totals grandtotal subtotal sum average summe gesamt 合計")
_OTHER_FIGURES = re.compile(r"\b(?:mods?|modifiers?|bonus(?:es)?|saves?|saving|checks?|temp|temporary)\b")
"""Words that make a heading about a figure that derives from a score, as in `STR (mod)` and `saves.str`."""
_THE_VALUE = _keys("value score total base current xp level name text")
"""The last steps of a JSON path that only say “the thing itself”, as in `abilities.str.value`."""
_GROUPS = _keys("abilities ability abilityscores attributes stats statistics scores skills ratings traits")
PATH = " › "
"""What joins the steps of a nested JSON key into one heading."""


def name_rank(heading: str) -> int | None:
    for key in (heading_key(heading), heading_key(_BRACKETS.sub("", heading[:_LONGEST]))):
        for rank, keys in enumerate(_NAME_RANKS):
            if key in keys:
                return rank
    return None


def is_name_heading(cell: str) -> bool:
    """Whether a cell is one of the plainest headings for names. A wrestler may be billed as “Superstar”."""
    return len(cell) < 12 and cell.casefold() in ("name", "ring name", "wrestler", "nombre", "選手名")


def is_total(cell: str) -> bool:
    return len(cell) < 14 and heading_key(cell) in _TOTALS


def name_columns(headings: Sequence[str]) -> list[tuple[int, ...]]:
    """The likeliest readings of the name: each is one column, or a given name and a surname."""
    keys = [heading_key(heading) for heading in headings]
    ranks = {
        column: rank for column, heading in enumerate(headings) if (rank := name_rank(heading)) is not None
    }
    if ranks:
        return [(column,) for column, rank in ranks.items() if rank == min(ranks.values())]
    given = [column for column, key in enumerate(keys) if key in _GIVEN_NAMES]
    surname = [column for column, key in enumerate(keys) if key in _SURNAMES]
    return [(given[0], surname[0])] if given and surname else []


class Vocabulary:
    """The columns that one game's roster has under one campaign's house rules."""

    def __init__(self, game: str, rules: Value) -> None:
        self._nobody = game_named(game).person_type("Nobody")
        own, self.has_counters = format_named(game).columns(rules), format_named(game).has_counters
        shared = (
            text_column("description", DESCRIPTION, "bio", "biography", "gimmick", "look"),
            flag_column("retired", "Retired"),
            flag_column("own_dice", "Own dice", "own cards"),
        )
        self.columns: dict[str, Column[Any]] = {}
        for column in (*own, *shared):
            # A skill that a campaign added may be called anything, even “Notes”.
            if column.heading not in (NAME, NOTES, LEAVE_OUT, NEW_COUNTER) and (
                column.write or column.heading not in self.columns
            ):
                self.columns[column.heading] = column
        self._meanings = {
            heading_key(alias): each.heading for each in self.columns.values() for alias in each.aliases
        }
        self._meanings |= {heading_key(heading): heading for heading in self.columns}
        self._meanings |= dict.fromkeys(_keys("notes note gmnotes comment comments remarks"), NOTES)
        self._meanings.pop("", None)

    def meaning(self, heading: str) -> str:
        """Say what a heading means: one of `columns`, `NOTES`, `NEW_COUNTER` or `KEEP`.

        Brackets may hold a unit, as in `Aerial (XP)`, and a JSON path is read by its end.
        """
        if heading.endswith(COUNTER_MARK) and self.has_counters:
            return heading if heading in self.columns else NEW_COUNTER
        if found := self._meanings.get(heading_key(heading)):
            return found
        steps = heading[: 4 * _LONGEST].split(PATH)
        if _OTHER_FIGURES.search(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", " ".join(steps)).casefold()):
            return KEEP
        if steps[1:] and heading_key(steps[-1]) in _THE_VALUE and self.meaning(steps[-1]) == KEEP:
            steps.pop()
        return self._meanings.get(heading_key(_BRACKETS.sub("", steps[-1][:_LONGEST])), KEEP)

    def vagueness(self, heading: str) -> tuple[bool, ...]:
        """Rank a heading among others with its meaning. The column's own name is least vague."""
        key, groups = heading_key(heading), set(map(heading_key, heading.split(PATH)[:-1]))
        return key != heading_key(self.meaning(heading)), key not in self._meanings, not groups & _GROUPS

    def takes(self, meaning: str, cell: str) -> bool:
        """Say whether the column of this meaning can read a cell."""
        try:
            self.columns[meaning].read(self._nobody, cell)
        except Refusal:
            return False
        return True

    def is_value(self, cell: str) -> bool:
        """Whether this is a word that only some column takes, such as a level or an alignment."""
        return bool(self._columns_for([cell]))

    def only_column_for(self, cells: list[str]) -> str:
        """What a column with no heading must hold, judging by its cells; `KEEP` if that leaves any doubt."""
        possible = self._columns_for(cells) if cells else []
        return possible[0] if len(possible) == 1 and not self.columns[possible[0]].numeric else KEEP

    def _columns_for(self, cells: list[str]) -> list[str]:
        possible = self._particular
        for cell in set(cells):
            possible = [column for column in possible if self._takes(column, cell)]
        return [column.heading for column in possible]

    @cached_property
    def _particular(self) -> list[Column[Any]]:
        """The columns that do not take just any text."""
        return [each for each in self.columns.values() if not self._takes(each, "Any old text 1")]

    def _takes(self, column: Column[Any], cell: str) -> bool:
        return self.takes(column.heading, cell[:_LONGEST])
