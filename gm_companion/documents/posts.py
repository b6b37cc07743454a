"""A bout as a post for a forum or a chat: its brief, what is new, or all of it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from gm_companion.documents.account import Account, Panel, Remark, Throw, Turn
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
from gm_companion.documents.pieces import remark_text, shown, state_of_play
from gm_companion.registry import documents_of
from gm_companion.rules.game import Bout
from gm_companion.rules.values import replace


def brief_post(bout: Bout[Any], audience: Audience) -> Document:
    account = documents_of(bout).account(bout, audience)
    return _post(account, Facts(account.brief))


def recap_post(bout: Bout[Any], audience: Audience) -> Document:
    account = documents_of(bout).account(bout, audience)
    return _post(account, Facts(account.brief), *_story(account.turns), *state_of_play(account))


def update_post(bout: Bout[Any], posted: int, audience: Audience) -> Document:
    """A post of everything after the first `posted` entries of the log."""
    documents = documents_of(bout)
    before = documents.account(replace(bout, entries=bout.entries[:posted]), audience)
    account = documents.account(bout, audience)
    story = list(_story(_news(account.turns, before.turns)))
    return _post(account, *(story or [Paragraph("Nothing new has happened.")]), *state_of_play(account))


def latest_turn(account: Account) -> Document:
    """What the player screen shows, in words."""
    body = _story(account.turns[-1:]) if account.turns else [Facts(account.brief)]
    return _post(account, *map(_panel_text, account.panels), *body, *state_of_play(account))


def _panel_text(panel: Panel) -> Paragraph:
    figures = (joined((fact.label, fact.text), " ") for fact in panel.figures)
    return Paragraph(joined((Strong(panel.title), *figures, panel.note)))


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


def _story(turns: Iterable[Turn]) -> Iterator[Block]:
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
                label = "Cards" if any(throw.cards for throw in throws) else "Dice"
                yield Spoiler(label, tuple(map(_throw_text, throws)))


def _throw_text(throw: Throw) -> Text:
    """A roll as a line of a post: `Tommy Vale, Aerial 7+: 8 4 1 → 1 − botch = 0 (Impressive 3)`."""
    outcome = joined((shown(throw), Strong(throw.result)), " → ")
    reasons = Quiet(f" ({throw.reasons})" if throw.reasons else "")
    return spans(("then " * throw.follows + f"{throw.who}, {throw.test}: ", *outcome, reasons))
