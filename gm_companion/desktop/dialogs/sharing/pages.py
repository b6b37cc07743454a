"""A document cut into pages, which the preview, the PDF and the printer all paint alike."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache

from PySide6.QtCore import QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QPen,
    QTextDocument,
    QTextOption,
)

from gm_companion.documents.formats import html
from gm_companion.documents.formats.lines import printable
from gm_companion.documents.model import Document, Overleaf
from gm_companion.locations import resource

DOCUMENTS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

UNITS_PER_POINT = 2
"""The units of layout in a point. They are the style sheet's pixels, whatever the device's resolution."""
_MARGIN = 76
_FOOTER = 30
_SPACE_STEP = 6
_HEAD_ROOM = 60
"""The height that a repeated table head may take from a page."""
_OVERLAP = 1
"""The overlap of strips. Qt leaves a hairline above a table, which would break a form's upright rules."""
_SMALLER = (0.94, 0.88, 0.82, 0.76, 0.72, 0.68, 0.64)
"""The sizes at which a one-page document is tried. Below the last it would be too small to write on."""
_FACES = ("Arial", "Liberation Sans", "Helvetica", "Nimbus Sans")
"""The typefaces to print in. Text wraps alike in all, but their lines differ in height by a quarter."""


@dataclass(frozen=True)
class _Placed:
    html: str
    """The markup, which is laid out again when painted: a long roster's layouts would be too many to keep."""
    top: float
    window: QRectF
    """The part of the text that is on this page: all of it, unless it is taller than a page."""


@dataclass
class _Page:
    document: Document
    scale: float
    strips: list[_Placed] = field(default_factory=list)


class Pages:
    def __init__(
        self, document: Document, paper: QPageSize, check: Callable[[], None] = lambda: None
    ) -> None:
        """Lay a document out in pages. `check` is called often, and may raise to abandon the work."""
        self.document, self.paper, self._check = document, paper, check
        self.size = paper.size(QPageSize.Unit.Point) * UNITS_PER_POINT
        self._body = QSizeF(self.size.width() - 2 * _MARGIN, self.size.height() - 2 * _MARGIN - _FOOTER)
        self._pages = list(self._with_overleaves(document))

    def __len__(self) -> int:
        return len(self._pages)

    def paint(self, painter: QPainter, index: int, target: QRectF) -> None:
        """Paint one whole sheet of paper into `target`."""
        page = self._pages[index]
        painter.save()
        painter.translate(target.topLeft())
        zoom = min(target.width() / self.size.width(), target.height() / self.size.height())
        painter.scale(zoom, zoom)
        painter.translate(_MARGIN, _MARGIN)
        self._paint_footer(painter, index)
        painter.scale(page.scale, page.scale)
        for placed in page.strips:
            context = QAbstractTextDocumentLayout.PaintContext()
            context.palette = QPalette(QColor("white"))
            context.palette.setColor(QPalette.ColorRole.Text, QColor("black"))
            context.clip = placed.window
            painter.save()
            painter.translate(0, placed.top - placed.window.top())
            painter.setClipRect(placed.window.adjusted(-2, 0, 2, 2), Qt.ClipOperation.IntersectClip)
            text = _laid_out(placed.html, placed.window.width())
            text.documentLayout().draw(painter, context)
            painter.restore()
        painter.restore()

    def _paint_footer(self, painter: QPainter, index: int) -> None:
        document, font = self._pages[index].document, _font()
        font.setPixelSize(15)
        painter.setFont(font)
        painter.setPen(QColor("#444"))
        area = QRectF(0, self._body.height(), self._body.width(), _FOOTER)
        title = " ".join(printable(document.title).split())
        title = QFontMetricsF(font).elidedText(title, Qt.TextElideMode.ElideRight, area.width() * 0.6)
        title = html.isolated(title)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        bottom = Qt.AlignmentFlag.AlignBottom
        painter.drawText(area, bottom | Qt.AlignmentFlag.AlignLeft, f"{title} · {document.audience.label}")
        painter.drawText(area, bottom | Qt.AlignmentFlag.AlignRight, f"Page {index + 1} of {len(self)}")

    def _with_overleaves(self, document: Document) -> Iterator[_Page]:
        yield from self._own_pages(document)
        for block in document.blocks:
            if isinstance(block, Overleaf):
                yield from self._with_overleaves(block.document)

    def _own_pages(self, document: Document) -> list[_Page]:
        strips = html.strips(document)
        full_size = _Flow(document, self._body, 1).pour(strips, self._check)
        if document.one_page and 1 < len(full_size) <= math.ceil(_SMALLER[-1] ** -2):
            for scale in _SMALLER:
                if len(smaller := _Flow(document, self._body, scale).pour(strips, self._check)) == 1:
                    return smaller
        return full_size


class _Flow:
    """A layout that pours strips down pages of one size."""

    def __init__(self, document: Document, body: QSizeF, scale: float) -> None:
        self._room = body / scale
        self._pages = [_Page(document, scale)]
        self._top = 0.0

    def pour(self, strips: list[html.Strip], check: Callable[[], None]) -> list[_Page]:
        together: list[html.Strip] = []
        for strip in strips:
            check()
            together.append(strip)
            if not strip.leads or strip is strips[-1]:
                self._add(together)
                together = []
        return self._pages

    def _add(self, strips: list[html.Strip]) -> None:
        texts = [_laid_out(strip.html, self._room.width()) for strip in strips]
        spaces = [strip.space * _SPACE_STEP for strip in strips]
        height = sum(spaces) + sum(text.size().height() for text in texts)
        fits_a_page = height <= self._room.height() - _HEAD_ROOM
        if self._top + (height if fits_a_page else self._room.height() / 4) > self._room.height():
            self._turn_page()
            if header := strips[0].header:
                self._place(header, _laid_out(header, self._room.width()))
        for strip, text, space in zip(strips, texts, spaces, strict=True):
            self._top += space if self._top else 0
            self._place(strip.html, text)

    def _place(self, markup: str, text: QTextDocument) -> None:
        """Put the text on this page, running on between its lines if no page could hold it."""
        start, end = 0.0, text.size().height()
        while end - start > (left := self._room.height() - self._top):
            cut = _last_gap(text, start, start + left)
            self._show(markup, start, cut)
            self._turn_page()
            start = cut
        self._show(markup, start, end)

    def _show(self, markup: str, start: float, end: float) -> None:
        window = QRectF(0, start, self._room.width(), end - start)
        self._pages[-1].strips.append(_Placed(markup, self._top, window))
        self._top += end - start - _OVERLAP

    def _turn_page(self) -> None:
        self._pages.append(_Page(self._pages[-1].document, self._pages[-1].scale))
        self._top = 0


def _last_gap(text: QTextDocument, start: float, limit: float) -> float:
    """The lowest top of a line between the two heights."""
    tops = []
    block = text.begin()
    while block.isValid():
        top, lines = text.documentLayout().blockBoundingRect(block).top(), block.layout()
        tops += [top + lines.lineAt(index).y() for index in range(lines.lineCount())]
        block = block.next()
    return max((top for top in tops if start < top <= limit), default=limit)


def _laid_out(markup: str, width: float) -> QTextDocument:
    text = QTextDocument()
    text.setUndoRedoEnabled(False)
    text.setDocumentMargin(0)
    text.setDefaultFont(_font())
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    option.setUseDesignMetrics(True)
    text.setDefaultTextOption(option)
    text.setDefaultStyleSheet(_style_sheet())
    text.addResource(QTextDocument.ResourceType.ImageResource, QUrl(html.BOX_IMAGE), _box())
    text.setHtml(f"<body>{markup}</body>")
    text.setTextWidth(width)
    return text


def _font() -> QFont:
    font = QFont(list(_FACES))
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(18)
    return font


@cache
def _style_sheet() -> str:
    return resource("print.css").read_text(encoding="utf-8")


@cache
def _box() -> QImage:
    image = QImage(120, 120, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#666"), 4))
        painter.drawRoundedRect(QRectF(6, 6, 108, 108), 14, 14)
    return image
