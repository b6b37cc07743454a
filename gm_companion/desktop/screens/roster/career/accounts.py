"""What has been added to or taken from someone, with the reasons, and a way to add more."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.ledger import statement
from gm_companion.campaign.ledger.statement import ChangeLine
from gm_companion.campaign.storage import settings
from gm_companion.desktop.forms.career_award_ui import Ui_CareerAward
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.controls import column, fill_combo
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import AnyGame
from gm_companion.rules.log import Tone
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.steps import Option
from gm_companion.rules.words import date_words, signed


def _why(line: ChangeLine) -> Text:
    return Text(line.reason or "No reason given", f"{date_words(line.date)} · {line.bout or 'by hand'}")


class Accounts(QWidget):
    def __init__(self, bench: Workbench, game: AnyGame) -> None:
        super().__init__()
        self._bench, self._game, self._person = bench, game, NOBODY
        self.remark: Callable[[ChangeLine], str] = lambda line: ""
        """A function that says what a change led to, such as a new level."""
        self.caption: Callable[[Option], str] = lambda account: account.label
        """A function that gives the label under which an account is listed."""
        columns = Column[ChangeLine]("Change", self._what, 8.5), Column[ChangeLine]("Why", _why)
        self.table = Table("Changes", columns, lambda line: line.id)
        self.table.placeholder = (
            "Nothing yet. Awards at the bell and by hand are listed here, with their reasons."
        )
        self.form, entry = Ui_CareerAward(), QWidget()
        self.form.setupUi(entry)
        self.setLayout(column(self.table, label("Award by hand", "strong"), entry, spacing=6))
        self.table.opened.connect(lambda line: bench.go(game.name, line.bout_id) if line.bout_id else None)
        self.form.award.clicked.connect(self._award)
        self.form.reason.returnPressed.connect(self._award)

    def show_person(self, person_id: PersonId) -> None:
        read, is_another = self._bench.read, person_id != self._person
        self._person = person_id
        self.table.show_pages(partial(read, statement.changes, person_id), afresh=is_another)
        accounts = self._game.accounts(read(settings.house_rules, self._game))
        fill_combo(
            self.form.account,
            ((each.key, self.caption(each)) for each in accounts),
            self.form.account.currentData(),
        )

    def _what(self, line: ChangeLine) -> Text:
        tone = Tone.GOOD if line.amount > 0 else Tone.BAD
        return Text(f"{signed(line.amount)} {line.account}", self.remark(line), tone, bold=True)

    def _award(self) -> None:
        form = self.form
        form.amount.interpretText()
        given = form.account.currentData(), form.amount.value(), form.reason.text()
        if self._bench.done_or_reported(statement.award, self._game, self._person, *given):
            form.reason.clear()
            self.table.scrollToTop()
