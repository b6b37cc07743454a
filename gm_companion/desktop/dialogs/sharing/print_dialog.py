"""Print preview: choose a document, whose copy it is and the paper; then print it or save it."""

from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog

from gm_companion.desktop.dialogs.sharing import choices
from gm_companion.desktop.dialogs.sharing.pages import Pages, file_stem
from gm_companion.desktop.forms.print_dialog_ui import Ui_PrintDialog
from gm_companion.desktop.runner import Cancelled, Job
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.progress import cancellable
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.formats import paper
from gm_companion.documents.model import Audience
from gm_companion.exchange.files import write_bytes
from gm_companion.rules.errors import Refusal
from gm_companion.rules.words import counted

PAPER = "print/paper"
FOLDER = "print/folder"
SAVE_INK = "print/save_ink"

_POSTED_DOTS_PER_INCH = 150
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
        ui.save_ink.setChecked(bench.preferences.get(SAVE_INK, False))
        ui.save_ink.toggled.connect(self._change_setup)
        ui.documents.currentRowChanged.connect(self._lay_out)
        ui.for_gm.toggled.connect(self._lay_out)
        ui.paper.currentIndexChanged.connect(self._change_setup)
        ui.print_button.clicked.connect(self._print)
        ui.pdf_button.clicked.connect(lambda: self._ask_where_to_save("pdf"))
        ui.picture_button.clicked.connect(lambda: self._ask_where_to_save("png"))
        ui.close_button.clicked.connect(self.reject)
        bench.closing.connect(self.reject)
        self._lay_out()

    def done(self, result: int) -> None:
        self._bench.runner.cancel(self)
        super().done(result)

    def _change_setup(self) -> None:
        self._bench.preferences.set(PAPER, self.ui.paper.currentData())
        self._bench.preferences.set(SAVE_INK, self.ui.save_ink.isChecked())
        self._lay_out()

    def _lay_out(self) -> None:
        # The old pages go at once, so that the GM's copy can never be printed as the players'.
        self.ui.preview.show_pages(None)
        self._wait("Laying out the pages…")
        audience = Audience.GM if self.ui.for_gm.isChecked() else Audience.PLAYER
        setup = paper.Setup(paper.Paper(self.ui.paper.currentData()), self.ui.save_ink.isChecked())
        sharpness = self.ui.preview.dots_per_inch
        try:
            document = self.ui.documents.choice.build(audience)
        except Refusal as refusal:
            self._fail(refusal)
        else:
            self._bench.runner.submit(
                self, lambda job: Pages.of(document, setup, sharpness), self._show, self._fail
            )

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
        from gm_companion.desktop.dialogs.sharing import printing

        previewed = self.ui.preview.pages
        assert previewed is not None
        try:
            printer = printing.choose_printer(previewed, self)
        except Refusal as refusal:
            self._fail(refusal)
            return
        if printer is None:
            return
        setup = printing.setup_for(printer, previewed.setup)

        def send(pages: Pages) -> None:
            try:
                with cancellable(self, "Printing…") as progress:
                    printing.send(pages, printer, progress)
            except Cancelled:
                self._rest("Printing was cancelled.")
            except Refusal as refusal:
                self._fail(refusal)
            else:
                self._rest("Sent to the printer.")

        self._wait("Setting the pages for the printer…")
        self._bench.runner.submit(
            self, lambda job: Pages.of(previewed.document, setup, printing.DOTS_PER_INCH), send, self._fail
        )

    def _ask_where_to_save(self, suffix: str) -> None:
        assert self.ui.preview.pages is not None
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = Path(self._bench.preferences.get(FOLDER, documents))
        name, kind = f"{file_stem(self.ui.preview.pages.document)}.{suffix}", suffix.upper()
        path = (folder if folder.is_dir() else Path.home()) / name
        dialog = QFileDialog(self, f"Save as {kind}", str(path), f"{kind} (*.{suffix})")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.fileSelected.connect(lambda chosen: self.save_as(chosen, as_picture=suffix == "png"))
        dialog.open()

    def save_as(self, name: str, *, as_picture: bool = False) -> None:
        pages, path = self.ui.preview.pages, Path(name)
        assert pages is not None

        def write(job: Job) -> str:
            if as_picture:
                (written,) = paper.pictures(pages.document, pages.setup, _POSTED_DOTS_PER_INCH)
            else:
                written = paper.pdf(pages.document, pages.setup)
            job.check()
            write_bytes(path, written)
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
        self.ui.picture_button.setEnabled(ready and len(self.ui.preview.pages or ()) == 1)


def _usual_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES else "a4"
