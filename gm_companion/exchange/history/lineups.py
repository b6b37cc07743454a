"""Who fought whom, from cells such as `Hob & Silas` and `Nell def. Osric by pinfall`."""

import re
from collections.abc import Iterable, Mapping

from gm_companion.exchange.places import quoted
from gm_companion.exchange.rosters.cells import is_vacancy
from gm_companion.rules.errors import Malformed
from gm_companion.rules.values import Value
from gm_companion.rules.words import name_key

Names = tuple[str, ...]

_WON = r"defs?\.?|d\.|defeat(?:s|ed)?|beats?|over|pin(?:s|ned)|submit(?:s|ted)|>"
_LOST = r"los(?:t|es?) to|(?:was |were )?(?:defeated|beaten|def\.) by"
_DREW = r"dr(?:ew|aws?)(?: with| against)?|tie[ds]? with"
_MET = r"vs?\.?|v/s|versus"
VERB = re.compile(
    rf" (?:(?P<lost>{_LOST})|(?P<won>{_WON})|(?P<drew>{_DREW})|(?P<met>{_MET})) ", re.IGNORECASE
)
_VERSUS = re.compile(rf" (?:{_MET}) ", re.IGNORECASE)
_TAIL = re.compile(
    r" (?:(?:by|via|in an?|in \d+:\d\d|at \d+:\d\d|to (?:retain|win|become|capture)|for the|with (?:an?|the)"
    r"|ended|went to|fought to)\b|[-–—] )"
)
"""Where the last name ends and the finish begins. It is in lower case, which “Death By Dawn” is not."""
_ASIDE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_NOT_A_FINISH = re.compile(r"c|©|champions?|(?:w/|with ).*", re.IGNORECASE)
_PARTNERS = re.compile(r"\s*(?:&| \+ |/)\s*")
_OTHERS = re.compile(r"\s*(?:[,;] ?(?:and )?| and |\n)\s*")
_QUOTED = re.compile(r'(?:^|(?<=& ))"((?:[^"]|"")+)"(?=$| &)')
_HELD = re.compile("\ue000(\\d+)\ue001")
_LONGEST_NAME = 200


class Lineup(Value):
    sides: tuple[Names, ...]
    winners: Names = ()
    finish: str = ""
    """Whatever else the cell says, such as how it ended."""


class Cast:
    """The people and teams whom the campaign knows, which settles whether “Rock & Roll” is one or two."""

    def __init__(self, people: Iterable[str], teams: Mapping[str, Names]) -> None:
        self._spellings = {name_key(name): name for name in people}
        self._teams = {name_key(name): members for name, members in teams.items() if members}
        awkward = (each for each in (*self._spellings.values(), *teams) if self._could_be_cut(each))
        self._awkward = [
            re.compile(rf"(?<!\w){re.escape(each)}(?!\w)", re.IGNORECASE)
            for each in sorted(awkward, key=len, reverse=True)
        ]
        self._held: list[str] = []

    def spelt(self, name: str) -> str:
        """Return a name as the roster, or else the file, first spelt it."""
        if not name_key(name) or len(name) > _LONGEST_NAME or is_vacancy(name):
            raise Malformed(f"{quoted(name)} is not a name.")
        return self._spellings.setdefault(name_key(name), " ".join(name.split()))

    def side(self, cell: str) -> Names:
        """Read partners. A team stands for its members, if the campaign or a bracket after it names them."""
        return self._side(self._holding_names(cell))

    def beaten(self, winners: str, losers: str) -> Lineup:
        return self._beaten(self._holding_names(winners), self._holding_names(losers))

    def lineup(self, cell: str) -> Lineup:
        """Read a whole bout from one cell."""
        text = self._holding_names(" ".join(cell.split()))
        if (verb := VERB.search(text)) is None:
            raise Malformed(f"{quoted(cell)} does not say who fought whom, as “A def. B” or “A vs. B” would.")
        billing, _, first = text[: verb.start()].rpartition(": ")
        second, tail = text[verb.end() :], ""
        if cut := _TAIL.search(_ASIDE.sub(lambda aside: "_" * len(aside[0]), second)):
            second, tail = second[: cut.start()], second[cut.start() :]
        asides = [
            each
            for each in _ASIDE.findall(second)
            if not (_NOT_A_FINISH.fullmatch(each) or self._is_several(each))
        ]
        said = (billing, "draw" * bool(verb["drew"]), tail.strip(" -–—"), *asides)
        finish = self._released(", ".join(filter(None, said)))
        if verb["won"] or verb["lost"]:
            found = self._beaten(first, second) if verb["won"] else self._beaten(second, first)
            return Lineup(found.sides, found.winners, finish)
        return Lineup(tuple(map(self._side, (first, *_VERSUS.split(second)))), (), finish)

    def _beaten(self, winners: str, losers: str) -> Lineup:
        """Commas and “and” part the losers into sides, unless the winners too are joined by them."""
        won, lost = self._side(winners), self._without_asides(losers)
        is_one_side = bool(_OTHERS.search(self._without_asides(winners)))
        others = (
            each for part in _VERSUS.split(lost) for each in ([part] if is_one_side else _OTHERS.split(part))
        )
        return Lineup((won, *(self._side(each) for each in others if each)), won)

    def _side(self, text: str) -> Names:
        parts = (each for part in _OTHERS.split(self._without_asides(text)) for each in _PARTNERS.split(part))
        names = (self._released(each).strip() for each in parts if each.strip())
        side = tuple(one for name in names for one in self._members(name))
        if not side:
            raise Malformed("One side has nobody on it.")
        return tuple(dict.fromkeys(side))

    def _members(self, name: str) -> Names:
        key = name_key(name)
        return self._teams[key] if key in self._teams and key not in self._spellings else (self.spelt(name),)

    def _without_asides(self, text: str) -> str:
        """Drop `(c)` and the like, and put a team's bracketed members in the place of its name."""
        kept, *rest = _ASIDE.split(text)
        for aside, after in zip(rest[::2], rest[1::2], strict=True):
            if self._is_several(aside):
                before = max(
                    (joiner.end() for cut in (_OTHERS, _VERSUS) for joiner in cut.finditer(kept)), default=0
                )
                kept = kept[:before] + " & ".join(_OTHERS.split(aside))
            kept += after
        return kept.replace("©", "").strip()

    def _is_several(self, aside: str) -> bool:
        """Say whether a bracket lists a team's members, rather than remarks on the bout."""
        return (
            (" & " in aside or " and " in aside)
            and not aside[0].islower()
            and not _NOT_A_FINISH.fullmatch(aside)
        )

    def _could_be_cut(self, name: str) -> bool:
        return any(cut.search(name) for cut in (_PARTNERS, _OTHERS, VERB, _TAIL, _ASIDE)) or ": " in name

    def _holding_names(self, text: str) -> str:
        """Put a token in the place of each quoted or known name that the patterns would otherwise cut."""

        def hold(name: str) -> str:
            self._held.append(name)
            return f"\ue000{len(self._held) - 1}\ue001"

        text = _QUOTED.sub(lambda name: hold(name[1].replace('""', '"')), text.replace("\ue000", ""))
        for name in self._awkward:
            text = name.sub(lambda found: hold(found[0]), text)
        return text

    def _released(self, text: str) -> str:
        return _HELD.sub(lambda token: self._held[int(token[1])], text)
