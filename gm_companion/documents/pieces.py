"""Parts that the sheets of every game share."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gm_companion.documents.account import Account, Remark, Throw, Turn
from gm_companion.documents.model import (
    Audience,
    Band,
    Block,
    Column,
    Document,
    Facts,
    Paragraph,
    Quiet,
    Row,
    Strong,
    Table,
    Text,
    Thrown,
    joined,
    section,
)
from gm_companion.rules.log import Tone
from gm_companion.rules.switches import Switch
from gm_companion.rules.values import Value


def undisclosed(what: str) -> Paragraph:
    """A line in place of a stranger's figures, so that the players' sheet does not look like a misprint."""
    return Paragraph(Quiet(f"The {what} are not disclosed."))


def played_sheet(account: Account, kind: str, *more: Block) -> Document:
    """The sheet of a played bout: the brief, how things stand, the game's own blocks, and then the log."""
    log = section("As it happened", dice_log(account.turns))
    blocks = Facts(account.brief), *state_of_play(account), *more, *log
    return Document(account.title, account.audience, blocks, account.subtitle, kind)


def state_of_play(account: Account) -> tuple[Block, ...]:
    title = "Result" if account.result else "So far"
    return section(title, Paragraph(Strong(account.result)), Facts(account.standing))


def dice_log(turns: Sequence[Turn]) -> Table:
    """The log as a table: a band for each turn, a row for each roll or remark.

    With no rolls it is narration.
    """
    rows = tuple(row for turn in turns for row in _turn_rows(turn))
    throws = [line for turn in turns for line in turn.lines if isinstance(line, Throw)]
    if not throws:
        return Table((Column(""),), rows)
    test, means = ("Draw", "Cards") if any(throw.cards for throw in throws) else ("Roll", "Dice")
    return Table((Column("Who", 21), Column(test, 17), Column(means, 43), Column("Result", 19)), rows)


def _turn_rows(turn: Turn) -> Iterator[Row | Band]:
    if turn.heading:
        yield Band(turn.heading)
    for are_remarks, run in groupby(turn.lines, lambda line: isinstance(line, Remark)):
        if are_remarks:
            yield (joined((remark_text(line) for line in run if isinstance(line, Remark)), " "),)
        else:
            yield from (_throw_row(line) for line in run if isinstance(line, Throw))


def _throw_row(throw: Throw) -> Row:
    dice = joined((shown(throw), Quiet(throw.reasons)), "  ")
    return "then " * throw.follows + throw.who, throw.test, dice, Strong(throw.result)


def remark_text(remark: Remark) -> Text:
    return remark.text if remark.tone is Tone.PLAIN else Strong(remark.text)


def shown(throw: Throw) -> Text:
    """The faces of a roll, or the cards of a hand."""
    return " ".join(throw.cards) or Thrown(throw.faces, throw.marks)


def house_rules(switches: Iterable[Switch], rules: Value) -> tuple[Block, ...]:
    rows = tuple((switch.question, Strong(switch.setting(rules))) for switch in switches)
    return section("This campaign’s house rules", Table((Column(""), Column("")), rows))


def gm_notes(notes: str, audience: Audience) -> tuple[Block, ...]:
    """The GM's notes, on the GM's copy alone."""
    return section("GM’s notes", Paragraph(notes)) if audience is Audience.GM else ()
