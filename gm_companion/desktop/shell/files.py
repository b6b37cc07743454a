"""New, Open, Recent and Save a Copy."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMessageBox

from gm_companion import locations
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.storage import games
from gm_companion.campaign.storage.errors import Damaged, Missing, NotACampaign, TooNew, moved
from gm_companion.campaign.storage.file import SUFFIX, Campaign
from gm_companion.desktop.commands import Section
from gm_companion.desktop.runner import Cancelled
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.widgets.progress import cancellable
from gm_companion.desktop.widgets.text import message_box
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal
from gm_companion.rules.words import numbered

RECENT = "recent campaigns"
_MOST_RECENT = 8
_LONGEST_STEM = 50
"""The most letters of a campaign's name in a file name. At four bytes each they leave room for additions."""
_FILTER = f"GM Companion campaigns (*{SUFFIX});;All files (*)"


class Files(QObject):
    """The commands that switch campaigns. If another campaign cannot be opened, the open one stays."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._is_moving_to_a_copy = False
        add = bench.commands.add
        add(Section.CAMPAIGN, "&New Campaign…", self.ask_new, "Ctrl+N", needs_campaign=False)
        add(Section.CAMPAIGN, "&Open…", self.ask_open, "Ctrl+O", needs_campaign=False)
        self.recent_menu = bench.commands.add_menu(Section.CAMPAIGN, "Open &Recent")
        self.recent_menu.aboutToShow.connect(self._fill_recent)
        add(Section.CAMPAIGN, "Open a Fresh Sa&mple", self.open_sample, needs_campaign=False)
        add(Section.COPIES, "Save a &Copy…", self.ask_copy, "Ctrl+Shift+S")
        bench.file_wanted.connect(self.open)
        bench.closing.connect(self._rescue)

    def open_first(self, path: Path | None) -> None:
        """Open the campaign at `path`, or else the last one used, or else a copy of the sample."""
        if path := path or next(iter(self._recent()), None):
            self.open(path)
        else:
            self.open_sample()

    def open(self, path: Path) -> None:
        bench = self._bench
        if not (bench.is_open and path.resolve() == bench.campaign.path):
            self._switch_to(path, self._open_showing_progress)
        elif not _exists(path):
            bench.refuse(moved(path))
        elif self._is_in_trouble():
            self._switch_to(path, self._reopen)

    def open_sample(self) -> None:
        from gm_companion import sample

        self._switch_to(_unused("Sample"), sample.create)

    def ask_new(self) -> None:
        from gm_companion.desktop.dialogs.new_campaign import NewCampaignDialog

        NewCampaignDialog(self._bench.window, _unused("My campaign"), self._begin).open()

    def _begin(self, path: Path, names: Sequence[str]) -> None:
        self._switch_to(path, partial(Campaign.create, fill=partial(games.choose, names=names)))
        if self._bench.is_open and self._bench.campaign.path == path.resolve():
            self._bench.go(ROSTER)

    def ask_open(self) -> None:
        folder = self._bench.campaign.path.parent if self._bench.is_open else locations.campaigns_folder()
        name, _ = QFileDialog.getOpenFileName(self._bench.window, "Open a campaign", str(folder), _FILTER)
        if name:
            self.open(Path(name))

    def ask_copy(self) -> None:
        bench = self._bench
        bench.commit_edits()
        path = self._ask_where("Save a copy", _unused(f"{bench.campaign.path.stem[:_LONGEST_STEM]} copy"))
        if path is None:
            return
        try:
            bench.campaign.save_copy(path)
        except Refusal as refusal:
            bench.complain(str(refusal))
            return
        if not self._is_in_trouble():
            bench.notify(f"Saved a copy as {path}. You are still in the original.")
            return
        self._is_moving_to_a_copy = True
        self._switch_to(path, self._reopen)
        self._is_moving_to_a_copy = False
        if bench.is_open:
            bench.notify(f"Going on in the copy, {path}.")

    def _is_in_trouble(self) -> bool:
        return self._bench.has_failed_to_write or not self._bench.campaign.is_in_place()

    def _reopen(self, path: Path) -> Campaign:
        # The file may stand where the open one does, or did, and that one holds the lock on the name.
        self._bench.adopt(None)
        return self._open_showing_progress(path)

    def _open_showing_progress(self, path: Path) -> Campaign:
        """Open a campaign behind a progress dialog, which only an upgrade takes long enough to show."""
        with cancellable(self._bench.window, "Upgrading a campaign from an earlier release…") as report:
            return Campaign(path, report=report)

    def _rescue(self) -> None:
        """Copy the campaign if its file has been deleted, since that lasts only as long as it is open."""
        campaign = self._bench.campaign
        if campaign.is_in_place() or self._is_moving_to_a_copy:
            return
        path: Path | None = _unused(f"{campaign.path.stem[:_LONGEST_STEM]} (rescued)")
        while path:
            try:
                campaign.save_copy(path)
            except Refusal:
                title = f"{campaign.path.name} has gone, and cannot be saved there. Choose another place"
                path = self._ask_where(title, path)
            else:
                self._remember(path)
                self._bench.notify(f"{campaign.path.name} was no longer in its place. It is saved as {path}.")
                return

    def _ask_where(self, title: str, suggestion: Path) -> Path | None:
        with suppress(OSError):
            suggestion.parent.mkdir(parents=True, exist_ok=True)
        name = QFileDialog.getSaveFileName(self._bench.window, title, str(suggestion), _FILTER)[0]
        if not name or name.lower().endswith(SUFFIX):
            return Path(name) if name else None
        if _exists(path := Path(name + SUFFIX)):
            # The dialog asked about the name as typed, not about this one.
            self._bench.complain(f"{path} already exists. Choose another name.")
            return None
        return path

    def _switch_to(self, path: Path, opener: Callable[[Path], Campaign]) -> None:
        try:
            campaign = opener(path)
        except (Damaged, NotACampaign, Missing, TooNew) as damage:
            # A damaged format number cannot be told from that of a newer release.
            from gm_companion.desktop.dialogs.backups.restore import offer_last_backup

            self._bench.complain(str(damage))
            if restored := offer_last_backup(self._bench, path, str(damage)):
                self.open(restored)
        except Refusal as refusal:
            self._bench.complain(str(refusal))
        except Cancelled:
            self._bench.notify(f"{path.name} was not opened. It is as it was.")
        else:
            self._bench.adopt(campaign)
            self._remember(campaign.path)
            if news := campaign.news_of_upgrade:
                box = message_box(self._bench.window, "A campaign from an earlier release", news)
                box.setIcon(QMessageBox.Icon.Information)
                box.open()

    def _remember(self, path: Path) -> None:
        others = [str(each) for each in self._recent() if each != path]
        self._bench.preferences.set(RECENT, [str(path), *others][:_MOST_RECENT])

    def _recent(self) -> list[Path]:
        return [Path(name) for name in self._bench.preferences.get(RECENT, [], list[str])]

    def _fill_recent(self) -> None:
        self.recent_menu.clear()
        for path in self._recent():
            add_item(self.recent_menu, f"{path.stem}  ·  {path.parent}", partial(self.open, path))
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction("None yet").setEnabled(False)


def _exists(path: Path) -> bool:
    """Whether a path exists.

    Where that cannot be told it is False, and the attempt to write there says why.
    """
    with suppress(OSError):
        return path.exists()
    return False


def _unused(stem: str) -> Path:
    paths = (locations.campaigns_folder() / f"{name}{SUFFIX}" for name in numbered(stem))
    return next(path for path in paths if not _exists(path))
