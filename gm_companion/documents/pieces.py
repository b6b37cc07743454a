"""Parts that the sheets of every game share."""

import re
from collections.abc import Iterable, Sequence

from gm_companion.documents.account import Account, Remark, Throw, Turn
from gm_companion.documents.figures import Log, Passage, Roll, Verdict
from gm_companion.documents.model import (
    Audience,
    Block,
    Column,
    Document,
    Facts,
    Hand,
    Paragraph,
    Quiet,
    Strong,
    Table,
    Text,
    Thrown,
    section,
)
from gm_companion.rules.log import Tone
from gm_companion.rules.switches import Switch
from gm_companion.rules.values import Value

_TURNS_ON_A_PAGE = 12
"""The most turns with which a played sheet has any chance of being squeezed onto one page."""


def undisclosed(what: str) -> Paragraph:
    """A line in place of a stranger's figures, so that the players' sheet does not look like a misprint."""
    return Paragraph(Quiet(f"The {what} are not disclosed."))


def played_sheet(
    account: Account, kind: str, *more: Block, after: Sequence[Block] = (), scores: Sequence[str] = ()
) -> Document:
    """The sheet of a played bout: the result, the brief, the game's own blocks, the log, and then `after`.

    `scores` are those of the turns from the first on.
    """
    verdict = Verdict(account.result, account.standing, account.stars)
    log = section("As it happened", dice_log(account.turns, scores)) if account.turns else ()
    blocks = (
        *[verdict] * bool(account.result or account.standing),
        Facts(account.brief),
        *narration(account.opening),
        *more,
        *log,
        *narration(account.closing),
        *after,
    )
    return Document(
        account.title,
        account.audience,
        blocks,
        account.subtitle,
        kind,
        len(account.turns) <= _TURNS_ON_A_PAGE,
    )


def narration(text: str) -> tuple[Block, ...]:
    return (Paragraph(text),) if text else ()


def state_of_play(account: Account) -> tuple[Block, ...]:
    title = "Result" if account.result else "So far"
    return section(title, Paragraph(Strong(account.headline or account.result)), Facts(account.standing))


def dice_log(turns: Sequence[Turn], scores: Sequence[str] = ()) -> Log:
    by_turn = dict(enumerate(scores, 1))
    return Log(tuple(_passage(turn, by_turn.get(turn.number, "")) for turn in turns))


def _passage(turn: Turn, score: str) -> Passage:
    lines = tuple(
        Paragraph(remark_text(line))
        if isinstance(line, Remark)
        else Roll(line.who, line.test, shown(line), line.reasons, line.result, line.follows)
        for line in turn.lines
    )
    # A heading that opens with its number, as `Spot 3: Dropkick` does, has it printed in the margin instead.
    numbered = re.match(rf"\w+ {turn.number}\b[:· ]*", turn.heading)
    number, title = (str(turn.number), turn.heading[numbered.end() :]) if numbered else ("", turn.heading)
    return Passage(turn.heading, number, title, lines, score)


def remark_text(remark: Remark) -> Text:
    return remark.text if remark.tone is Tone.PLAIN else Strong(remark.text)


def shown(throw: Throw) -> Text:
    """The faces of a roll, or the cards of a hand."""
    return Hand(throw.cards) if throw.cards else Thrown(throw.faces, throw.marks)


def house_rules(switches: Iterable[Switch], rules: Value) -> tuple[Block, ...]:
    rows = tuple((switch.question, Strong(switch.setting(rules))) for switch in switches)
    return section("This campaign’s house rules", Table((Column(""), Column("")), rows))


def gm_notes(notes: str, audience: Audience) -> tuple[Block, ...]:
    """The GM's notes, on the GM's copy alone."""
    return section("GM’s notes", Paragraph(notes)) if audience is Audience.GM else ()
