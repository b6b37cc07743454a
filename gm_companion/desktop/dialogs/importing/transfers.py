"""What each import and export command does."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gm_companion.campaign.people import imports, people
from gm_companion.campaign.reports import history
from gm_companion.campaign.shows import titles
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.file import SUFFIX
from gm_companion.desktop.dialogs.importing.import_dialog import ImportDialog
from gm_companion.desktop.games.game_ui import game_in_mind
from gm_companion.desktop.widgets.text import message_box
from gm_companion.desktop.workbench import Workbench
from gm_companion.exchange import bout_reading, bout_writing, tables
from gm_companion.exchange.arrival import Arrival
from gm_companion.exchange.files import as_file_name
from gm_companion.exchange.history.export import results_text, titles_text
from gm_companion.exchange.places import at
from gm_companion.exchange.rosters import sources
from gm_companion.exchange.rosters.export import write_roster
from gm_companion.registry import game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Bout, BoutKind, billing
from gm_companion.rules.words import counted

_FOLDER = "exchange/folder"
_ALL_FILES = "All files (*)"
_TABLES = {"for a spreadsheet": ".csv", "as JSON": ".json"}
_BOUT_FILES = {"Bout file (*.toml)": ".toml", "Bout file, as JSON (*.json)": ".json"}


class Transfers:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        bench.commit_edits()

    def take(self, paths: Sequence[Path]) -> None:
        """Take files of any kind: a campaign is opened, and bouts and a roster are imported."""
        campaigns = [path for path in paths if path.suffix.lower() == SUFFIX]
        rosters = [path for path in paths if path not in campaigns and not bout_reading.is_bout_file(path)]
        if len(paths) > 1 and (campaigns or rosters):
            self._bench.complain(
                "Drop one campaign or roster at a time. Only bout files can come several at once."
            )
        elif campaigns:
            self._bench.file_wanted.emit(campaigns[0])
        else:
            self._each(self._import_roster if rosters else self._import_bout, paths)

    def choose_roster(self) -> None:
        patterns = " ".join(f"*{extension}" for extension in sources.EXTENSIONS)
        self._ask("Import Roster or History", [f"Tables ({patterns})", _ALL_FILES], self._import_roster)

    def choose_bout(self) -> None:
        self._ask("Import Bout File", ["Bout files (*.toml *.json)", _ALL_FILES], self._import_bout)

    def paste_roster(self) -> None:
        text = QApplication.clipboard().text()
        try:
            if not text.strip():
                raise Refusal("There is nothing to paste. Copy the cells in your spreadsheet first.")
            self._preview(sources.from_pasted(text))
        except Refusal as refusal:
            self._bench.complain(str(refusal))

    def export_roster(self) -> None:
        bench = self._bench
        sizes = {name: len(bench.read(people.listing, game_named(name))) for name in bench.games}
        kinds = {
            f"{name.title()} roster, {purpose} (*{extension})": (name, extension)
            for name in sorted(
                filter(sizes.get, bench.games), key=lambda name: name != game_in_mind(self._bench)
            )
            for purpose, extension in _TABLES.items()
        }
        if not kinds:
            bench.complain("There is nobody on the roster to export yet.")
            return

        def write(path: Path, kind: str) -> None:
            game = game_named(kinds[kind][0])
            roster = bench.read(people.everyone, game)
            write_roster(path, game.name, roster, bench.read(settings.house_rules, game))
            bench.notify(f"Exported {counted(len(roster), game.person_noun)} to {path.name}.")

        name = f"{bench.campaign.path.stem} roster"
        self._ask_to_save("Export Roster", name, {kind: ending for kind, (_, ending) in kinds.items()}, write)

    def export_history(self) -> None:
        bench = self._bench
        games = map(game_named, sorted(bench.games, key=lambda name: name != game_in_mind(bench)))
        kinds = {
            f"{game.name.title()} {what}, {purpose} (*{extension})": (game, what, extension)
            for game in games
            for what, has_any in (("results", history.has_results), ("titles", titles.listing))
            if bench.read(has_any, game)
            for purpose, extension in _TABLES.items()
        }
        if not kinds:
            bench.complain("There is nothing to export yet. Finalise a bout or add a title first.")
            return

        def write(path: Path, kind: str) -> None:
            (game, what, _), as_json = kinds[kind], tables.is_json(path)
            if what == "results":
                results = bench.read(history.results, game)
                text, count = results_text(results, as_json=as_json), counted(len(results), "result")
            else:
                lineages = bench.read(history.lineages, game)
                text, count = titles_text(lineages, as_json=as_json), counted(len(lineages), "title")
            tables.write(path, text)
            bench.notify(f"Exported {count} to {path.name}.")

        endings = {kind: ending for kind, (*_, ending) in kinds.items()}
        self._ask_to_save("Export Results or Titles", f"{bench.campaign.path.stem} history", endings, write)

    def export_bout(self) -> None:
        bout = self._bench.current_bout()
        if bout is None or bout.kind is not BoutKind.BOUT:
            self._bench.complain("Open a match, bout or fight first, then export it.")
        elif reason := bout_writing.why_not_replayable(bout):
            box = message_box(self._bench.window, "Export Bout File", f"{reason}\n\nExport the plan alone?")
            export = box.addButton("Export the Plan", QMessageBox.ButtonRole.AcceptRole)
            box.addButton(QMessageBox.StandardButton.Cancel)
            export.clicked.connect(lambda: self._save_bout(bout, plan_only=True))
            box.open()
        else:
            self._save_bout(bout, plan_only=False)

    def _save_bout(self, bout: Bout[Any], *, plan_only: bool) -> None:
        def write(path: Path, _: str) -> None:
            bout_writing.write_bout(bout, path, plan_only=plan_only)
            self._bench.notify(f"Exported {path.name}. It holds the GM’s secrets, so keep it from players.")

        try:
            # An unfinished plan is refused now, not after the GM has chosen a name.
            bout_writing.bout_text(bout, plan_only=True)
        except Refusal as refusal:
            self._bench.complain(str(refusal))
            return
        game = game_named(bout.game)
        self._ask_to_save("Export Bout File", billing(game, game.booking(bout.state)), _BOUT_FILES, write)

    def _import_roster(self, path: Path) -> None:
        with at(path.name):
            source = sources.from_file(path)
        self._preview(source)

    def _preview(self, source: sources.Source) -> None:
        ImportDialog(self._bench, source, game_in_mind(self._bench)).open()

    def _import_bout(self, path: Path) -> None:
        bench, file = self._bench, bout_reading.read_bout(path)
        game = game_named(file.game)
        arrival = Arrival(file, bench.read(settings.house_rules, game))
        known = bench.read(imports.namesakes, game, arrival.booking)
        arrival.fit_to(known)
        replay = arrival.replay if arrival.is_played else None
        if bout_id := bench.run_or_report(imports.add_bout, game, arrival.booking, replay):
            bench.go(game.name, bout_id)
            new = len(arrival.booking.people) - len(known)
            added = f", adding {counted(new, game.person_noun)} to the roster" if new else ""
            bench.notify(f"Imported {path.name}{added}. {arrival.differences(known)}".strip())

    def _each(self, action: Callable[[Path], None], paths: Sequence[Path]) -> None:
        try:
            for path in paths:
                self._bench.preferences.set(_FOLDER, str(path.parent))
                action(path)
        except Refusal as refusal:
            self._bench.complain(str(refusal))

    def _ask(self, title: str, kinds: list[str], action: Callable[[Path], None]) -> None:
        dialog = self._file_dialog(title, kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._each(action, [Path(name)]))
        dialog.open()

    def _ask_to_save(
        self, title: str, name: str, kinds: dict[str, str], write: Callable[[Path, str], None]
    ) -> None:
        """Ask where to save a file.

        `kinds` gives each filter's extension, and `write` is told which was chosen.
        """
        dialog, usual = self._file_dialog(title, list(kinds)), next(iter(kinds.values()))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(usual)
        dialog.selectFile(as_file_name(name[:80]) + usual)
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.fileSelected.connect(
            lambda name: self._each(partial(self._write, write, dialog.selectedNameFilter()), [Path(name)])
        )
        dialog.open()

    def _write(self, write: Callable[[Path, str], None], kind: str, path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            raise Refusal(f"{path.name} is a campaign’s name. Choose another for the export.")
        write(path, kind)

    def _file_dialog(self, title: str, kinds: list[str]) -> QFileDialog:
        dialog = QFileDialog(
            self._bench.window, title, self._bench.preferences.get(_FOLDER, str(Path.home()))
        )
        dialog.setNameFilters(kinds)
        dialog.finished.connect(dialog.deleteLater)
        return dialog
