"""A document, in no format. Every `str` in it is plain text: only a renderer writes markup."""

from collections.abc import Iterable
from enum import StrEnum

from gm_companion.rules.values import Value


class Audience(StrEnum):
    PLAYER = "player"
    GM = "gm"

    @property
    def label(self) -> str:
        return "GM’s copy" if self is Audience.GM else "Players’ copy"


class Strong(Value):
    text: str


class Quiet(Value):
    """Small print, such as the reasons for a number."""

    text: str


class Thrown(Value):
    """Dice as they fell."""

    faces: tuple[int, ...]
    marks: str = ""
    """One `Mark` a face, or empty when all are plain."""


class Boxes(Value):
    """Empty boxes to tick, or to write a die in."""

    count: int = 1


class Gap(Value):
    """A ruled space to write in, about this many letters wide."""

    letters: int = 12


Span = str | Strong | Quiet | Thrown | Boxes | Gap
Text = Span | tuple[Span, ...]
"""Spans follow each other with nothing between them. A newline in one breaks the line."""


class Section(Value):
    """A heading. It stays with what follows it."""

    title: str


class Paragraph(Value):
    text: Text


class Bullets(Value):
    items: tuple[Text, ...]


class Fact(Value):
    label: str
    text: Text


class Facts(Value):
    """Labelled lines. Those with no text are left out."""

    items: tuple[Fact, ...]


class Column(Value):
    title: str
    width: int = 1
    """The column's share of the table's width, against the other columns'."""
    centred: bool = False


class Band(Value):
    """A row across the whole table, which heads the rows below it."""

    text: Text


Row = tuple[Text, ...]
"""A text for each column. In a shorter row the last one runs on to the table's edge."""


class Table(Value):
    columns: tuple[Column, ...]
    rows: tuple[Row | Band, ...]
    form: bool = False
    """Whether it is filled in by pen, and so is fully ruled and has room to write."""


class Spoiler(Value):
    """Lines that a post folds away until they are clicked. Paper shows them."""

    label: str
    lines: tuple[Text, ...]


class Beside(Value):
    """Short runs of blocks, side by side on paper and one after another in a post."""

    parts: tuple[tuple["Block", ...], ...]


class Overleaf(Value):
    """Another document, starting on a new page."""

    document: "Document"


Block = Section | Paragraph | Bullets | Facts | Table | Spoiler | Beside | Overleaf


class Document(Value):
    title: str
    audience: Audience
    """The readers whom the document is for. Every renderer heads a GM's copy as such."""
    blocks: tuple[Block, ...]
    subtitle: str = ""
    kind: str = ""
    """What sort of sheet this is, printed small above the title: `Match sheet`."""
    one_page: bool = False
    """Whether to print it a little smaller, if that keeps it to one page."""
    advice: str = ""
    """Advice for the GM who is about to print the document. It is no part of the sheet."""


_NOTHING = frozenset(("", Strong(""), Quiet(""), Thrown(()), Boxes(0)))


def spans(text: Text) -> tuple[Span, ...]:
    """The spans that show anything."""
    every = text if isinstance(text, tuple) else (text,)
    return tuple(span for span in every if span not in _NOTHING)


def joined(texts: Iterable[Text], separator: str = " · ") -> tuple[Span, ...]:
    """The texts that are not empty, with `separator` between them."""
    parts = [shown for text in texts if (shown := spans(text))]
    return tuple(span for part in parts for span in (separator, *part))[1:]


def section(title: str, *blocks: Block) -> tuple[Block, ...]:
    """A heading over those of the blocks that say anything; nothing if none does."""
    kept = [block for block in blocks if not is_empty(block)]
    return (Section(title), *kept) if kept else ()


def is_empty(block: Block) -> bool:
    match block:
        case Paragraph(text):
            return not spans(text)
        case Facts(facts):
            return not any(spans(fact.text) for fact in facts)
        case Bullets(items) | Table(_, items) | Spoiler(_, items):
            return not items
        case Beside(parts):
            return not any(parts)
    return False
