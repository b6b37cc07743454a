"""Parts that the sheets of every game share."""

from collections.abc import Iterable, Iterator

from gm_companion.documents.account import Account, Line, Remark, Throw, Turn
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

_LOG_COLUMNS = Column("Who", 22), Column("Roll", 18), Column("Dice", 44), Column("Result", 16)


def played_sheet(account: Account, kind: str, *more: Block) -> Document:
    """The brief, how things stand, the game's own blocks, and then the log."""
    blocks = (
        Facts(account.brief),
        *section(
            "Result" if account.result else "So far",
            Paragraph(Strong(account.result)),
            Facts(account.standing),
        ),
        *more,
        *section("As it happened", dice_log(account.turns)),
    )
    return Document(account.title, account.audience, blocks, account.subtitle, kind)


def dice_log(turns: Iterable[Turn]) -> Table:
    """A band for each turn, then a row for each roll or remark. With no rolls at all it is narration."""
    turns = tuple(turns)
    throws = [line for turn in turns for line in turn.lines if isinstance(line, Throw)]
    columns: tuple[Column, ...] = _LOG_COLUMNS if throws else (Column(""),)
    if throws and not any(throw.faces for throw in throws) and any(throw.cards for throw in throws):
        columns = Column("Who", 22), Column("Draw", 18), Column("Cards", 44), Column("Result", 16)
    return Table(columns, tuple(row for turn in turns for row in _turn_rows(turn)))


def _turn_rows(turn: Turn) -> Iterator[Row | Band]:
    if turn.heading:
        yield Band(turn.heading)
    yield from map(_row, turn.lines)


def _row(line: Line) -> Row:
    if isinstance(line, Remark):
        return (remark_text(line),)
    who = f"then {line.who}" if line.follows else line.who
    return who, line.test, joined((shown(line), Quiet(line.reasons)), "  "), Strong(line.result)


def remark_text(remark: Remark) -> Text:
    return remark.text if remark.tone is Tone.PLAIN else Strong(remark.text)


def shown(throw: Throw) -> Text:
    """The faces or the cards."""
    return " ".join(throw.cards) or Thrown(throw.faces, throw.marks)


def house_rules(switches: Iterable[Switch], rules: Value) -> tuple[Block, ...]:
    rows = tuple((switch.question, Strong(switch.setting(rules))) for switch in switches)
    return section("This campaign’s house rules", Table((Column(""), Column("")), rows))


def gm_notes(notes: str, audience: Audience) -> tuple[Block, ...]:
    """The GM's notes, on the GM's copy alone."""
    return section("GM’s notes", Paragraph(notes)) if audience is Audience.GM else ()
