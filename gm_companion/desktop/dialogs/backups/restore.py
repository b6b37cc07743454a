"""Choosing a backup, and restoring it to a new file."""

import os
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog

from gm_companion.campaign.backup import backups
from gm_companion.campaign.backup.backups import Backup
from gm_companion.campaign.storage.file import SUFFIX
from gm_companion.desktop.forms.restore_backup_ui import Ui_RestoreBackup
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal
from gm_companion.rules.words import date_words


def offer_last_backup(bench: Workbench, path: Path, message: str) -> Path | None:
    """Offer the backups of a damaged campaign, and return the file that the GM restores one to, if any."""
    if not backups.of_campaign(path):
        return None
    dialog = RestoreDialog(bench, path, message)
    dialog.choose_last_good(path)
    dialog.exec()
    dialog.deleteLater()
    return dialog.restored


def _when(backup: Backup) -> Text:
    made = backup.about.made.astimezone()
    return Text(date_words(made.date().isoformat()), f"{made:%A, %H:%M}")


def _contents(backup: Backup) -> Text:
    return Text(backup.about.last_step or "Nothing done yet", backup.about.holds.brief)


def _legible(path: Path) -> str:
    """Return a path as a field can hold it, with a mark for each byte outside the system's encoding."""
    return os.fsencode(path).decode(errors="replace")


def _path_meant(typed: Path, suggested: Path) -> Path:
    """Return the path that the field stands for. A bare name goes beside the campaign."""
    if typed == Path(_legible(suggested)):
        return suggested
    if typed.parent == Path(_legible(suggested.parent)):
        return suggested.with_name(typed.name)
    return suggested.parent / typed


class RestoreDialog(QDialog):
    """The dialog that restores a backup.

    It lists the backups of every campaign, so that one which was moved or deleted can be restored too.
    """

    def __init__(self, bench: Workbench, campaign: Path | None, message: str = "") -> None:
        super().__init__(bench.window)
        self._bench = bench
        self.restored: Path | None = None
        self._backups = backups.of_every_campaign()
        self.form = form = Ui_RestoreBackup()
        form.setupUi(self)
        columns = Column("Made", _when, 8), Column("Last thing done before it", _contents)
        self.table = Table("Backups", columns, lambda backup: backup.path)
        self.table.placeholder = "No backups yet. One is made soon after opening, and during play."
        form.backups.addWidget(self.table)
        self.setTabOrder(form.campaign, self.table)
        form.message.setText(message)
        form.message.setVisible(bool(message))
        own = [str(campaign.resolve())] if campaign else []
        # These stay in Python, since Qt would alter a path that is not in the system's encoding.
        self._campaigns = list(dict.fromkeys([*own, *(backup.about.campaign for backup in self._backups)]))
        names = (f"{path.stem}  ·  {path.parent}" for path in map(Path, self._campaigns))
        fill_combo(form.campaign, enumerate(names), None)

        form.campaign.currentIndexChanged.connect(self._list)
        self.table.chosen.connect(self._suggest)
        self.table.opened.connect(self._restore)
        form.restore.clicked.connect(self._restore)
        form.browse.clicked.connect(self._browse)
        form.folder.clicked.connect(self._show_folder)
        form.cancel.clicked.connect(self.reject)
        self._list()
        self.table.setFocus()

    def choose_last_good(self, campaign: Path) -> None:
        def choose(good: Backup | None) -> None:
            if good is None:
                self._settle("None of this campaign’s backups passes the check.")
            elif self.table.current == 0 and self.table.place_at(good.path):
                self._suggest()

        self._bench.runner.submit(self, lambda job: backups.last_good(campaign, job.check), choose)

    def done(self, result: int) -> None:
        self._bench.runner.cancel(self)
        super().done(result)

    def _list(self) -> None:
        chosen = self.form.campaign.currentIndex()
        self.table.show_values(
            [each for each in self._backups if each.about.campaign == self._campaigns[chosen]], afresh=True
        )
        self.table.place_at_row(0)
        self._suggest()

    def _suggest(self) -> None:
        """Suggest a name for the restored file, unless the GM has given one."""
        backup, target = self.table.value, self.form.target
        if not target.isModified():
            target.setText(_legible(backups.name_to_restore_to(backup)) if backup else "")
        self._settle()

    def _settle(self, problem: str = "", *, busy: bool = False) -> None:
        form = self.form
        form.problem.setText(problem)
        form.problem.setVisible(bool(problem))
        form.progress.setVisible(busy)
        form.folder.setEnabled(self.table.value is not None)
        for control in (form.target, form.browse, form.restore):
            control.setEnabled(self.table.value is not None and not busy)
        form.campaign.setEnabled(not busy)
        self.table.setEnabled(not busy)

    def _browse(self) -> None:
        target, never_replace = self.form.target, QFileDialog.Option.DontConfirmOverwrite
        kinds = f"GM Companion campaigns (*{SUFFIX})"
        if name := QFileDialog.getSaveFileName(
            self, "Restore to", target.text(), kinds, options=never_replace
        )[0]:
            target.setText(name)
            target.setModified(True)

    def _show_folder(self) -> None:
        if backup := self.table.value:
            QDesktopServices.openUrl(QUrl.fromLocalFile(backup.path.parent))

    def _restore(self) -> None:
        backup, name = self.table.value, self.form.target.text().strip()
        if backup is None:
            return
        if not name:
            self._settle("Name the new file to restore to.")
            return
        name += "" if name.lower().endswith(SUFFIX) else SUFFIX
        to = _path_meant(Path(name), backups.name_to_restore_to(backup))

        def work(job: Job) -> Path:
            backups.restore(backup, to, job.check)
            return to

        self._settle(busy=True)
        self._bench.runner.submit(self, work, self._finish, self._refused)

    def _finish(self, restored: Path) -> None:
        self.restored = restored
        self.accept()

    def _refused(self, refusal: Refusal) -> None:
        self._settle(str(refusal))
        self.table.setFocus()
