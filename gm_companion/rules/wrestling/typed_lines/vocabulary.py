"""The names and phrases that a typed line understands."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from gm_companion.rules.people import PersonId
from gm_companion.rules.scenes.scene import SceneType
from gm_companion.rules.wrestling.match_types import USUAL_ENDINGS, MatchType
from gm_companion.rules.wrestling.plan import Calling
from gm_companion.rules.wrestling.typed_lines.line import (
    MatchLine,
    Name,
    Stake,
)
from gm_companion.rules.wrestling.typed_lines.names import Directory, keys_of, words_of

_Meaning = tuple[str, Any]
"""The field of a `MatchLine` that a phrase sets, and its value. A word to pass over has no field."""

_SPELLINGS: dict[_Meaning, str] = {
    ("calling", Calling.SCRIPT): "scripted|script",
    ("calling", Calling.CALLED): "called",
    ("calling", Calling.PLANNED): "planned",
    ("method", "pinfall"): "pin|pins",
    ("method", "submission"): "sub|tap",
    ("method", "count-out"): "countout|count out",
    ("method", "disqualification"): "dq",
    ("method", "knockout"): "ko",
    ("method", "time-limit draw"): "draw",
    ("method", "no contest"): "no contest",
    ("move", None): "with|with the",
    ("stake", None): "for|for the|title",
    ("run_ins", None): "run-in|runin|run in",
    ("managers", None): "manager",
    ("", None): "by|wins|win|match|min|mins|minutes",
}


class Vocabulary:
    """All that a campaign's lines can name, and what a match has unless its line says otherwise."""

    def __init__(
        self,
        names: Iterable[Name],
        stakes: Sequence[Stake],
        match_types: Sequence[MatchType],
        segments: Sequence[SceneType],
        usual: MatchLine,
        moves: Iterable[tuple[PersonId, str]] = (),
    ) -> None:
        self.moves: dict[PersonId, list[str]] = defaultdict(list)
        for person, move in moves:
            self.moves[person].append(move)
        self.roster, self.stakes, self.usual = Directory(names), stakes, usual
        self.segments = {_keys(each.label): each for each in segments}
        self.types = {_keys(each.name + tail): each for each in match_types for tail in ("", " match")}
        endings = (*USUAL_ENDINGS, *(ending for each in match_types for ending in each.endings))
        self.terms: dict[tuple[str, ...], _Meaning] = {
            **{keys: ("match_type", each) for keys, each in self.types.items()},
            **{_keys(ending): ("method", ending) for ending in endings},
            **{_keys(each): meaning for meaning, known in _SPELLINGS.items() for each in known.split("|")},
        }


def _keys(phrase: str) -> tuple[str, ...]:
    return keys_of(words_of(phrase))
