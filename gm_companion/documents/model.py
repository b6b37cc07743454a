"""A document, in no format. Every `str` in it is plain text: only a renderer writes markup."""

import re
from collections.abc import Iterable
from enum import StrEnum

from gm_companion.rules.values import Value


class Audience(StrEnum):
    PLAYER = "player"
    GM = "gm"

    @property
    def label(self) -> str:
        return "GM’s copy" if self is Audience.GM else "Players’ copy"


class Colour(StrEnum):
    """The colour of a corner."""

    RED = "red"
    BLUE = "blue"


class Strong(Value):
    text: str


class Display(Strong):
    """Words in the headline type on paper, which are merely strong in a post."""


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


class Hand(Value):
    """Playing cards as they were drawn."""

    cards: tuple[str, ...]


class Stars(Value):
    """A rating out of five."""

    count: int


class Wrap(Value):
    """A break in a line on paper, which is only a space in a post."""


class Vote(Value):
    """The mark that opens a line of a forum vote: `[X]`, `-[X]` for a sub-vote, `[X][Task]`."""

    depth: int = 0
    task: str = ""


Span = str | Strong | Quiet | Thrown | Hand | Stars | Boxes | Gap | Wrap | Vote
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
    corner: Colour | None = None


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
    grows: bool = False
    """Whether its rows share out the height that a one-page sheet has to spare."""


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


class Figure(Value):
    """A block that paper draws by the template of its class's name, such as a chart. See `figures.py`."""

    def in_words(self) -> tuple["Block", ...]:
        """Say the same in plain blocks, for every other format."""
        raise NotImplementedError


Block = Section | Paragraph | Bullets | Facts | Table | Spoiler | Beside | Overleaf | Figure


class Portrait(Value):
    """A person's picture, for which paper prints the initials if there is none."""

    name: str
    picture: bytes = b""

    @property
    def initials(self) -> str:
        letters = [word[0] for word in re.findall(r"\w[\w'’]*", self.name)]
        return "".join(letters[:1] + letters[1:][-1:])


class Tally(Value):
    """A figure that stands beside a title, such as a wrestler's record. An empty one is a box to fill in."""

    label: str
    figure: str = ""
    note: str = ""
    stars: int | None = None


class Document(Value):
    title: str
    audience: Audience
    """The readers whom the document is for. Every renderer heads a GM's copy as such."""
    blocks: tuple[Block, ...]
    subtitle: str = ""
    kind: str = ""
    """What sort of sheet this is, printed small above the title: `Match sheet`."""
    one_page: bool = False
    """Whether to set it closer if that keeps it to one page, and to fill that page."""
    advice: str = ""
    """Advice for the GM who is about to print the document. It is no part of the sheet."""
    game: str = ""
    """The game in whose type and colours it is printed."""
    sides: tuple[str, ...] = ()
    """The names that make up the title, if it is `A v B`. Paper prints them in their corners' colours."""
    portrait: Portrait | None = None
    tally: Tally | None = None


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


def is_empty(block: object) -> bool:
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
