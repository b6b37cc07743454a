"""The HTML that Qt's rich text engine prints, styled by `resources/print.css`.

Qt would break a page through the middle of a table row, so a document is written as strips: each is laid out
alone, and pages are cut between them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import zip_longest

from gm_companion.documents.formats.lines import GM_HEADING, printable
from gm_companion.documents.model import (
    Audience,
    Band,
    Beside,
    Block,
    Boxes,
    Bullets,
    Column,
    Document,
    Facts,
    Gap,
    Overleaf,
    Paragraph,
    Quiet,
    Row,
    Section,
    Span,
    Spoiler,
    Strong,
    Table,
    Text,
    Thrown,
    is_empty,
    spans,
)
from gm_companion.rules.log import Mark
from gm_companion.rules.values import Value

BOX_IMAGE = "box"
"""The name of the image of an empty box, which the printer supplies."""

_DIE_CLASSES = {Mark.PLAIN: "die", Mark.SUCCESS: "success", Mark.BONUS: "bonus", Mark.BOTCH: "botch"}
_LABEL_WIDTHS, _WIDEST_LABEL = {16: 15, 24: 24}, 36
"""The labels' share of the line, in percent, by the most letters that it holds."""
_BEFORE_A_MODIFIER = re.compile(r"(?<=\w) (?=[+−]\d)")
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT_RUN = re.compile(f"{_RIGHT_TO_LEFT}(?:[^A-Za-z·\\n]*{_RIGHT_TO_LEFT})?")


class Strip(Value):
    html: str
    space: int = 0
    """The steps of white space above the strip, unless it opens a page."""
    leads: bool = False
    """Whether the strip must stay on one page with the one that follows."""
    header: str = ""
    """The head of the strip's table, to be repeated if the strip opens a page."""


def strips(document: Document) -> list[Strip]:
    """The strips of the document's own pages. Those overleaf are documents in their turn."""
    return [Strip(_masthead(document)), *_blocks(document.blocks)]


def _masthead(document: Document) -> str:
    stamp = _plain(GM_HEADING.upper()) if document.audience is Audience.GM else ""
    top = f'<td class="kind">{_plain(document.kind.upper())}</td>'
    top += f'<td class="stamp" width="36%" align="center">{stamp}</td>' * bool(stamp)
    subtitle = f'<p class="subtitle">{_plain(document.subtitle)}</p>' * bool(document.subtitle)
    return _table(top) + _table(
        f'<td class="masthead"><p class="title">{_plain(document.title)}</p>{subtitle}</td>'
    )


def _blocks(blocks: Iterable[Block]) -> Iterator[Strip]:
    space = 2
    for block in blocks:
        if isinstance(block, Section):
            yield Strip(f'<p class="section">{_plain(block.title)}</p>', space=3, leads=True)
        elif isinstance(block, Overleaf) or is_empty(block):
            continue
        else:
            first, *rest = _block(block)
            yield Strip(first.html, 3 if isinstance(block, Beside) else space, first.leads)
            yield from rest
        space = 1 if isinstance(block, Section) else 2


def _block(block: Paragraph | Bullets | Facts | Table | Spoiler | Beside) -> Iterable[Strip]:
    match block:
        case Paragraph(text):
            return [Strip(f"<p>{_text(text)}</p>")]
        case Spoiler(_, lines):
            return [Strip(f"<p>{_text(line)}</p>") for line in lines]
        case Bullets(items):
            return [_labelled("•", item, 3) for item in items]
        case Facts(facts):
            shown = [fact for fact in facts if spans(fact.text)]
            # A label may be someone's name.
            longest = max(len(fact.label) for fact in shown)
            share = next((each for most, each in _LABEL_WIDTHS.items() if longest <= most), _WIDEST_LABEL)
            return [_labelled(fact.label, fact.text, share) for fact in shown]
        case Beside(parts):
            width = 100 / len(parts) - 3 * (len(parts) - 1) / len(parts)
            cells = (
                f'<td width="{width:.2f}%">{"".join(s.html for s in _blocks(part))}</td>' for part in parts
            )
            return [Strip(_table('<td width="3%"></td>'.join(cells)))]
    return _rows(block)


def _labelled(label: str, text: Text, width: int) -> Strip:
    cells = f'<td class="label" width="{width}%">{_plain(label)}</td>'
    return Strip(_table(f'{cells}<td class="fact" width="{100 - width}%">{_text(text)}</td>'))


def _rows(table: Table) -> Iterator[Strip]:
    header = ""
    if any(column.title for column in table.columns):
        header = _row(table.columns, tuple(column.title for column in table.columns), "head")
        yield Strip(header, leads=True)
    for row in table.rows:
        if isinstance(row, Band):
            yield Strip(_table(f'<td class="band">{_text(row.text)}</td>'), leads=True, header=header)
        else:
            yield Strip(_row(table.columns, row, "form" if table.form else "cell"), header=header)


def _row(columns: Sequence[Column], row: Row, style: str) -> str:
    total = sum(column.width for column in columns)
    cells = []
    for index, (column, text) in enumerate(zip(columns, row, strict=False)):
        covered = columns[index:] if index == len(row) - 1 else [column]
        width = 100 * sum(each.width for each in covered) / total
        align = "center" if column.centred and len(covered) == 1 else "left"
        # A form's empty cell is there to be written in, and so needs the height of handwriting.
        content = _text(text) or ('<span class="room">&nbsp;</span>' if style == "form" else "")
        edge = " first" if index == 0 and style == "form" else ""
        cells.append(f'<td class="{style}{edge}" width="{width:.2f}%" align="{align}">{content}</td>')
    return _table("".join(cells))


def _table(cells: str) -> str:
    return f'<table width="100%" cellspacing="0" cellpadding="0"><tr>{cells}</tr></table>'


def _text(text: Text) -> str:
    return "".join(map(_span, spans(text)))


def _span(span: Span) -> str:
    match span:
        case Strong(text):
            return f"<b>{_plain(text)}</b>"
        case Quiet(text):
            return f'<span class="quiet">{_plain(text)}</span>'
        case Thrown(faces, marks):
            dice = zip_longest(faces, map(Mark, marks), fillvalue=Mark.PLAIN)
            return " ".join(
                f'<span class="{_DIE_CLASSES[mark]}">&nbsp;{face}&nbsp;</span>' for face, mark in dice
            )
        case Boxes(count):
            return f'<img class="box" src="{BOX_IMAGE}" width="30" height="30">' * count
        case Gap(letters):
            return f'<span class="gap">{"_" * letters}</span>'
    return _plain(span)


def isolated(text: str) -> str:
    """The text with each run of Arabic or Hebrew closed off, lest it pull later figures to its left."""
    return _RIGHT_TO_LEFT_RUN.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", text)


def _plain(text: str) -> str:
    """The text as HTML in which a line never breaks between a word and its modifier: `STR −1`."""
    bound = _BEFORE_A_MODIFIER.sub("\N{NO-BREAK SPACE}", printable(text))
    return escape(isolated(bound)).replace("\n", "<br>")
