"""Fill empty minutes, with its choice of style and its second thoughts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from gm_companion.campaign.wrestling.library import move_library
from gm_companion.campaign.wrestling.precedents import precedents
from gm_companion.desktop.widgets.controls import button, column, fill_combo, row
from gm_companion.desktop.widgets.text import tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.entropy import fast_chance
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.assistant.request import OPENING_MINUTES, Style, empty_minutes
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.plan import MatchPlan, Spot

_STYLE = "wrestling/fill style"
_STYLE_TIP = (
    "Safe gives up some score to avoid injuries.\n"
    "Balanced weighs one against the other.\n"
    "All-out goes for the score, with more big moves."
)


def usual_style(bench: Workbench) -> Style:
    """The style that the GM last chose."""
    return bench.preferences.get(_STYLE, Style.BALANCED, Style)


class FillButton(QWidget):
    plan_chosen = Signal(MatchPlan, str)
    """A fill has made this plan, with what Undo should call it."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._match: Match | None = None
        self._written: set[Spot | None] = set()
        """The spots that the last fill wrote.

        All its versions count, since Undo can bring an earlier one back.
        """
        self._written_for = 0
        self._last_opening: tuple[str, ...] = ()

        self.fill_button = button("Fill empty minutes", self.fill)
        self.another_button = button("Another", self.another)
        self.another_button.setAccessibleName("Fill the same minutes another way")
        self.another_button.setToolTip(
            tip("Write those minutes again. Any spot that you edited or pinned stays.")
        )
        self.style_box = QComboBox()
        self.style_box.setAccessibleName("Style of the filled minutes")
        self.style_box.setToolTip(tip(_STYLE_TIP))
        usual = usual_style(bench)
        fill_combo(self.style_box, ((style, style.label) for style in Style), usual)
        self.style_box.currentIndexChanged.connect(self._remember_style)
        self.setLayout(
            column(self.fill_button, row(self.style_box, self.another_button, spacing=6), spacing=6)
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.fill_button)
        self._enable()

    def show_match(self, match: Match) -> None:
        self._match = match
        self._enable()

    def fill(self) -> None:
        if self._match:
            self._write(
                self._match, set(), f"Fill {counted(len(empty_minutes(self._match)), 'empty minute')}"
            )

    def another(self) -> None:
        if self._match and (again := self._rewritable()):
            self._write(self._match, again, "Fill the minutes another way")

    def _write(self, match: Match, again: set[int], label: str) -> None:
        from gm_companion.rules.wrestling.assistant.fill import fill

        try:
            library = self._bench.read(move_library)
            elsewhere = self._bench.read(precedents, self._bench.bout_id)
            # A fill that was undone and asked for again should not open as it did.
            elsewhere = replace(elsewhere, openings=elsewhere.openings + self._last_opening)
            plan = fill(match, library, self._style(), fast_chance(), again, elsewhere)
        except Refusal as refusal:
            self._bench.refuse(refusal)
            return
        written = {plan.spots[index] for index in (*again, *empty_minutes(match))}
        self._written = self._written | written if again else written
        self._written_for = self._bench.bout_id
        self._last_opening = tuple(spot.text for spot in plan.spots[:OPENING_MINUTES] if spot)
        self.plan_chosen.emit(plan, label)

    def _rewritable(self) -> set[int]:
        match = self._match
        if match is None or match.is_over or self._written_for != self._bench.bout_id:
            return set()
        spots = enumerate(match.plan.spots)
        return {index for index, spot in spots if index >= match.fixed_minutes and spot in self._written}

    def _enable(self) -> None:
        empty = len(empty_minutes(self._match)) if self._match else 0
        # The keyboard stays here when the button that was just pressed has no more to do.
        had_focus = self.fill_button.hasFocus()
        self.another_button.setEnabled(bool(self._rewritable()))
        if had_focus and not empty and self.another_button.isEnabled():
            self.another_button.setFocus()
        self.fill_button.setEnabled(empty > 0)
        advice = "Choose the wrestlers, and book more minutes than there are spots."
        self.fill_button.setToolTip(
            tip(f"Write a spot for {counted(empty, 'empty minute')}." if empty else advice)
        )

    def _style(self) -> Style:
        return Style(self.style_box.currentData())

    def _remember_style(self) -> None:
        self._bench.preferences.set(_STYLE, self._style())
