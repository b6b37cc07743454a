"""The commands for backups, and the clock that makes them unasked."""

import logging
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

from gm_companion.campaign.storage.errors import Damaged
from gm_companion.desktop.commands import Section
from gm_companion.desktop.runner import Cancelled, Job
from gm_companion.desktop.widgets.progress import skippable
from gm_companion.desktop.widgets.text import message_box
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal

AFTER_OPENING_MS = 1500
"""The delay before a campaign is verified, which is long enough for the window to have come up."""
DURING_PLAY_MS = 15 * 60 * 1000


def install(bench: Workbench) -> None:
    keeper = BackupKeeper(bench)
    bench.commands.add(Section.COPIES, "&Back Up Now", keeper.back_up_now)
    bench.commands.add(Section.COPIES, "Re&store a Backup…", partial(_restore, bench), needs_campaign=False)


class BackupKeeper(QObject):
    """Backs the open campaign up in the background, whenever the time comes and it has changed.

    It also verifies each campaign soon after it opens, and backs up any last changes as it closes.
    """

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._reported = ""
        self._is_just_opened = self._was_edited = False
        self._warning: QMessageBox | None = None
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._back_up_if_due)
        bench.opened.connect(self._start_afresh)
        bench.changed.connect(self._note_edit)
        bench.closing.connect(self._back_up_on_closing)

    def back_up_now(self) -> None:
        self._bench.commit_edits()
        self._bench.notify("Backing up. You can go on meanwhile.")
        self._reported = ""
        work = partial(_back_up, self._bench.campaign.path)
        self._bench.runner.submit(self, work, self._confirm, self._warn)

    def _start_afresh(self) -> None:
        self._note_success()
        self._is_just_opened, self._was_edited = True, False
        if self._bench.is_open:
            self.timer.start(AFTER_OPENING_MS)
        else:
            self.timer.stop()

    def _back_up_if_due(self) -> None:
        self.timer.start(DURING_PLAY_MS)
        # Under a progress bar an import may be holding the file.
        is_writing = isinstance(QApplication.activeModalWidget(), QProgressDialog)
        if not (is_writing or self._bench.runner.is_busy(self)):
            work = partial(_back_up_if_changed, self._bench.campaign.path, else_verify=self._is_just_opened)
            self._is_just_opened = False
            self._bench.runner.submit(self, work, lambda _: self._note_success(), self._warn)

    def _note_edit(self) -> None:
        self._was_edited = True

    def _back_up_on_closing(self) -> None:
        campaign = self._bench.campaign
        if not (self._was_edited and campaign.is_in_place()):
            return
        from gm_companion.campaign.backup import backups

        self._was_edited = False
        self.timer.stop()
        self._bench.runner.cancel()
        try:
            with skippable(self._bench.window, "Backing up. The campaign itself is already saved.") as check:
                backups.back_up_if_changed(campaign.path, check)
        except Cancelled:
            pass
        except Refusal as refusal:
            # The backup that follows the next opening will try again, and can tell the GM.
            logging.getLogger(__name__).warning("No backup was made on closing. %s", refusal)

    def _confirm(self, backup: Path) -> None:
        self._note_success()
        self._bench.notify(f"Backed up and verified: {backup}")

    def _note_success(self) -> None:
        self._reported = ""
        if self._warning:
            self._warning.close()

    def _warn(self, refusal: Refusal) -> None:
        """Warn in a box that stays, since the next roll would clear a notice.

        The box does not take the focus, so the GM can play on.
        """
        in_front = QApplication.activeModalWidget()
        if self._reported == str(refusal) or (
            isinstance(in_front, QMessageBox) and in_front.text() == str(refusal)
        ):
            return
        self._note_success()
        self._reported = str(refusal)
        text = f"No backup was made. {refusal}\n\nEarlier backups are untouched."
        self._warning = box = message_box(self._bench.window, "Backup", text)
        box.addButton(QMessageBox.StandardButton.Close)
        if isinstance(refusal, Damaged):
            offer_to_restore(self._bench, box)
        box.finished.connect(self._forget_warning)
        box.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        box.setWindowModality(Qt.WindowModality.NonModal)
        box.show()

    def _forget_warning(self) -> None:
        self._warning = None


def offer_to_restore(bench: Workbench, box: QMessageBox) -> None:
    """Give a message about damage the button that leads to the backups."""
    restore = box.addButton("Restore a backup…", QMessageBox.ButtonRole.AcceptRole)
    restore.clicked.connect(lambda: _restore(bench))


def _back_up(campaign: Path, job: Job) -> Path:
    from gm_companion.campaign.backup import backups

    return backups.back_up(campaign, job.check).path


def _back_up_if_changed(campaign: Path, job: Job, *, else_verify: bool) -> None:
    from gm_companion.campaign.backup import backups, check

    # A failing disk changes neither the size nor the date of a file.
    if not backups.back_up_if_changed(campaign, job.check) and else_verify:
        check.require_sound(campaign, job.check)


def _restore(bench: Workbench) -> None:
    from gm_companion.desktop.dialogs.backups.restore import RestoreDialog

    dialog = RestoreDialog(bench, bench.campaign.path if bench.is_open else None)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: bench.file_wanted.emit(dialog.restored))
    dialog.open()
