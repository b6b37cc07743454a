"""The walk through a document that the line-by-line formats share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from gm_companion.documents.model import (
    Audience,
    Band,
    Beside,
    Block,
    Boxes,
    Bullets,
    Document,
    Facts,
    Figure,
    Gap,
    Hand,
    Overleaf,
    Paragraph,
    Quiet,
    Row,
    Section,
    Span,
    Spoiler,
    Stars,
    Strong,
    Table,
    Text,
    Thrown,
    Vote,
    Wrap,
    is_empty,
    joined,
    spans,
)
from gm_companion.rules.legible import legible
from gm_companion.rules.stars import star_marks

GM_HEADING = "GM’s copy: not for players"
BOX = "☐"
INVISIBLE = "\N{WORD JOINER}"
"""An unseen character that breaks up what a site would act on. XenForo would delete a zero-width space."""

_MENTION = re.compile(r"@(?=\S)")


def printable(text: str) -> str:
    """The text with every kind of line break as a newline, and without characters that no format can hold."""
    return "\n".join(legible(text + ".").splitlines())[:-1]


def without_mentions(text: str) -> str:
    """The text with each `@` defused.

    Discord and forums notify whoever follows one, even after a backslash.
    """
    return _MENTION.sub(f"{INVISIBLE}@{INVISIBLE}", text)


class LineFormat(ABC):
    """A format's few marks. `escape` is given raw text; the other marks are given what it returns."""

    @abstractmethod
    def escape(self, text: str) -> str: ...

    @abstractmethod
    def heading(self, written: str, level: int) -> str: ...

    @abstractmethod
    def strong(self, written: str) -> str: ...

    @abstractmethod
    def quiet(self, written: str) -> str: ...

    @abstractmethod
    def spoiler(self, label: str, lines: list[str]) -> str: ...

    def bullets(self, items: list[str]) -> str:
        return "\n".join(f"- {item}" for item in items)

    def lines(self, lines: Iterable[str]) -> str:
        return "\n".join(lines)

    def render(self, document: Document) -> str:
        return "\n\n".join(self.passages(document)) + "\n"

    def passages(self, document: Document) -> list[str]:
        """The document, cut before each heading."""
        head = [self.heading(self.one_line(document.title), 1)]
        if document.audience is Audience.GM:
            head.insert(0, self.text(Strong(GM_HEADING)))
        if about := self.text(Quiet(" · ".join(filter(None, (document.kind, document.subtitle))))):
            head.append(about)
        if (tally := document.tally) and tally.figure:
            head.append(self.text(joined(((Strong(f"{tally.label}:"), f" {tally.figure}"), tally.note))))
        passages = ["\n".join(head)]
        gap = "\n\n"
        for block in _flat(document.blocks):
            if isinstance(block, Overleaf):
                passages += self.passages(block.document)
            elif isinstance(block, Section):
                passages.append(self.heading(self.one_line(block.title), 2))
            else:
                passages[-1] += gap + self.block(block)
            gap = "\n" if isinstance(block, Section) else "\n\n"
        return passages

    def block(self, block: Paragraph | Bullets | Facts | Spoiler | Table) -> str:
        match block:
            case Paragraph(text):
                return self.text(text)
            case Bullets(items):
                return self.bullets([self.text(item) for item in items])
            case Facts(facts):
                shown = (fact for fact in facts if spans(fact.text))
                return self.lines(
                    self.text((Strong(f"{fact.label}:"), " ", *spans(fact.text))) for fact in shown
                )
            case Spoiler(label, lines):
                return self.spoiler(self.one_line(label), [self.text(line) for line in lines])
        return self.table(block)

    def table(self, table: Table) -> str:
        """A table as one line for each row, since neither Discord nor every forum has tables."""
        lines = [self.text(Quiet(" · ".join(filter(None, (column.title for column in table.columns)))))]
        for row in table.rows:
            if isinstance(row, Band):
                lines.append(self.band(row))
            else:
                lines.append(self.one_line(joined(self._cells(table, row))))
        return self.lines(filter(None, lines))

    def band(self, band: Band) -> str:
        return self.strong(self.one_line(_unstyled(band.text)).strip())

    @staticmethod
    def _cells(table: Table, row: Row) -> Iterator[Text]:
        return (spans(cell) or (Gap(6) if table.form else "") for cell in row)

    def one_line(self, text: Text) -> str:
        return "".join(self.span(span, " / ") for span in spans(text))

    def text(self, text: Text) -> str:
        return "".join(self.span(span, self.lines(("", ""))) for span in spans(text))

    def span(self, span: Span, line_break: str) -> str:
        match span:
            case Thrown(faces):
                return " ".join(map(str, faces))
            case Hand(cards):
                return self.escape(" ".join(cards))
            case Stars(count):
                return star_marks(count)
            case Wrap():
                return " "
            case Vote(depth, task):
                return "-" * depth + "[X]" + (f"[{task}] " if task else " ")
            case Boxes(count):
                return BOX * count
            case Gap(letters):
                return self.escape("_" * letters)
        lines = printable(span if isinstance(span, str) else span.text).split("\n")
        if isinstance(span, str):
            return line_break.join(map(self.escape, lines))
        mark = self.strong if isinstance(span, Strong) else self.quiet
        # Markdown's marks hold only when they touch the words, and only within one line.
        parts = (line.partition(line.strip() or "\n") for line in lines)
        return line_break.join(
            before + (words and mark(self.escape(words))) + after for before, words, after in parts
        )


def _unstyled(text: Text) -> Text:
    return tuple(span.text if isinstance(span, Strong | Quiet) else span for span in spans(text))


def _flat(
    blocks: Iterable[Block],
) -> Iterator[Section | Overleaf | Paragraph | Bullets | Facts | Spoiler | Table]:
    for block in blocks:
        if isinstance(block, Beside):
            yield from _flat(inner for part in block.parts for inner in part)
        elif isinstance(block, Figure):
            yield from _flat(block.in_words())
        elif not is_empty(block):
            yield block
