"""A document as pictures of its pages, for the preview and the printer."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage, QPageSize

from gm_companion.documents.formats import paper
from gm_companion.documents.formats.paper import Paper, Setup
from gm_companion.documents.model import Audience, Document
from gm_companion.exchange.files import as_file_name

PAGE_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}


@dataclass(frozen=True)
class Pages:
    document: Document
    setup: Setup
    pictures: list[bytes]
    """One PNG for each page. They stay compressed until they are painted."""

    @classmethod
    def of(cls, document: Document, setup: Setup, dots_per_inch: float) -> Self:
        """Set a document. This is slow, so it is work for the background."""
        return cls(document, setup, paper.pictures(document, setup, dots_per_inch))

    def __len__(self) -> int:
        return len(self.pictures)

    @property
    def page_size(self) -> QPageSize:
        return QPageSize(PAGE_SIZES[self.setup.paper])

    @property
    def size(self) -> QSizeF:
        return self.page_size.size(QPageSize.Unit.Point)

    def image(self, index: int) -> QImage:
        return QImage.fromData(self.pictures[index])


def file_stem(document: Document) -> str:
    about = " - ".join(filter(None, (document.title[:80], document.kind[:40])))
    whose = " (GM)" if document.audience is Audience.GM else ""
    return as_file_name(about) + whose
