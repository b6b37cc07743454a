"""The system's print dialog. Print support is slow to load, so nothing imports this until it is wanted."""

from collections.abc import Callable

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.dialogs.sharing.pages import Pages
from gm_companion.desktop.dialogs.sharing.pdf import file_stem, paint_pages
from gm_companion.desktop.runner import Cancelled
from gm_companion.desktop.widgets.progress import cancellable
from gm_companion.rules.errors import Refusal


def print_pages(pages: Pages, parent: QWidget) -> bool:
    """Ask for a printer and print, then say whether the GM went ahead and let it finish."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(file_stem(pages.document))
    printer.setPageSize(pages.paper)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(pages))
    accepted = bool(dialog.exec())
    dialog.setParent(None)
    if not accepted:
        return False
    try:
        with cancellable(parent, "Printing…") as progress:
            send(pages, printer, progress)
    except Cancelled:
        return False
    return True


def send(pages: Pages, printer: QPrinter, progress: Callable[[float], None] = lambda share: None) -> None:
    """Print as the dialog left the printer: its paper, range, order and copies."""
    if not printer.pageLayout().pageSize().isEquivalentTo(pages.paper):
        pages = Pages(pages.document, printer.pageLayout().pageSize())
    # The pages bring their own margins.
    printer.setFullPage(True)
    ranges = printer.pageRanges()
    indexes = [index for index in range(len(pages)) if ranges.isEmpty() or ranges.contains(index + 1)]
    if not indexes:
        raise Refusal(f"Nothing was printed: the last page is {len(pages)}.")
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        indexes.reverse()
    indexes *= 1 if printer.supportsMultipleCopies() else printer.copyCount()

    def before_a_page(done: int) -> None:
        try:
            progress(done / len(indexes))
        except Cancelled:
            # Windows and macOS then withdraw the pages so far. CUPS prints them.
            printer.abort()
            raise

    paint_pages(pages, printer, indexes, before_a_page)
    if printer.printerState() is QPrinter.PrinterState.Error:
        raise Refusal("The printer reported an error. Check it, or save a PDF and print that.")
