"""The system's print dialog. Print support is slow to load, so nothing imports this until it is wanted."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.dialogs.sharing.pages import PAGE_SIZES, Pages, file_stem
from gm_companion.desktop.runner import Cancelled
from gm_companion.documents.formats.paper import Setup
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import replace

DOTS_PER_INCH = 300
DIALOG_NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")
"""Whether the system's dialog declines to open, without a word, when no printer is installed."""


def choose_printer(pages: Pages, parent: QWidget) -> QPrinter | None:
    """Ask for a printer, and return None if the GM thinks better of it."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(file_stem(pages.document))
    printer.setPageSize(pages.page_size)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(pages))
    accepted = bool(dialog.exec())
    dialog.setParent(None)
    if not accepted and DIALOG_NEEDS_A_PRINTER and printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:
        raise Refusal("No printer is installed. Add one in the system’s settings, or save a PDF.")
    return printer if accepted else None


def setup_for(printer: QPrinter, previewed: Setup) -> Setup:
    """Take the printer's paper if it is A4 or Letter. Pages are scaled to fit any other."""
    loaded = printer.pageLayout().pageSize()
    alike = (paper for paper, size in PAGE_SIZES.items() if loaded.isEquivalentTo(QPageSize(size)))
    return replace(previewed, paper=next(alike, previewed.paper))


def send(pages: Pages, printer: QPrinter, progress: Callable[[float], None] = lambda share: None) -> None:
    """Print the range, order and copies that the dialog left. `progress` may raise `Cancelled`."""
    # The pages bring their own margins.
    printer.setFullPage(True)
    ranges = printer.pageRanges()
    indexes = [index for index in range(len(pages)) if ranges.isEmpty() or ranges.contains(index + 1)]
    if not indexes:
        raise Refusal(f"Nothing was printed: the last page is {len(pages)}.")
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        indexes.reverse()
    indexes *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal("The printer could not be started. Check it, or save a PDF and print that.")
    with painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        sheet = QRectF(0, 0, printer.width(), printer.height())
        place = QRectF(sheet.topLeft(), pages.size.scaled(sheet.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(sheet.center())
        for done, index in enumerate(indexes):
            try:
                progress(done / len(indexes))
            except Cancelled:
                # Windows and macOS then withdraw the pages so far. CUPS prints them.
                printer.abort()
                raise
            if done and not printer.newPage():
                raise Refusal(f"The printer stopped at page {index + 1}.")
            painter.drawImage(place, pages.image(index))
    if printer.printerState() is QPrinter.PrinterState.Error:
        raise Refusal("The printer reported an error. Check it, or save a PDF and print that.")
