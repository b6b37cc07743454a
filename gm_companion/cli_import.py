"""The `import` command: a roster, results or title lineages, with flags in place of the window's preview."""

import argparse
import gc
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from gm_companion import terminal
from gm_companion.campaign.people import imports, people
from gm_companion.campaign.reports import history
from gm_companion.campaign.shows import past
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.file import Campaign
from gm_companion.exchange.history import layout as history_layout
from gm_companion.exchange.history.dates import DateOrder
from gm_companion.exchange.history.layout import Contents
from gm_companion.exchange.history.merging import merge_history
from gm_companion.exchange.places import at
from gm_companion.exchange.rosters import layout, merging, sources
from gm_companion.exchange.rosters.headings import Vocabulary
from gm_companion.exchange.rosters.sheets import Question, Sheet
from gm_companion.registry import game_named
from gm_companion.rules.errors import Refusal

_DECIMAL_MARKS = {"point": ".", "comma": ","}
_HOW_TO_ANSWER = {
    "encoding": "Give --encoding with its name, such as shift_jis, cp1251 or mac-roman.",
    "name_column": "Give --name-column with its heading or its number.",
    "decimal_mark": "Give --decimal-mark point or --decimal-mark comma.",
    "date_order": "Give --date-order dmy or --date-order mdy.",
}

_Planned = tuple[Callable[[Db], None], list[object]]
"""The operation that writes an import, and the lines of its report."""


def run_import(arguments: argparse.Namespace) -> None:
    """Import into the campaign. A new one is built aside, so that it appears only if the import succeeds."""
    path = arguments.campaign
    is_new = not os.access(path, os.F_OK)
    with ExitStack() as stack:
        # A long roster makes many objects and no cycles, and looking for some took a fifth of the time.
        gc.disable()
        stack.callback(gc.enable)
        if is_new:
            scratch = Path(stack.enter_context(TemporaryDirectory(prefix="gm-companion-")), "new.gmc")
        campaign = stack.enter_context(Campaign.create(scratch) if is_new else Campaign(path))
        if campaign.kept_before_upgrade:
            terminal.warn(campaign.news_of_upgrade)
        with at(str(arguments.roster)):
            try:
                write, report = _Import(arguments, campaign).plan()
            except Question as question:
                raise Refusal(f"{question} {_HOW_TO_ANSWER[question.topic]}") from question
        campaign.run(write)
        if is_new:
            campaign.save_copy(path)
    terminal.say(*report)


class _Import:
    """One file's import, worked out against a campaign."""

    def __init__(self, arguments: argparse.Namespace, campaign: Campaign) -> None:
        self._arguments, self._campaign, self._game = arguments, campaign, game_named(arguments.game)
        self._rules = campaign.read(settings.house_rules, self._game)
        self._vocabulary = Vocabulary(arguments.game, self._rules)
        self._source = sources.from_file(arguments.roster)

    def plan(self) -> _Planned:
        contents, encoding = Contents(self._arguments.what), self._arguments.encoding
        sheets = sources.sheets_of(self._source, self._vocabulary, encoding)
        write, report = (
            self._roster(sheets) if contents is Contents.ROSTER else self._history(sheets, contents)
        )
        if caution := "" if encoding else sources.encoding_caution(self._source):
            report.insert(0, f"{caution} If its names look wrong, give --encoding.")
        return write, report

    def _roster(self, sheets: Sequence[Sheet]) -> _Planned:
        game, arguments, seems = self._game, self._arguments, history_layout.recognise(sheets)
        hints = [f"It looks like a history. To import it as one, give --what {seems}."] * (
            seems is not Contents.ROSTER
        )
        laid_out = layout.guess_layout(sheets, self._vocabulary, arguments.name_column)
        if hints and not laid_out.name_columns:
            raise Refusal(hints[0])
        roster = self._campaign.read(people.everyone, game)
        merge = merging.merge(
            laid_out, game, self._rules, roster, _DECIMAL_MARKS.get(arguments.decimal_mark, "")
        )
        if merge.skipped and not (merge.added or merge.changed or merge.unchanged):
            raise Refusal(f"Nobody could be read. {merge.remarks[0]}")
        return (
            lambda db: imports.merge_roster(
                db, game, merge.added, merge.changed, merge.rules, self._source.name
            ),
            [laid_out.in_words(), *hints, *merge.cautions, *merge.remarks, merge.summary(game.person_noun)],
        )

    def _history(self, sheets: Sequence[Sheet], contents: Contents) -> _Planned:
        known = self._campaign.read(history.everything, self._game)
        order = DateOrder(self._arguments.date_order) if self._arguments.date_order else None
        merge = merge_history(
            history_layout.guess_layout(sheets, contents), contents, known, self._source.name, order
        )
        return (
            lambda db: past.add_history(db, self._game, merge.additions, self._source.name),
            [*merge.cautions, *merge.remarks, merge.summary],
        )
