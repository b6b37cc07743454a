"""A bout as a short story: its weightiest highlights in order, around the GM's narration."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from zlib import crc32

from gm_companion.documents.account import Account, Remark
from gm_companion.documents.highlights import Highlight, Phrases, Weight, as_written
from gm_companion.documents.model import Paragraph
from gm_companion.rules.narration import NO_NARRATION
from gm_companion.rules.words import capitalised

IN_FULL, IN_A_SHOW, IN_BRIEF = 12, 8, 3
"""The most sentences in a bout's own recap, in a featured match of a show's, and in an undercard match."""

_SENTENCES_IN_A_PARAGRAPH = 4
_MOST_OF_A_KIND = 3


class Teller:
    """The writer of one post, who uses no phrase again while another of its kind is unused."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def story(self, account: Account, most: int) -> tuple[Paragraph, ...]:
        """Tell a bout in about `most` sentences. The GM's own words are always told, and do not count."""
        paragraphs = account.opening, *self._paragraphs(account, most), account.closing
        return tuple(Paragraph(text) for text in paragraphs if text)

    def _paragraphs(self, account: Account, most: int) -> Iterator[str]:
        narration = {turn.number: turn.narration for turn in account.turns if turn.narration != NO_NARRATION}
        reworded = {number for number, words in narration.items() if words.wording}
        highlights = account.highlights or tuple(_from_the_log(account))
        left = [each for each in highlights if not (each.is_the_action and each.turn in reworded)]
        chosen = sorted(_chosen(left, most, set(narration)), key=_turn_of)
        by_turn = {turn: list(run) for turn, run in groupby(chosen, _turn_of)}
        sentences: list[str] = []
        for turn in sorted({*by_turn, *narration}):
            words = narration.get(turn, NO_NARRATION)
            to_come = sum(each.turn >= turn for each in chosen)
            if words.before or (len(sentences) >= _SENTENCES_IN_A_PARAGRAPH and to_come > 1):
                yield from (" ".join(sentences), words.before)
                sentences = []
            if words.wording:
                sentences.append(words.wording + "." * words.wording[-1].isalnum())
            sentences += (self._sentence(each, account) for each in by_turn.get(turn, ()))
            if words.after:
                yield from (" ".join(sentences), words.after)
                sentences = []
        yield " ".join(sentences)

    def _sentence(self, highlight: Highlight, account: Account) -> str:
        # Each bout starts at its own place among the phrases, and reads the same every time.
        start = crc32(f"{account.title}{account.subtitle}".encode(errors="replace")) % len(highlight.phrases)
        phrase = min(highlight.phrases[start:] + highlight.phrases[:start], key=self._used.__getitem__)
        self._used[phrase] += 1
        sentence = phrase.format_map(highlight.words)
        return capitalised(sentence) if phrase.startswith("{it}") else sentence


def _turn_of(highlight: Highlight) -> int:
    return highlight.turn


def _from_the_log(account: Account) -> Iterator[Highlight]:
    """Make a highlight of every remark of a scene, which is short enough to tell whole."""
    for turn in account.turns:
        for line in turn.lines:
            if isinstance(line, Remark) and not line.is_narration:
                yield as_written(turn.number, Weight.ENDING, line.text)


def _chosen(highlights: list[Highlight], most: int, narrated: set[int]) -> list[Highlight]:
    """Keep the weightiest, in their order. Each of a kind counts for less than the one before."""
    by_size = sorted(range(len(highlights)), key=lambda at: -highlights[at].size)
    seen: Counter[Phrases] = Counter()
    worth: dict[int, float] = {}
    for at in by_size:
        each = highlights[at]
        if each.weight >= Weight.NEWS or (each.is_the_action and each.turn in narrated):
            worth[at] = max(each.weight, Weight.NEWS)
        elif seen[each.phrases] < min(len(each.phrases), _MOST_OF_A_KIND) or len(each.phrases) == 1:
            worth[at] = each.weight - seen[each.phrases] / 2
        seen[each.phrases] += 1
    actions = {each.turn: at for at, each in enumerate(highlights) if each.is_the_action}
    kept: set[int] = set()
    for at in sorted(worth, key=lambda at: -worth[at]):
        each = highlights[at]
        wanted = kept | {at, actions.get(each.turn, at) if each.is_a_sequel else at}
        if len(wanted) <= most or worth[at] >= (Weight.NEWS if most > IN_BRIEF else Weight.ENDING):
            kept = wanted
    return [highlights[at] for at in sorted(kept)]
