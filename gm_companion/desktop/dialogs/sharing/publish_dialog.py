"""The dialog that publishes the website in the background, while the GM plays on."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog

from gm_companion.desktop.forms.publish_dialog_ui import Ui_PublishDialog
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.words import counted
from gm_companion.website.publishing import publish


class PublishDialog(QDialog):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench.window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bench, self._preference = bench, f"website of {bench.campaign.path}"
        self.form = form = Ui_PublishDialog()
        form.setupUi(self)
        set_role(form.publish, "primary")
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        usual = Path(documents, f"{bench.campaign.path.stem} website")
        form.folder.setText(bench.preferences.get(self._preference, str(usual)))
        form.folder.textChanged.connect(lambda: self._show(""))
        form.choose.clicked.connect(self._choose)
        form.publish.clicked.connect(self._publish)
        form.view.clicked.connect(self._view)
        form.dismiss.clicked.connect(self.reject)
        bench.closing.connect(self._abandon)
        self._show("")

    def reject(self) -> None:
        """Cancel the publishing if it is under way, and otherwise close."""
        if self._bench.runner.is_busy(self):
            self._bench.runner.cancel(self)
            self._show("Cancelled. Publish again to bring the whole website up to date.")
        else:
            super().reject()

    def _abandon(self) -> None:
        self._bench.runner.cancel(self)
        self.close()

    @property
    def _folder(self) -> Path:
        # The same as `expanduser`, except that an unknown `~name` is left as it is and raises no error.
        return Path(os.path.expanduser(self.form.folder.text().strip()))  # noqa: PTH111

    def _choose(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Choose the website’s folder", str(self._folder)):
            self.form.folder.setText(str(Path(name)))

    def _publish(self) -> None:
        bench, folder = self._bench, self._folder
        if not folder.is_absolute():
            self._show("Choose a folder, or type the whole of its path.")
            return
        bench.commit_edits()
        bench.preferences.set(self._preference, str(folder))
        path, path_to_read, bar = bench.campaign.path, bench.campaign.path_to_read, self.form.progress

        def work(job: Job) -> int:
            shown = 0

            def report(share: float) -> None:
                nonlocal shown
                job.check()
                if (percent := int(100 * share)) > shown:
                    shown = percent
                    job.report(bar.setValue, percent)

            return publish(path, path_to_read, folder, report)

        def done(pages: int) -> None:
            self._show(f"Published {counted(pages, 'page')}.")

        bench.runner.submit(self, work, done, lambda refusal: self._show(str(refusal)))
        self._show("Publishing… You can play on meanwhile.")

    def _view(self) -> None:
        front_page = self._folder / "index.html"
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(front_page)):
            self._show(f"No browser could be opened. The front page is {front_page}.")

    def _show(self, status: str) -> None:
        form, is_busy = self.form, self._bench.runner.is_busy(self)
        form.status.setText(status)
        form.progress.setValue(0)
        form.progress.setVisible(is_busy)
        form.dismiss.setText("Cancel" if is_busy else "Close")
        for control in form.folder, form.choose, form.publish:
            control.setEnabled(not is_busy)
        form.view.setEnabled(not is_busy and os.access(self._folder / "index.html", os.R_OK))
