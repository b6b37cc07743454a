"""Taking names off a typed line, one at a time."""

from collections.abc import Callable, Sequence

from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.typed_lines.line import Choice, Name, Offer
from gm_companion.rules.wrestling.typed_lines.names import MOST_OFFERED, Directory, Word, bare

_LONGEST_NAME = 12


class CastReader:
    """The names of one line so far, and what can be offered in place of each."""

    def __init__(
        self, text: str, words: Sequence[Word], roster: Directory[Name], fresh: Directory[Name]
    ) -> None:
        """`fresh` holds the new wrestlers of the lines above this one."""
        self._text, self._words, self._directories = text, words, (roster, fresh)
        self.names: list[Name] = []
        self.offers: list[Offer] = []

    def take(self, at: int, stops_at: Callable[[int], bool], *, winner_may_follow: bool) -> tuple[Name, int]:
        """Read the name that starts at a word. Return it with the place of the word after it."""
        words, end = self._words, at + 1
        while end < len(words) and not (stops_at(end) or words[at].is_quoted):
            end += 1
        # A whole name may run on over words that mean something else, as in “Nick Cage” or “Rock & Roll”.
        longest = range(min(len(words), at + _LONGEST_NAME), end - 1, -1)
        if whole := next((stop for stop in longest if self._all(Directory.called, words[at:stop])), None):
            end = whole
        elif winner_may_follow and not self._all(Directory.find, words[at:end]):
            end = self._before_the_winner(at, end)
        name = self._resolve(words[at:end])
        self.names.append(name)
        return name, end

    def _before_the_winner(self, at: int, end: int) -> int:
        """Find where the last name stops, in “Finch v Dunnage Finch”."""
        for stop in range(end - 1, at, -1):
            own = self._words[at:stop]
            possible = self._all(Directory.find, own) or [Name(self._typed(own))]
            if Directory(each for name in (*self.names, *possible) for each in name.possible_winners).find(
                self._words[stop:end]
            ):
                return stop
        return end

    def _resolve(self, words: Sequence[Word]) -> Name:
        typed, is_forced = self._typed(words), words[0].text.startswith("+")
        found = self._all(Directory.called if is_forced else Directory.find, words)
        spelt_so = [each for each in found if name_key(each.name) == name_key(typed)]
        found = spelt_so[:1] or (
            [] if is_forced else [each for each in found if self._is_free(each)] or found
        )
        question, others = "", [] if is_forced else self._all(Directory.completions, words)
        if len(found) > 1:
            question = f"Which “{typed}”?"
        elif found and not self._is_free(found[0]):
            question = f"{found[0].name} is in this line twice."
        elif not any(char.isalnum() for char in typed) and not found:
            question = "A name is wanted here."
        elif not found and not is_forced and (others := self._all(Directory.near, words)):
            question = f"Nobody is called “{typed}”. Did you mean {others[0].name}?"
        choices = [Choice(each.name, each.name) for each in others if self._is_free(each)][:MOST_OFFERED]
        if question and typed and not spelt_so:
            choices.append(Choice(f"New wrestler “{typed}”", f'+"{typed}"' if " " in typed else f"+{typed}"))
        name = found[0] if found else Name(typed)
        if not (question or self._is_free(name)):
            question = f"{name.name} is in this line twice."
        self.offers.append(Offer(words[0].start, words[-1].end, tuple(choices), question))
        return name

    def _is_free(self, name: Name) -> bool:
        return not any(each == name or set(each.members) & set(name.members) for each in self.names)

    def _typed(self, words: Sequence[Word]) -> str:
        written = " ".join(self._text[words[0].start : words[-1].end].split())
        return bare(written) if len(words) == 1 else written.removeprefix("+")

    def _all(
        self, search: Callable[[Directory[Name], Sequence[Word]], list[Name]], words: Sequence[Word]
    ) -> list[Name]:
        return [name for directory in self._directories for name in search(directory, words)]
