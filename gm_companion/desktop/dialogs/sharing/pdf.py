"""Pages onto a printer or into a PDF file. Writing a PDF needs no display."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from gm_companion.desktop.dialogs.sharing.pages import DOCUMENTS, Pages
from gm_companion.documents.model import Audience, Document
from gm_companion.exchange.files import as_file_name, write_bytes
from gm_companion.locations import APP_NAME
from gm_companion.rules.errors import Refusal


def write_pdf(document: Document, path: Path | str, paper: str = "a4") -> None:
    """Write a document as a PDF. `paper` is `a4` or `letter`."""
    if QGuiApplication.instance() is None:
        # Qt has no fonts without an application. PySide keeps this one alive until exit.
        QGuiApplication([APP_NAME, "-platform", "windows" if sys.platform == "win32" else "offscreen"])
    save_pdf(Pages(document, QPageSize(DOCUMENTS[paper])), path)


def save_pdf(pages: Pages, path: Path | str, progress: Callable[[int], None] = lambda done: None) -> None:
    """Replace the file whole, or raise `Refusal` and leave it as it was."""
    # Given a path, QPdfWriter reports neither a missing folder nor a full disk.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(pages.paper)
    writer.setPageMargins(QMarginsF())
    writer.setTitle(pages.document.title)
    writer.setCreator(APP_NAME)
    paint_pages(pages, writer, range(len(pages)), progress)
    write_bytes(Path(path), bytes(buffer.data().data()))


def paint_pages(
    pages: Pages,
    device: QPagedPaintDevice,
    indexes: Iterable[int],
    progress: Callable[[int], None] = lambda done: None,
) -> None:
    """Paint these pages.

    Before each, `progress` is told how many are done, and may raise to abandon the work.
    """
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("The printer could not be started. Check it, or save a PDF and print that.")
    with painter:
        for count, index in enumerate(indexes):
            progress(count)
            if count and not device.newPage():
                raise Refusal(f"The printer stopped at page {index + 1}.")
            pages.paint(painter, index, QRectF(0, 0, device.width(), device.height()))


def file_stem(document: Document) -> str:
    about = " - ".join(filter(None, (document.title[:80], document.kind[:40])))
    whose = " (GM)" if document.audience is Audience.GM else ""
    return as_file_name(about) + whose
