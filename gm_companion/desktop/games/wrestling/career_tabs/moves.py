"""How much a wrestler uses each move, and which are ready to be established."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.wrestling import careers
from gm_companion.desktop.widgets.cells import Text
from gm_companion.desktop.widgets.controls import button, column, row
from gm_companion.desktop.widgets.table import Column, Table
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.documents.wrestling.people import move_kind
from gm_companion.rules.log import Tone
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.establishing import (
    MATCHES_LOOKED_AT,
    MATCHES_TO_ESTABLISH,
    MoveUse,
)
from gm_companion.rules.wrestling.wrestler import MoveKind, Wrestler


def _move(use: MoveUse) -> Text:
    return Text(use.move.name, move_kind(use.move))


def _in_all(use: MoveUse) -> Text:
    if not use.times:
        return Text("Never", tone=Tone.PLAIN)
    return Text(counted(use.times, "time"), f"in {counted(use.matches, 'match', 'matches')}")


def _lately(use: MoveUse) -> Text:
    dots = "".join("●" if counts else "○" for counts in use.lately)
    verb = "ended" if use.move.kind is MoveKind.FINISHER else "in"
    words = "Establish?" if use.suggested else f"{verb} {sum(use.lately)} of {len(use.lately)}"
    return Text(dots, words if dots else "", Tone.GOOD if use.suggested else Tone.PLAIN)


_COLUMNS = (
    Column("Move", _move),
    Column("Used", _in_all, 5),
    Column(f"Last {MATCHES_LOOKED_AT}", _lately, 4.8),
)


def _advice(use: MoveUse | None) -> str:
    if use is None:
        return ""
    move = use.move
    if move.kind is MoveKind.REGULAR:
        return f"{move.name} counts once. Make it a signature or a finisher on the sheet."
    if move.established:
        return f"{move.name} is established, and stays so until you say otherwise on the sheet."
    did = "has ended" if move.kind is MoveKind.FINISHER else "was used in"
    count = f"{move.name} {did} {sum(use.lately)} of the last {counted(len(use.lately), 'match', 'matches')}"
    if use.suggested:
        return f"{count}, so we suggest establishing it."
    return f"{count}. We suggest it at {MATCHES_TO_ESTABLISH} of {MATCHES_LOOKED_AT}, but you decide."


class Moves(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._wrestler = Wrestler("")
        self.table = Table("Use of moves", _COLUMNS, lambda use: use.move.id)
        self.table.placeholder = "No moves yet. Add a signature or a finisher on the sheet."
        self.advice, self.establish = (
            label(role="muted", wrap=True),
            button("Establish", self._establish, "primary"),
        )
        foot = row(self.advice, self.establish)
        foot.setStretch(0, 1)
        self.setLayout(column(self.table, foot))
        self.table.chosen.connect(self._advise)

    def show_uses(self, wrestler: Wrestler, uses: Sequence[MoveUse]) -> None:
        self.table.show_values(uses, afresh=wrestler.id != self._wrestler.id)
        self._wrestler = wrestler
        if self.table.value is None:
            self.table.place_at_row(next((at for at, use in enumerate(uses) if use.suggested), 0))
        self._advise()

    def _advise(self) -> None:
        use = self.table.value
        self.advice.setText(_advice(use))
        self.establish.setEnabled(bool(use and use.can_be_established))

    def _establish(self) -> None:
        if use := self.table.value:
            self.table.setFocus()
            self._bench.run_or_report(careers.establish_move, self._wrestler.id, use.move.id)
