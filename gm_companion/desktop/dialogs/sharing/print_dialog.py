"""Print preview: choose a document, whose copy it is and the paper; then print it or save a PDF."""

from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QDialog, QFileDialog

from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.dialogs.sharing.pages import DOCUMENTS, Pages
from gm_companion.desktop.dialogs.sharing.pdf import file_stem, save_pdf
from gm_companion.desktop.forms.print_dialog_ui import Ui_PrintDialog
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.model import Audience
from gm_companion.rules.errors import Refusal
from gm_companion.rules.words import counted

PAPER = "print/paper"
FOLDER = "print/folder"

_LETTER_COUNTRIES = frozenset(("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"))


class PrintDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bench = bench
        self.ui = ui = Ui_PrintDialog()
        ui.setupUi(self)
        ui.for_gm.setEnabled(not bench.secrets_hidden)
        set_role(ui.print_button, "primary")
        ui.documents.fill(choices.groups(bench, bench.current_bout()))
        fill_combo(
            ui.paper, (("a4", "A4"), ("letter", "Letter")), bench.preferences.get(PAPER, _usual_paper())
        )
        ui.documents.currentRowChanged.connect(self._lay_out)
        ui.for_gm.toggled.connect(self._lay_out)
        ui.paper.currentIndexChanged.connect(self._change_paper)
        ui.print_button.clicked.connect(self._print)
        ui.pdf_button.clicked.connect(self._ask_where_to_save)
        ui.close_button.clicked.connect(self.reject)
        bench.closing.connect(self.reject)
        self._lay_out()

    def done(self, result: int) -> None:
        self._bench.runner.cancel(self)
        super().done(result)

    def _change_paper(self) -> None:
        self._bench.preferences.set(PAPER, self.ui.paper.currentData())
        self._lay_out()

    def _lay_out(self) -> None:
        # The old pages go at once, so that the GM's copy can never be printed as the players'.
        self.ui.preview.show_pages(None)
        self._wait("Laying out the pages…")
        audience = Audience.GM if self.ui.for_gm.isChecked() else Audience.PLAYER
        paper = QPageSize(DOCUMENTS[self.ui.paper.currentData()])
        try:
            document = self.ui.documents.choice.build(audience)
        except Refusal as refusal:
            self._fail(refusal)
        else:
            self._bench.runner.submit(self, lambda job: Pages(document, paper, job.check), self._show)

    def _show(self, pages: Pages) -> None:
        self.ui.preview.show_pages(pages)
        status, advice = (
            f"{pages.document.audience.label} · {counted(len(pages), 'page')}",
            pages.document.advice,
        )
        self._set_status(
            f"{status}. {advice}" if advice else status, "notable" if advice else "muted", ready=True
        )

    def _print(self) -> None:
        from gm_companion.desktop.dialogs.sharing.printing import print_pages

        assert self.ui.preview.pages is not None
        try:
            if print_pages(self.ui.preview.pages, self):
                self._rest("Sent to the printer.")
        except Refusal as refusal:
            self._fail(refusal)

    def _ask_where_to_save(self) -> None:
        assert self.ui.preview.pages is not None
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = Path(self._bench.preferences.get(FOLDER, documents))
        path = (
            folder if folder.is_dir() else Path.home()
        ) / f"{file_stem(self.ui.preview.pages.document)}.pdf"
        dialog = QFileDialog(self, "Save as PDF", str(path), "PDF (*.pdf)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        dialog.fileSelected.connect(self.save_as)
        dialog.open()

    def save_as(self, name: str) -> None:
        pages, path = self.ui.preview.pages, Path(name)
        assert pages is not None

        def write(job: Job) -> str:
            def progress(done: int) -> None:
                job.check()
                job.report(self._wait, f"Writing page {done + 1} of {len(pages)}…")

            save_pdf(pages, path, progress)
            return f"Saved {path.name} in {path.parent}"

        self._bench.preferences.set(FOLDER, str(path.parent))
        self._wait("Writing…")
        self._bench.runner.submit(self, write, self._rest, self._fail)

    def _wait(self, status: str) -> None:
        self._set_status(status, "muted", ready=False)

    def _rest(self, status: str) -> None:
        self._set_status(status, "muted", ready=True)

    def _fail(self, refusal: Refusal) -> None:
        self._set_status(str(refusal), "bad", ready=self.ui.preview.pages is not None)

    def _set_status(self, status: str, role: str, *, ready: bool) -> None:
        self.ui.status.setText(status)
        set_role(self.ui.status, role)
        self.ui.print_button.setEnabled(ready)
        self.ui.pdf_button.setEnabled(ready)


def _usual_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES else "a4"
