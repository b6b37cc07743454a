"""New, Open, Recent and Save a Copy."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from gm_companion import locations
from gm_companion.campaign.errors import Damaged, Missing, NotACampaign
from gm_companion.campaign.file import SUFFIX, Campaign
from gm_companion.desktop.commands import Section
from gm_companion.desktop.widgets.controls import add_item
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.errors import Refusal

RECENT = "recent campaigns"
_MOST_RECENT = 8
_FILTER = f"GM Companion campaigns (*{SUFFIX});;All files (*)"


class Files(QObject):
    """If another campaign cannot be opened, the open one stays."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        add = bench.commands.add
        add(Section.CAMPAIGN, "&New Campaign…", self.ask_new, "Ctrl+N", needs_campaign=False)
        add(Section.CAMPAIGN, "&Open…", self.ask_open, "Ctrl+O", needs_campaign=False)
        self.recent_menu = bench.commands.add_menu(Section.CAMPAIGN, "Open &Recent")
        self.recent_menu.aboutToShow.connect(self._fill_recent)
        add(Section.CAMPAIGN, "Open a Fresh Sa&mple", self.open_sample, needs_campaign=False)
        add(Section.COPIES, "Save a &Copy…", self.ask_copy, "Ctrl+Shift+S")
        bench.file_wanted.connect(self.open)

    def open_first(self, path: Path | None) -> None:
        """That campaign, else the last one, else a copy of the sample."""
        if path := path or next(iter(self._recent()), None):
            self.open(path)
        else:
            self.open_sample()

    def open(self, path: Path) -> None:
        if not (self._bench.is_open and path.resolve() == self._bench.campaign.path):
            self._switch_to(path, Campaign)

    def open_sample(self) -> None:
        from gm_companion import sample

        self._switch_to(_unused("Sample"), sample.create)

    def ask_new(self) -> None:
        if path := self._ask_where("New campaign", _unused("My campaign"), replace=False):
            self._switch_to(path, Campaign.create)

    def ask_open(self) -> None:
        folder = self._bench.campaign.path.parent if self._bench.is_open else locations.campaigns_folder()
        if name := QFileDialog.getOpenFileName(self._bench.window, "Open a campaign", str(folder), _FILTER)[
            0
        ]:
            self.open(Path(name))

    def ask_copy(self) -> None:
        bench = self._bench
        bench.commit_edits()
        if not (
            path := self._ask_where("Save a copy", _unused(f"{bench.campaign.path.stem} copy"), replace=True)
        ):
            return
        try:
            bench.campaign.save_copy(path)
        except Refusal as refusal:
            bench.complain(str(refusal))
            return
        if bench.has_failed_to_write:
            self._switch_to(path, self._reopen)
            bench.notify(f"Going on in the copy, {path}.")
        else:
            bench.notify(f"Saved a copy as {path}. You are still in the original.")

    def _reopen(self, path: Path) -> Campaign:
        # The copy may stand where the lost original stood, whose lock is still held.
        self._bench.adopt(None)
        return Campaign(path)

    def _ask_where(self, title: str, suggestion: Path, *, replace: bool) -> Path | None:
        with suppress(OSError):
            suggestion.parent.mkdir(parents=True, exist_ok=True)
        options = QFileDialog.Option(0) if replace else QFileDialog.Option.DontConfirmOverwrite
        name = QFileDialog.getSaveFileName(
            self._bench.window, title, str(suggestion), _FILTER, options=options
        )[0]
        if not name or name.lower().endswith(SUFFIX):
            return Path(name) if name else None
        if (path := Path(name + SUFFIX)).exists():
            # The dialog asked about the name as typed, not about this one.
            self._bench.complain(f"{path} already exists. Choose another name.")
            return None
        return path

    def _switch_to(self, path: Path, opener: Callable[[Path], Campaign]) -> None:
        try:
            campaign = opener(path)
        except (Damaged, NotACampaign, Missing) as damage:
            from gm_companion.desktop.backups.restore import offer_last_backup

            self._bench.complain(str(damage))
            if restored := offer_last_backup(self._bench, path, str(damage)):
                self.open(restored)
        except Refusal as refusal:
            self._bench.complain(str(refusal))
        else:
            others = [str(each) for each in self._recent() if each != campaign.path]
            self._bench.preferences.set(RECENT, [str(campaign.path), *others][:_MOST_RECENT])
            self._bench.adopt(campaign)

    def _recent(self) -> list[Path]:
        return [Path(name) for name in self._bench.preferences.get(RECENT, [], list[str])]

    def _fill_recent(self) -> None:
        self.recent_menu.clear()
        for path in self._recent():
            add_item(self.recent_menu, f"{path.stem}\t{path.parent}", partial(self.open, path))
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction("None yet").setEnabled(False)


def _unused(stem: str) -> Path:
    path, number = locations.campaigns_folder() / f"{stem}{SUFFIX}", 1
    while path.exists():
        number += 1
        path = path.with_name(f"{stem} {number}{SUFFIX}")
    return path
