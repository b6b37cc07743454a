"""Markdown: CommonMark with tables for a file, and Discord's own kind in pieces that fit a message."""

import re
from collections.abc import Iterable, Iterator

from gm_companion.documents.formats.lines import LineFormat, without_mentions
from gm_companion.documents.model import Band, Document, Table, Text

DISCORD_LIMIT = 2000
_SPOILER_LIMIT = 1800

_ANYWHERE = re.compile(r"[\\`*_~|\[\]<>#]|&(?=#?\w+;)|:(?=[\w+-]+:|//)")
_OPENING = re.compile(r"^(\s*)(?:([-+=])|(\d+)([.)])(?=\s|$))")
"""What would begin a list, or underline the line above."""
_INDENT = re.compile(r"^[ \t]+(?=\S)", re.MULTILINE)
"""A pattern for an indent, which would make a line into code."""


class Discord(LineFormat):
    def escape(self, text: str) -> str:
        text = _ANYWHERE.sub(r"\\\g<0>", without_mentions(text))
        return _OPENING.sub(r"\1\3\\\2\4", text)

    def text(self, text: Text) -> str:
        return _INDENT.sub("", super().text(text))

    def heading(self, written: str, level: int) -> str:
        return f"{'#' * (level + 1)} {written}"

    def strong(self, written: str) -> str:
        return f"**{written}**"

    def quiet(self, written: str) -> str:
        return f"*{written}*"

    def spoiler(self, label: str, lines: list[str]) -> str:
        # A spoiler cannot run on into the next message, so a long one is several that each fit.
        bars = _packed(filter(None, "\n".join(lines).split("\n")), ("\n", " "), _SPOILER_LIMIT)
        return f"{self.quiet(label)}\n" + "\n\n".join(f"||{bar}||" for bar in bars)


class Markdown(Discord):
    def heading(self, written: str, level: int) -> str:
        return f"{'#' * level} {written}"

    def lines(self, lines: Iterable[str]) -> str:
        return "  \n".join(lines)

    def spoiler(self, label: str, lines: list[str]) -> str:
        return self.lines(f"> {line}" for line in lines)

    def table(self, table: Table) -> str:
        rows = [[self.one_line(column.title) for column in table.columns], ["---"] * len(table.columns)]
        rows += (
            [self.band(row)] if isinstance(row, Band) else [*map(self.one_line, row)] for row in table.rows
        )
        return "\n".join(f"| {' | '.join(row + [''] * (len(table.columns) - len(row)))} |" for row in rows)


def render(document: Document) -> str:
    return Markdown().render(document)


def discord_pieces(document: Document) -> list[str]:
    """The document as messages under Discord's limit, cut before a heading unless a section is too long."""
    return list(_packed(Discord().passages(document), ("\n\n", "\n\n", "\n", " "), DISCORD_LIMIT))


def _length(text: str) -> int:
    """The length of a text in UTF-16 units, the stricter count: an emoji takes two."""
    return len(text.encode("utf-16-le")) // 2


def _packed(parts: Iterable[str], separators: tuple[str, ...], limit: int) -> Iterator[str]:
    separator, *finer = separators
    piece = ""
    for part in parts:
        longer = piece + separator + part if piece else part
        if _length(longer) < limit:
            piece = longer
            continue
        if piece:
            yield piece
        if _length(part) < limit:
            piece = part
        elif finer:
            *full, piece = _packed(part.split(finer[0]), tuple(finer), limit)
            yield from full
        else:
            # One endless word: an escape must stay with the character that it guards.
            *full, piece = _packed(re.findall(r"\\?.", part), ("",), limit)
            yield from full
    if piece:
        yield piece
