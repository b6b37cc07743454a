"""The import preview. Each choice tries the import again, so the report is what Import will do."""

from bisect import bisect_right

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox

from gm_companion.campaign.storage import settings
from gm_companion.desktop.dialogs.importing.importers import HistoryImporter, Importer, RosterImporter, Trial
from gm_companion.desktop.forms.import_dialog_ui import Ui_ImportDialog
from gm_companion.desktop.runner import Cancelled, Job
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.progress import cancellable
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.exchange import files
from gm_companion.exchange.history.layout import Contents, recognise
from gm_companion.exchange.rosters.headings import KEEP, NAME, Vocabulary
from gm_companion.exchange.rosters.layout import Layout, likeliest_game
from gm_companion.exchange.rosters.sheets import Question, Sheet
from gm_companion.exchange.rosters.sources import Source, encoding_caution, sheets_of
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import Value, replace

_REMARKS_SHOWN = 2000
_UNSAID = ("", "Tell from the file")
_CONTENTS = (
    (Contents.ROSTER, "A roster"),
    (Contents.RESULTS, "Past results"),
    (Contents.TITLES, "Title lineages"),
)
_HOW_TO_ANSWER = {
    "encoding": "Choose the encoding in which the names look right.",
    "name_column": "Set that column to Name, and check the header row.",
    "decimal_mark": "Choose how its numbers are written.",
    "date_order": "Choose how its dates are written.",
}


class _ReadFile(Value):
    sheets: tuple[Sheet, ...]
    game: str
    contents: Contents
    caution: str


class ImportDialog(QDialog):
    def __init__(self, bench: Workbench, source: Source, game: str) -> None:
        rules = {name: bench.read(settings.house_rules, game_named(name)) for name in GAME_NAMES}
        super().__init__(bench.window)
        self._bench, self._source = bench, source
        self._vocabularies = {name: Vocabulary(name, each) for name, each in rules.items()}
        self._importers: dict[tuple[str, Contents], Importer] = {}
        self._file: _ReadFile | None = None
        self._layout: Layout | None = None
        self._trial: Trial | None = None
        self._is_kind_chosen = False
        ui = self.ui = Ui_ImportDialog()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"Import {source.name}")
        self.import_button = ui.buttons.addButton("&Import", QDialogButtonBox.ButtonRole.AcceptRole)
        self.import_button.setDefault(True)
        set_role(self.import_button, "primary")
        self._offer_games(game)
        fill_combo(ui.contents, _CONTENTS, Contents.ROSTER)
        fill_combo(
            ui.encoding, (_UNSAID if source.is_text else ("", "Not needed"), *files.ENCODINGS.items()), ""
        )
        ui.encoding.setEnabled(source.is_text)
        ui.game.activated.connect(self._choose_game)
        ui.contents.activated.connect(self._choose_contents)
        ui.encoding.activated.connect(self._read)
        ui.sheet.activated.connect(self._choose_sheet)
        ui.header_row.valueChanged.connect(self._choose_header)
        ui.doubt.activated.connect(self._try)
        ui.preview.meaning_chosen.connect(self._choose_meaning)
        bench.closing.connect(self.reject)
        self._read()

    @property
    def _importer(self) -> Importer:
        game, contents = key = str(self.ui.game.currentData()), Contents(self.ui.contents.currentData())
        if key not in self._importers:
            about = self._bench, game, self._source.name
            is_roster = contents is Contents.ROSTER
            self._importers[key] = RosterImporter(*about) if is_roster else HistoryImporter(*about, contents)
        return self._importers[key]

    def accept(self) -> None:
        if (trial := self._trial) is None or trial.write is None:
            return
        try:
            with cancellable(self, "Adding them to the campaign…") as progress:
                trial.write(progress)
        except Cancelled:
            return
        except Refusal as refusal:
            self._say(str(refusal), "bad")
            return
        super().accept()
        # When this and its progress bar close together, a window manager may leave no window active.
        self._bench.window.activateWindow()
        self._bench.notify(f"{trial.summary} Undo takes the whole import back.")

    def done(self, result: int) -> None:
        self._bench.runner.cancel(self)
        super().done(result)

    def _read(self) -> None:
        source, encoding, game = self._source, self.ui.encoding.currentData(), self.ui.game.currentData()
        vocabularies = {game: self._vocabularies[game]} | self._vocabularies

        def work(job: Job) -> _ReadFile:
            sheets = sheets_of(source, vocabularies[game], encoding)
            job.check()
            contents = recognise(sheets)
            likeliest = likeliest_game(sheets, vocabularies) if contents is Contents.ROSTER else game
            return _ReadFile(sheets, likeliest, contents, "" if encoding else encoding_caution(source))

        self._file = self._layout = None
        self.ui.preview.empty()
        self._wait(f"Reading {source.name}…")
        self._bench.runner.submit(self, work, self._show_file, self._refused)

    def _show_file(self, file: _ReadFile) -> None:
        self._file = file
        if not self._is_kind_chosen:
            self._offer_games(file.game)
            fill_combo(self.ui.contents, _CONTENTS, file.contents)
        self._guess_layout()

    def _offer_games(self, likeliest: str) -> None:
        """Offer the campaign's games, and one that it does not play only if the file is plainly for that."""
        played = self._bench.games
        names = dict.fromkeys((*played, likeliest))
        choices = ((name, name.title() + " (turns it on)" * (name not in played)) for name in names)
        fill_combo(self.ui.game, choices, likeliest)

    def _guess_layout(self) -> None:
        ui, importer = self.ui, self._importer
        ui.promise.setText(importer.promise)
        ui.doubt_label.setText(importer.doubt_label)
        ui.doubt.setAccessibleName(importer.doubt_label.replace("&", ""))
        fill_combo(ui.doubt, (_UNSAID, *importer.doubt_choices), "")
        if self._file:
            sheets = self._file.sheets
            layout = importer.guess_layout(sheets)
            fill_combo(
                ui.sheet,
                enumerate(each.name or self._source.name for each in sheets),
                sheets.index(layout.sheet),
            )
            self._show_layout(layout)

    def _choose_contents(self) -> None:
        self._is_kind_chosen = True
        self._guess_layout()

    def _choose_game(self) -> None:
        """Read the columns in the other game's words, keeping the header and the names where they are."""
        self._is_kind_chosen = True
        if old := self._layout:
            new = self._importer.lay_out(old.sheet, old.first)
            self._show_layout(_with_names(new, old.name_columns) if old.name_columns else new)

    def _choose_sheet(self, index: int) -> None:
        if self._file:
            self._show_layout(self._importer.lay_out(self._file.sheets[index]))

    def _choose_header(self, number: int) -> None:
        if self._layout:
            sheet = self._layout.sheet
            first = bisect_right(sheet.rows, number, key=lambda row: row.number)
            self._show_layout(self._importer.lay_out(sheet, first), number)

    def _choose_meaning(self, column: int, meaning: str) -> None:
        assert self._layout is not None
        old = self._layout.meanings
        chosen = replace(self._layout, meanings=(*old[:column], meaning, *old[column + 1 :]))
        self._layout = _with_names(chosen, (column,)) if meaning == NAME else chosen
        self.ui.preview.show_meanings(self._layout.meanings)
        self._try()

    def _show_layout(self, layout: Layout, header_row: int = 0) -> None:
        self._layout, rows = layout, layout.sheet.rows
        with QSignalBlocker(self.ui.header_row):
            self.ui.header_row.setMaximum(rows[-1].number)
            self.ui.header_row.setValue(header_row or (rows[layout.first - 1].number if layout.first else 0))
        self.ui.header_row.setSpecialValueText("The keys" if layout.sheet.keyed else "None")
        self.ui.preview.show_layout(layout, self._importer.meanings())
        self._try()

    def _try(self) -> None:
        if (layout := self._layout) is None:
            return
        importer, answer = self._importer, self.ui.doubt.currentData()

        def work(job: Job) -> Trial:
            def progress(share: float) -> None:
                job.check()
                job.report(self._show_progress, share)

            return importer.attempt(layout, answer, progress)

        self._wait("Checking the rows…")
        self._bench.runner.submit(self, work, self._show_trial, self._refused)

    def _show_trial(self, trial: Trial) -> None:
        self._trial = trial
        self._say(
            f"{'After this import' if trial.write else 'Nothing would change'}: {trial.summary}", "strong"
        )
        caution = self._file.caution if self._file else ""
        lines = [f"{caution} If its names look wrong, choose the encoding."] * bool(caution)
        lines += (*trial.cautions, *map(str, trial.remarks[:_REMARKS_SHOWN]))
        if more := len(trial.remarks[_REMARKS_SHOWN:]):
            lines.append(f"…and {more:,} more.")
        self.ui.remarks.setPlainText("\n".join(lines))
        self.ui.remarks.setVisible(bool(lines))

    def _refused(self, refusal: Refusal) -> None:
        self._trial, text = None, str(refusal)
        advice = f" {_HOW_TO_ANSWER[refusal.topic]}" if isinstance(refusal, Question) else ""
        self._say(f"{text[:1].upper()}{text[1:]}{advice}", "notable" if advice else "bad")
        self.ui.remarks.hide()

    def _wait(self, text: str) -> None:
        self._trial = None
        self._say(text, "muted")
        self.ui.progress.setRange(0, 0)
        self.ui.progress.show()

    def _show_progress(self, share: float) -> None:
        self.ui.progress.setRange(0, 100)
        self.ui.progress.setValue(round(100 * share))

    def _say(self, text: str, role: str) -> None:
        ui, layout = self.ui, self._layout
        ui.status.setText(text)
        set_role(ui.status, role)
        ui.progress.hide()
        ui.sheet.setEnabled(self._file is not None and len(self._file.sheets) > 1)
        ui.header_row.setEnabled(layout is not None and not layout.sheet.keyed)
        self.import_button.setEnabled(self._trial is not None and self._trial.write is not None)


def _with_names(layout: Layout, columns: tuple[int, ...]) -> Layout:
    """Return a roster's layout with the names in these columns alone."""
    meanings = (
        NAME if at in columns else KEEP if each == NAME else each for at, each in enumerate(layout.meanings)
    )
    return replace(layout, meanings=tuple(meanings), name_order=columns)
