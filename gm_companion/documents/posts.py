"""A bout as a post for a forum or a chat: its brief, what is new, its story, or its whole log."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from gm_companion.documents.account import Account, Remark, Throw, Turn
from gm_companion.documents.model import (
    Audience,
    Block,
    Document,
    Facts,
    Paragraph,
    Quiet,
    Section,
    Spoiler,
    Strong,
    Text,
    joined,
    spans,
)
from gm_companion.documents.pieces import narration, remark_text, shown, state_of_play
from gm_companion.documents.recap import IN_FULL, Teller
from gm_companion.documents.show_posts import rated_result
from gm_companion.registry import documents_of, rules_of
from gm_companion.rules.game import Bout, BoutKind
from gm_companion.rules.values import replace


def brief_post(bout: Bout[Any], audience: Audience) -> Document:
    account = documents_of(bout).account(bout, audience)
    return _post(account, Paragraph(account.opening), Facts(account.brief))


def recap_post(bout: Bout[Any], audience: Audience) -> Document:
    """A bout as a short story, then its result, then all its dice in one spoiler."""
    account = documents_of(bout).account(bout, audience)
    story = Teller().story(account, IN_FULL) or (Facts(account.brief),)
    result = Paragraph(Strong(rated_result(account) if account.headline else ""))
    ending = (result,) if account.result else state_of_play(account)
    return _post(account, *story, *ending, _all_dice(bout, account.turns))


def log_post(bout: Bout[Any], audience: Audience) -> Document:
    account = documents_of(bout).account(bout, audience)
    log = Paragraph(account.opening), *_log(account.turns), Paragraph(account.closing)
    return _post(account, Facts(account.brief), *log, *state_of_play(account))


def update_post(bout: Bout[Any], posted: int, audience: Audience) -> Document:
    """A post of everything after the first `posted` entries of the log, and of any narration that is new."""
    documents = documents_of(bout)
    heard = tuple(each for each in bout.narration if each.is_posted)
    before = documents.account(replace(bout, entries=bout.entries[:posted], narration=heard), audience)
    account = documents.account(bout, audience)
    is_closing_new = account.closing != before.closing or account.turns != before.turns
    story = [
        *narration(account.opening if account.opening != before.opening else ""),
        *_log(_news(account.turns, before.turns)),
        *narration(account.closing if is_closing_new else ""),
    ]
    return _post(account, *(story or [Paragraph("Nothing new has happened.")]), *state_of_play(account))


def _news(turns: Iterable[Turn], before: Iterable[Turn]) -> Iterator[Turn]:
    told = Counter((turn.number, line) for turn in before for line in turn.lines)
    for turn in turns:
        lines = []
        for line in turn.lines:
            told[turn.number, line] -= 1
            if told[turn.number, line] < 0:
                lines.append(line)
        if lines:
            yield replace(turn, lines=tuple(lines))


def _post(account: Account, *blocks: Block) -> Document:
    return Document(account.title, account.audience, blocks, account.subtitle)


def _log(turns: Iterable[Turn]) -> Iterator[Block]:
    for turn in turns:
        if turn.heading:
            yield Section(turn.heading)
        for kind, run in groupby(turn.lines, type):
            lines = list(run)
            if kind is Remark:
                yield Paragraph(
                    joined((remark_text(each) for each in lines if isinstance(each, Remark)), "\n")
                )
            else:
                throws = [each for each in lines if isinstance(each, Throw)]
                yield Spoiler(_means(throws), tuple(map(_throw_text, throws)))


def _all_dice(bout: Bout[Any], turns: Iterable[Turn]) -> Spoiler:
    """Gather every throw. A turn goes by its number, since its heading may tell of what the dice undid."""
    noun, every = rules_of(bout).turn_noun.capitalize(), []
    lines: list[Text] = []
    for turn in turns:
        if throws := [line for line in turn.lines if isinstance(line, Throw)]:
            is_numbered = turn.number and bout.kind is not BoutKind.SCENE
            heading = f"{noun} {turn.number}" if is_numbered else turn.heading
            lines += (*[Strong(heading)] * bool(heading), *map(_throw_text, throws))
            every += throws
    return Spoiler(_means(every), tuple(lines))


def _means(throws: Iterable[Throw]) -> str:
    return "Cards" if any(throw.cards for throw in throws) else "Dice"


def _throw_text(throw: Throw) -> Text:
    """A roll as a line of a post: `Tommy Vale, Aerial 7+: 8 4 1 → 1 − botch = 0 (Impressive 3)`."""
    outcome = joined((shown(throw), Strong(throw.result)), " → ")
    reasons = Quiet(f" ({throw.reasons})" if throw.reasons else "")
    return spans(("then " * throw.follows + f"{throw.who}, {throw.test}: ", *outcome, reasons))
