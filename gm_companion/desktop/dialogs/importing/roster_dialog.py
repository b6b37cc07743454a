"""The import preview. Each choice tries the import again, so the report is what Import will do."""

from bisect import bisect_right

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox

from gm_companion.campaign.people import imports, people
from gm_companion.campaign.people.roster import ROSTER
from gm_companion.campaign.storage import settings
from gm_companion.desktop.forms.roster_import_ui import Ui_RosterImport
from gm_companion.desktop.runner import Cancelled, Job
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.widgets.progress import cancellable
from gm_companion.desktop.widgets.text import set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.exchange import files
from gm_companion.exchange.rosters import numbers
from gm_companion.exchange.rosters.headings import KEEP, NAME, Vocabulary
from gm_companion.exchange.rosters.layout import Layout, guess_layout, lay_out, likeliest_game
from gm_companion.exchange.rosters.merging import Merge, merge
from gm_companion.exchange.rosters.sheets import Question, Sheet
from gm_companion.exchange.rosters.sources import Source, sheets_of
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.people import Person
from gm_companion.rules.values import replace

_REMARKS_SHOWN = 2000
_MARKS = (("", "Tell from the file"), (numbers.POINT, "1,500.0"), (numbers.COMMA, "1.500,0"))
_HOW_TO_ANSWER = {
    "name_column": "Set that column to Name, and check the header row.",
    "decimal_mark": "Choose how its numbers are written.",
}


class RosterDialog(QDialog):
    def __init__(self, bench: Workbench, source: Source, game: str) -> None:
        self._rules = {name: bench.read(settings.house_rules, game_named(name)) for name in GAME_NAMES}
        super().__init__(bench.window)
        self._bench, self._source = bench, source
        self._vocabularies = {name: Vocabulary(name, rules) for name, rules in self._rules.items()}
        self._rosters: dict[str, tuple[Person, ...]] = {}
        self._sheets: tuple[Sheet, ...] = ()
        self._layout: Layout | None = None
        self._merge: Merge | None = None
        self._game_is_chosen = False

        ui = self.ui = Ui_RosterImport()
        ui.setupUi(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"Import {source.name}")
        self.import_button = ui.buttons.addButton("&Import", QDialogButtonBox.ButtonRole.AcceptRole)
        self.import_button.setDefault(True)
        set_role(self.import_button, "primary")
        fill_combo(ui.game, ((name, name.title()) for name in GAME_NAMES), game)
        fill_combo(ui.decimal_mark, _MARKS, "")
        guess = "Tell from the file" if source.is_text else "Not needed"
        fill_combo(ui.encoding, (("", guess), *files.ENCODINGS.items()), "")
        ui.encoding.setEnabled(source.is_text)

        ui.game.activated.connect(self._choose_game)
        ui.encoding.activated.connect(self._read)
        ui.sheet.activated.connect(self._choose_sheet)
        ui.header_row.valueChanged.connect(self._choose_header)
        ui.decimal_mark.activated.connect(self._try)
        ui.preview.meaning_chosen.connect(self._choose_meaning)
        bench.closing.connect(self.reject)
        self._read()

    @property
    def _game(self) -> str:
        return str(self.ui.game.currentData())

    @property
    def _vocabulary(self) -> Vocabulary:
        return self._vocabularies[self._game]

    def accept(self) -> None:
        if (done := self._merge) is None:
            return
        game, bench = game_named(done.game), self._bench
        arguments = game, done.added, done.changed, done.rules, self._source.name
        try:
            with cancellable(self, "Adding them to the campaign…") as progress:
                bench.run_or_raise(imports.merge_roster, *arguments, progress)
        except Cancelled:
            return
        except Refusal as refusal:
            self._say(str(refusal), "bad")
            return
        super().accept()
        # When this and its progress bar close together, a window manager may leave no window active.
        bench.window.activateWindow()
        if first := next(iter((*done.added, *done.changed)), None):
            bench.go(ROSTER, bench.read(people.named, game, first.name) or 0)
        bench.notify(f"{done.summary(game.person_noun)} Undo takes the whole import back.")

    def done(self, result: int) -> None:
        self._bench.runner.cancel(self)
        super().done(result)

    def _read(self) -> None:
        source, encoding, game = self._source, self.ui.encoding.currentData(), self._game
        vocabularies = {game: self._vocabulary} | ({} if self._game_is_chosen else self._vocabularies)

        def work(job: Job) -> tuple[tuple[Sheet, ...], str, Layout]:
            sheets = sheets_of(source, vocabularies[game], encoding)
            job.check()
            likeliest = likeliest_game(sheets, vocabularies)
            return sheets, likeliest, guess_layout(sheets, vocabularies[likeliest])

        self._sheets, self._layout = (), None
        self.ui.preview.empty()
        self._wait(f"Reading {source.name}…")
        self._bench.runner.submit(self, work, self._show_file, self._refused)

    def _show_file(self, found: tuple[tuple[Sheet, ...], str, Layout]) -> None:
        self._sheets, game, layout = found
        self.ui.game.setCurrentIndex(GAME_NAMES.index(game))
        names = enumerate(sheet.name or self._source.name for sheet in self._sheets)
        fill_combo(self.ui.sheet, names, self._sheets.index(layout.sheet))
        self._show_layout(layout)

    def _choose_game(self) -> None:
        self._game_is_chosen = True
        if layout := self._layout:
            self._show_layout(lay_out(layout.sheet, self._vocabulary, layout.first, layout.name_columns))

    def _choose_sheet(self, index: int) -> None:
        self._show_layout(lay_out(self._sheets[index], self._vocabulary))

    def _choose_header(self, number: int) -> None:
        if self._layout:
            sheet = self._layout.sheet
            first = bisect_right(sheet.rows, number, key=lambda row: row.number)
            self._show_layout(lay_out(sheet, self._vocabulary, first), number)

    def _choose_meaning(self, column: int, meaning: str) -> None:
        assert self._layout is not None
        meanings = [KEEP if old == meaning == NAME else old for old in self._layout.meanings]
        meanings[column] = meaning
        self._layout = replace(self._layout, meanings=tuple(meanings))
        self.ui.preview.show_meanings(self._layout.meanings)
        self._try()

    def _show_layout(self, layout: Layout, header_row: int = 0) -> None:
        self._layout, rows = layout, layout.sheet.rows
        with QSignalBlocker(self.ui.header_row):
            self.ui.header_row.setMaximum(rows[-1].number)
            self.ui.header_row.setValue(header_row or (rows[layout.first - 1].number if layout.first else 0))
        self.ui.header_row.setSpecialValueText("The keys" if layout.sheet.keyed else "None")
        self.ui.preview.show_layout(layout, self._vocabulary)
        self._try()

    def _try(self) -> None:
        if (layout := self._layout) is None:
            return
        game, rules, mark = (
            game_named(self._game),
            self._rules[self._game],
            self.ui.decimal_mark.currentData(),
        )
        if game.name not in self._rosters:
            self._rosters[game.name] = self._bench.read(people.everyone, game)
        roster = self._rosters[game.name]

        def work(job: Job) -> Merge:
            def progress(share: float) -> None:
                job.check()
                job.report(self._show_progress, share)

            return merge(layout, game, rules, roster, mark, progress)

        self._wait("Checking the rows…")
        self._bench.runner.submit(self, work, self._show_merge, self._refused)

    def _show_merge(self, tried: Merge) -> None:
        self._merge = tried if tried.added or tried.changed else None
        summary = tried.summary(game_named(tried.game).person_noun)
        self._say(
            f"After this import: {summary}" if self._merge else f"Nothing would change: {summary}", "strong"
        )
        lines = [str(remark) for remark in tried.remarks[:_REMARKS_SHOWN]]
        if more := len(tried.remarks) - len(lines):
            lines.append(f"…and {more:,} more.")
        self.ui.remarks.setPlainText("\n".join((*tried.cautions, *lines)))
        self.ui.remarks.setVisible(bool(tried.cautions or lines))

    def _refused(self, refusal: Refusal) -> None:
        self._merge, text = None, str(refusal)
        is_question = isinstance(refusal, Question)
        advice = f" {_HOW_TO_ANSWER[refusal.topic]}" if isinstance(refusal, Question) else ""
        self._say(f"{text[:1].upper()}{text[1:]}{advice}", "notable" if is_question else "bad")
        self.ui.remarks.hide()

    def _wait(self, text: str) -> None:
        self._merge = None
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
        ui.sheet.setEnabled(len(self._sheets) > 1)
        ui.header_row.setEnabled(layout is not None and not layout.sheet.keyed)
        self.import_button.setEnabled(self._merge is not None)
