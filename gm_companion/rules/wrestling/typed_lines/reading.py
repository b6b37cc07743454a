"""The grammar of a typed line.

A match is `[type] side v side [terms] [: note]`, with its terms in any order. A segment is
`type names [: text]`. Reading never fails: what is not understood becomes a question in the reading.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from gm_companion.rules.limits import MAX_SPOTS, MAX_WRESTLERS
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.match_types import USUAL_ENDINGS
from gm_companion.rules.wrestling.plan import Finish
from gm_companion.rules.wrestling.typed_lines.cast import CastReader
from gm_companion.rules.wrestling.typed_lines.line import (
    Choice,
    MatchLine,
    Name,
    Offer,
    OwnMove,
    Reading,
    SegmentLine,
    Stake,
)
from gm_companion.rules.wrestling.typed_lines.names import MOST_OFFERED, Directory, Word, keys_of, words_of
from gm_companion.rules.wrestling.typed_lines.vocabulary import Vocabulary

_VERSUS = frozenset({"v", "v.", "vs", "vs.", "versus", ","})
_PARTNERS = frozenset({"&", "and"})
_IN_A_SEGMENT = _VERSUS | _PARTNERS | {"on", "with", "by"}
_A_TITLE = frozenset({"title", "titles", "belt"})
_AFTER_ANY_MOVE = frozenset({"stake", "calling", "run_ins", "managers"})
_BULLET = re.compile(r"\s*(\d{1,2}[.)]|[-*•])\s+")
_LENGTH = re.compile(r"([0-9]{1,9})(m|mins?|')?")


def read_lines(text: str, vocabulary: Vocabulary) -> list[Reading]:
    """Read each line that is not blank. A calling, and any new wrestler, carry on to the lines below."""
    readings, usual = [], vocabulary.usual
    fresh: Directory[Name] = Directory()
    for number, written in enumerate(text.split("\n"), 1):
        bullet = _BULLET.match(written)
        if words := [word for word in words_of(written) if not bullet or word.start >= bullet.end()]:
            reader = _Reader(written, words, vocabulary, fresh)
            line = reader.segment() or reader.match(usual)
            readings.append(Reading(number, line, tuple(reader.offers)))
            usual = replace(usual, calling=line.calling) if isinstance(line, MatchLine) else usual
            for name in line.everyone:
                if not name.members and name not in fresh.called(words_of(name.name)):
                    fresh.add(name)
    return readings


class _Reader:
    def __init__(self, text: str, words: list[Word], vocabulary: Vocabulary, fresh: Directory[Name]) -> None:
        self._text, self._words, self._known, self._at = text, words, vocabulary, 0
        self._cast = CastReader(text, words, vocabulary.roster, fresh)
        self.offers = self._cast.offers

    def segment(self) -> SegmentLine | None:
        if not (keys := self._opening(self._known.segments)):
            return None
        self._at = len(keys)
        while self._key() not in ("", ":"):
            if self._key() in _IN_A_SEGMENT:
                self._at += 1
            else:
                self._name(lambda at: self._key(at) in (*_IN_A_SEGMENT, ":"))
        if not self._cast.names:
            self._ask_for_more("Who is in it?")
        return SegmentLine(self._known.segments[keys], tuple(self._cast.names), self._rest())

    def match(self, usual: MatchLine) -> MatchLine:
        keys = self._opening(self._known.types)
        self._at = len(keys) + (bool(keys) and self._key(len(keys)) == ":")
        line = replace(usual, match_type=self._known.types.get(keys), sides=self._sides())
        if len(line.sides) < 2:
            self._ask_for_more("Against whom? Type v and a name." if line.sides else "Who is wrestling?")
        while self._key() not in ("", ":"):
            line = self._term(line)
        if sum(len(name.members) or 1 for name in line.everyone) > MAX_WRESTLERS:
            self._ask_for_more(f"A match takes at most {MAX_WRESTLERS} wrestlers.")
        return replace(self._with_a_whole_finish(line), note=self._rest())

    def _opening(self, phrases: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
        """Return the type that opens the line, unless those words begin a name, as in “Cage v Finch”."""
        keys = self._phrase(0, phrases)
        longer = (self._words[:stop] for stop in range(len(keys) + 1, len(self._words) + 1))
        is_a_name = self._key(len(keys)) in _VERSUS | _PARTNERS or any(map(self._known.roster.called, longer))
        return () if is_a_name else keys

    def _sides(self) -> tuple[tuple[Name, ...], ...]:
        sides: list[list[Name]] = []
        # With a “v” in the line, a comma joins partners; with none, it parts the sides of a free-for-all.
        has_versus = any(word.key in _VERSUS - {","} for word in self._words[: self._place_of(":")])
        partners = _PARTNERS | {","} if has_versus else _PARTNERS
        joiner = "v"
        while joiner in _VERSUS | _PARTNERS and self._key() not in ("", ":"):
            name = self._name(self._ends_a_name, winner_may_follow=bool(sides))
            if joiner in partners:
                sides[-1].append(name)
            else:
                sides.append([name])
            joiner = self._key()
            if joiner == "," and self._is_a_term(self._at + 1) and not self._is_a_name(self._at + 1):
                break
            self._at += joiner in _VERSUS | _PARTNERS
        return tuple(map(tuple, sides))

    def _term(self, line: MatchLine) -> MatchLine:
        word, keys = self._words[self._at], self._phrase(self._at, self._known.terms)
        if length := _LENGTH.fullmatch(word.key):
            self._at += 1
            if not 1 <= int(length[1]) <= MAX_SPOTS:
                self._ask([word], f"A match lasts from 1 to {MAX_SPOTS} minutes.")
            return replace(line, minutes=int(length[1]))
        if word.key == ",":
            self._at += 1
            return line
        if not keys:
            return self._winner(line)
        self._at += len(keys)
        field, value = self._known.terms[keys]
        if field == "move":
            value = self._move(line)
        elif field == "stake":
            value = self._stake(word)
        elif field in ("run_ins", "managers"):
            value = (*getattr(line, field), *self._outsiders())
        return replace(line, **{field: value}) if field else line

    def _winner(self, line: MatchLine) -> MatchLine:
        competitors = Directory(
            each for side in line.sides for name in side for each in name.possible_winners
        )
        start, words = self._at, self._run(self._ends_a_name) or [self._words[self._at]]
        stops = range(len(self._words), start + len(words), -1)
        whole = next((stop for stop in stops if competitors.called(self._words[start:stop])), 0)
        words = self._words[start : whole or start + len(words)]
        self._at, typed, found = start + len(words), self._written(words), competitors.find(words)
        choices = [
            Choice(each.name, each.name) for each in competitors.completions(words) or competitors.near(words)
        ]
        spellings = (
            " ".join(keys) for keys, (field, _) in self._known.terms.items() if field and keys[-1] != "match"
        )
        choices += (Choice(each, each) for each in spellings if each.startswith(" ".join(keys_of(words))))
        question = ""
        if not found:
            question = f"“{typed}” is not in this match, and is not a length, a calling, a type or a finish."
        elif len(found) > 1:
            question = f"Which “{typed}” wins?"
        elif line.winner and line.winner != found[0]:
            question = f"{line.winner.name} is already the winner."
        self._ask(words, question, choices)
        return line if question else replace(line, winner=found[0])

    def _move(self, line: MatchLine) -> str:
        """Read a finishing move. One of the winner's own is known by the start of its words.

        Any other is taken as typed, up to the next term that could not be part of a name like “Figure 4 Pin”.
        """
        owners = [
            name for side in line.sides for name in side if line.winner in (None, *name.possible_winners)
        ]
        own = Directory(
            OwnMove(move) for name in owners for each in name.members for move in self._known.moves[each]
        )
        start, winners = self._at, Directory(each for name in owners for each in name.possible_winners)
        for stop in range(self._place_of(":"), start, -1):
            is_whole = self._key(stop) in ("", ",", ":") or self._is_a_term(stop)
            is_whole = is_whole or bool(not line.winner and winners.find(self._words[stop : stop + 1]))
            if is_whole and len(found := set(own.find(self._words[start:stop]))) == 1:
                self._at = stop
                return found.pop().name

        def ends_it(at: int) -> bool:
            field, _ = self._known.terms.get(self._phrase(at, self._known.terms), ("", None))
            return self._key(at) in (",", ":") or (at > start and field in _AFTER_ANY_MOVE)

        return self._written(self._run(ends_it))

    def _stake(self, keyword: Word) -> Stake | None:
        """Read a title's name. With none, or only “title”, it is one that someone in the match holds."""
        stakes, start = Directory(self._known.stakes), self._at
        stops = (
            range(len(self._words), start, -1) if keyword.key == "for" and self._key() not in _A_TITLE else ()
        )
        self._at = next((stop for stop in stops if stakes.find(self._words[start:stop])), start)
        words = self._words[start : self._at]
        found = stakes.find(words)
        if not words and keyword.key == "for" and self._key() not in _A_TITLE:
            words = self._run(self._ends_a_name)
        self._at += self._key() in _A_TITLE
        if not words or len(found) > 1:
            cast = {person for name in self._cast.names for person in name.members}
            possible = found or list(self._known.stakes)
            found = [each for each in possible if cast & set(each.holders)] or possible
        question = (
            "" if len(found) == 1 else "Which title?" if self._known.stakes else "There is no title yet."
        )
        lead = "" if words else "for "
        choices = [Choice(each.name, lead + each.name) for each in found or self._known.stakes]
        self._ask(words or [keyword, self._words[self._at - 1]], question, choices)
        return None if question else found[0]

    def _outsiders(self) -> list[Name]:
        found: list[Name] = []
        while self._key() not in ("", ":", ",") and (not found or self._key() in _PARTNERS):
            self._at += self._key() in _PARTNERS or self._key() == "by"
            if self._key():
                found.append(self._name(self._ends_a_name, winner_may_follow=True))
        if not found:
            self._ask_for_more("Who is the outsider?")
        return found

    def _with_a_whole_finish(self, line: MatchLine) -> MatchLine:
        needs_no_winner = ending_of(Finish(method=line.method)) is Ending.NO_WINNER
        if line.winner and needs_no_winner:
            self._ask_for_more(f"A {line.method} has no winner.")
        elif (line.method or line.move) and not (line.winner or needs_no_winner):
            self._ask_for_more(
                "Who wins?", [Choice(each.name, f" {each.name}") for side in line.sides for each in side]
            )
        if line.winner and not line.method:
            endings = line.match_type.endings if line.match_type else ()
            return replace(line, method=(endings or USUAL_ENDINGS)[0])
        return line

    def _name(self, stops_at: Callable[[int], bool], *, winner_may_follow: bool = False) -> Name:
        name, self._at = self._cast.take(self._at, stops_at, winner_may_follow=winner_may_follow)
        return name

    def _run(self, stops_at: Callable[[int], bool]) -> list[Word]:
        start = self._at
        while self._key() and not stops_at(self._at):
            self._at += 1
        return self._words[start : self._at]

    def _ends_a_name(self, at: int) -> bool:
        return self._key(at) in (*_VERSUS, *_PARTNERS, ":") or self._is_a_term(at)

    def _is_a_term(self, at: int) -> bool:
        return bool(_LENGTH.fullmatch(self._key(at)) or self._phrase(at, self._known.terms))

    def _is_a_name(self, at: int) -> bool:
        return any(
            self._known.roster.called(self._words[at:stop]) for stop in range(at + 1, len(self._words) + 1)
        )

    def _phrase(self, at: int, phrases: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
        """Return the longest of the phrases that starts at a word, or nothing."""
        first = self._key(at)
        starting = (each for each in phrases if each[:1] == (first,))
        fitting = (each for each in starting if each == tuple(map(self._key, range(at, at + len(each)))))
        return max(fitting, key=len, default=())

    def _key(self, at: int | None = None) -> str:
        """Return a word's key, or nothing past the end. A quoted or new name is never taken for a term."""
        at = self._at if at is None else at
        if at >= len(self._words):
            return ""
        word = self._words[at]
        return word.text if word.is_quoted or word.text.startswith("+") or not word.key else word.key

    def _place_of(self, key: str) -> int:
        return next(
            (at for at in range(self._at, len(self._words)) if self._key(at) == key), len(self._words)
        )

    def _written(self, words: Sequence[Word]) -> str:
        return self._text[words[0].start : words[-1].end] if words else ""

    def _rest(self) -> str:
        return self._written(self._words[self._at + 1 :])

    def _ask(self, words: Sequence[Word], question: str, choices: Sequence[Choice] = ()) -> None:
        self.offers.append(Offer(words[0].start, words[-1].end, tuple(choices[:MOST_OFFERED]), question))

    def _ask_for_more(self, question: str, choices: Sequence[Choice] = ()) -> None:
        end = self._words[self._at - 1].end if self._at else 0
        self.offers.append(Offer(end, end, tuple(choices[:MOST_OFFERED]), question))
