"""The commands for backups, and the clock that makes them unasked."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

from gm_companion.campaign.storage.errors import Damaged
from gm_companion.desktop.commands import Section
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.text import message_box
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal

AFTER_OPENING_MS = 1500
"""Long enough for the window to have come up."""
DURING_PLAY_MS = 15 * 60 * 1000


def install(bench: Workbench) -> None:
    keeper = BackupKeeper(bench)
    bench.commands.add(Section.COPIES, "&Back Up Now", keeper.back_up_now)
    bench.commands.add(Section.COPIES, "Re&store a Backup…", partial(_restore, bench), needs_campaign=False)


class BackupKeeper(QObject):
    """Backs the open campaign up in the background, whenever the time comes and it has changed."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._reported = ""
        self._warning: QMessageBox | None = None
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._back_up_if_due)
        bench.opened.connect(self._start_afresh)

    def back_up_now(self) -> None:
        self._bench.commit_edits()
        self._bench.notify("Backing up. You can go on meanwhile.")
        self._reported = ""
        work = partial(_back_up, self._bench.campaign.path, only_if_changed=False)
        self._bench.runner.submit(self, work, self._confirm, self._warn)

    def _start_afresh(self) -> None:
        self._note_success()
        if self._bench.is_open:
            self.timer.start(AFTER_OPENING_MS)
        else:
            self.timer.stop()

    def _back_up_if_due(self) -> None:
        self.timer.start(DURING_PLAY_MS)
        # Under a progress bar an import may be holding the file.
        is_writing = isinstance(QApplication.activeModalWidget(), QProgressDialog)
        if not (is_writing or self._bench.runner.is_busy(self)):
            work = partial(_back_up, self._bench.campaign.path, only_if_changed=True)
            self._bench.runner.submit(self, work, lambda _: self._note_success(), self._warn)

    def _confirm(self, backup: Path | None) -> None:
        self._note_success()
        self._bench.notify(f"Backed up and verified: {backup}")

    def _note_success(self) -> None:
        self._reported = ""
        if self._warning:
            self._warning.close()

    def _warn(self, refusal: Refusal) -> None:
        """The next roll would clear a notice. This box stays, and leaves the keys with the match."""
        if str(refusal) == self._reported:
            return
        self._note_success()
        self._reported = str(refusal)
        text = f"No backup was made. {refusal}\n\nEarlier backups are untouched."
        self._warning = box = message_box(self._bench.window, "Backup", text)
        box.addButton(QMessageBox.StandardButton.Close)
        if isinstance(refusal, Damaged):
            restore = box.addButton("Restore a backup…", QMessageBox.ButtonRole.AcceptRole)
            restore.clicked.connect(lambda: _restore(self._bench))
        box.finished.connect(self._forget_warning)
        box.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        box.setWindowModality(Qt.WindowModality.NonModal)
        box.show()

    def _forget_warning(self) -> None:
        self._warning = None


def _back_up(campaign: Path, job: Job, *, only_if_changed: bool) -> Path | None:
    from gm_companion.campaign.backup import backups

    backup = (backups.back_up_if_changed if only_if_changed else backups.back_up)(campaign, job.check)
    return backup.path if backup else None


def _restore(bench: Workbench) -> None:
    from gm_companion.desktop.dialogs.backups.restore import RestoreDialog

    dialog = RestoreDialog(bench, bench.campaign.path if bench.is_open else None)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: bench.file_wanted.emit(dialog.restored))
    dialog.open()
