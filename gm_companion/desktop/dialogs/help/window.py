"""The manual, shown from the same Markdown pages that the project publishes."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QSignalBlocker, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QPushButton

from gm_companion import locations
from gm_companion.desktop import theme
from gm_companion.desktop.dialogs.help.shortcuts import shortcuts_html
from gm_companion.desktop.forms.help_window_ui import Ui_HelpWindow
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import GAME_NAMES

SHORTCUTS = "shortcuts"
PAGES = (
    "first-week",
    "glossary",
    "roster",
    "bookkeeping",
    "playing",
    "odds",
    "week",
    *GAME_NAMES,
    "records",
    "sharing",
    "importing",
    "files",
    "install",
    "command-line",
)
_PICTURE = re.compile(r"!\[[^]]*\]\(([^)]+)\)")


def anchor(heading: str) -> str:
    """Spell a heading as the fragment of a Markdown link does."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _markdown(page: str) -> str:
    return (locations.manual_folder() / f"{page}.md").read_text("utf-8")


class HelpWindow(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self._bench, self.page = bench, ""
        self._document: QTextDocument | None = None
        self.ui = ui = Ui_HelpWindow()
        ui.setupUi(self)
        ui.pages.addItems([_markdown(page).partition("\n")[0].lstrip("# ") for page in PAGES])
        ui.pages.addItem("Keyboard shortcuts")
        ui.pages.setFixedWidth(15 * self.fontMetrics().height())
        ui.pages.setWordWrap(True)
        ui.pages.setSpacing(3)
        ui.pages.currentRowChanged.connect(lambda row: self.turn_to((*PAGES, SHORTCUTS)[row]))
        ui.text.anchorClicked.connect(self._follow)
        ui.search.returnPressed.connect(self._find)
        ui.buttons.rejected.connect(self.reject)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)

    def turn_to(self, page: str, heading: str = "") -> None:
        self.page, text = page, self.ui.text
        with QSignalBlocker(self.ui.pages):
            self.ui.pages.setCurrentRow(
                (*PAGES, SHORTCUTS).index(page) if page in (*PAGES, SHORTCUTS) else -1
            )
        document = QTextDocument(text)
        document.setDefaultFont(theme.font(1.1))
        document.setDocumentMargin(16)
        if page == SHORTCUTS:
            document.setHtml(shortcuts_html(self._bench))
        else:
            self._lay_out(document, _markdown(page))
        text.setDocument(document)
        # Qt deletes only the document that it made itself, and each of these holds its pictures.
        if self._document:
            self._document.deleteLater()
        self._document = document
        if block := next((b for b in _headings(document) if anchor(b.text()) == anchor(heading)), None):
            text.setTextCursor(QTextCursor(block))
            text.verticalScrollBar().setValue(
                round(document.documentLayout().blockBoundingRect(block).top()) - 8
            )

    def _lay_out(self, document: QTextDocument, markdown: str) -> None:
        document.setMarkdown(markdown)
        width, density = self.ui.text.viewport().width() - 60, self.devicePixelRatio()
        for name in _PICTURE.findall(markdown):
            picture = QImage(str(locations.manual_folder() / name))
            if picture.width() > width:
                pixels = round(width * density)
                picture = picture.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
                picture.setDevicePixelRatio(density)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        for block in _headings(document):
            spacing = block.blockFormat()
            spacing.setTopMargin(18)
            spacing.setBottomMargin(6)
            QTextCursor(block).setBlockFormat(spacing)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setCellPadding(4)
                look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                look.setBorderBrush(theme.colours().border)
                table.setFormat(look)

    def _follow(self, link: QUrl) -> None:
        page = link.fileName().removesuffix(".md") or self.page
        if not link.isRelative():
            QDesktopServices.openUrl(link)
        elif (locations.manual_folder() / f"{page}.md").exists():
            self.turn_to(page, link.fragment())

    def _find(self) -> None:
        if not self.ui.text.find(self.ui.search.text()):
            self.ui.text.moveCursor(QTextCursor.MoveOperation.Start)
            self.ui.text.find(self.ui.search.text())


def _headings(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        if block.blockFormat().headingLevel():
            yield block
        block = block.next()
