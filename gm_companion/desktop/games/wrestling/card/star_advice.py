"""The Star Factor that suits a whole card, worked out in the background."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from gm_companion import entropy
from gm_companion.campaign.shows import shows
from gm_companion.campaign.shows.cards import Card, Slot
from gm_companion.campaign.shows.shows import Show
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.desktop.runner import Job
from gm_companion.desktop.widgets.controls import button, fill_combo, row
from gm_companion.desktop.widgets.text import ElidedLabel, label, tip
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.booking import Setting
from gm_companion.rules.game import Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.stars import USUAL_STAR_FACTOR
from gm_companion.rules.values import replace
from gm_companion.rules.words import number, percent
from gm_companion.rules.wrestling.assistant.night import Prospect, Standard, prospect, star_factor_for
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.plan import MatchBooking
from gm_companion.rules.wrestling.presenter import Doubling

_STANDARD = "wrestling/standard of a night"
_Worked = dict[BoutId, tuple[MatchBooking, Prospect]]


class StarAdvice(QWidget):
    forecast = Signal(object)
    """The likely stars of each match that is still to start, in words, by its id."""
    used = Signal()
    """The suggestion is being taken, so its button is about to lose the focus."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._show: Show | None = None
        self._card = Card()
        self._bookings: dict[BoutId, MatchBooking] = {}
        self._to_start: list[BoutId] = []
        self._doublings: dict[BoutId, int] = {}
        self._worked: _Worked = {}
        self.suggested = 0
        self.standard = QComboBox()
        self.standard.setAccessibleName("The standard of night to aim for")
        self.standard.setToolTip(
            tip("\n".join(f"{each.capitalize()}: {each.stars:g} stars a match" for each in Standard))
        )
        usual = bench.preferences.get(_STANDARD, Standard.AVERAGE, Standard)
        fill_combo(self.standard, ((each, each.value) for each in Standard), usual)
        self.standard.currentIndexChanged.connect(self._choose_standard)
        self.words, self.use_button = ElidedLabel(), button("Use it", self._use, "flat")
        line = row(label("For", "muted"), self.standard, self.words, self.use_button, spacing=6)
        line.setStretch(2, 1)
        self.setLayout(line)

    def show_card(self, show: Show | None, card: Card) -> None:
        if self.suggested and (show, card) == (self._show, self._card):
            return
        self._show, self._card = show, card
        matches = [slot for slot in card.slots if _is_rated(slot)] if show else []
        # The card also foresees an overuse that an earlier match is on course to earn.
        self._doublings = {
            slot.id: 2 if any(isinstance(flag, Doubling) for flag in slot.flags) else 1 for slot in matches
        }
        self._to_start = [slot.id for slot in matches if slot.status is Status.BOOKED]
        # The setting changes no roll, so an edit to the show keeps what has been worked out.
        self._bookings = {
            slot.id: replace(slot.booking, setting=Setting())
            for slot in matches
            if self._to_start and slot.booking.plan.timeline
        }
        self._worked = {key: pair for key, pair in self._worked.items() if pair[0] == self._bookings.get(key)}
        if wanted := {key: each for key, each in self._bookings.items() if key not in self._worked}:
            library = self._bench.read(move_library)
            self._bench.runner.submit(self, partial(_work_out, wanted, library), self._take)
        else:
            self._bench.runner.cancel(self)
        self._advise()

    def _take(self, worked: _Worked) -> None:
        self._worked |= worked
        self._advise()

    def _advise(self) -> None:
        present = (self._show and self._show.star_factor) or USUAL_STAR_FACTOR
        known = {
            key: replace(self._worked[key][1], doubling=self._doublings[key])
            for key in self._bookings
            if key in self._worked
        }
        self.forecast.emit({key: _likely(known[key], present) for key in self._to_start if key in known})
        is_of_use = any(
            key in self._to_start and not each.plan.star_factor for key, each in self._bookings.items()
        )
        self.setVisible(is_of_use)
        self.suggested = 0
        if is_of_use and len(known) == len(self._bookings):
            card = list(known.values())
            self.suggested = factor = star_factor_for(Standard(self.standard.currentData()), card)
            stars = "  ".join(f"{max(0, each.mean_stars(factor)):.1f}★" for each in card)
            sampled = "" if all(each.is_exact for each in card) else " (partly sampled)"
            self.words.setText(f"use Star Factor {factor}. Then expect about {stars}{sampled}")
        else:
            self.words.setText("Working out the odds…")
        self.use_button.setText("✓ In use" if self.suggested == present else "Use it")
        self.use_button.setEnabled(self.suggested not in (0, present))

    def _choose_standard(self) -> None:
        self._bench.preferences.set(_STANDARD, self.standard.currentData())
        self._advise()

    def _use(self) -> None:
        if self._show and self.suggested:
            self.used.emit()
            self._bench.run_or_report(shows.save, replace(self._show, star_factor=self.suggested))


def _is_rated(slot: Slot) -> bool:
    """Whether the slot is a match that has a rating or will get one. A result with no dice has none."""
    return (
        slot.is_of(GAME) and bool(slot.cast) and (slot.status is not Status.FINAL or slot.rating is not None)
    )


def _work_out(bookings: dict[BoutId, MatchBooking], library: Library, job: Job) -> _Worked:
    """Each match's stand-in spots are seeded by its id, so that the advice does not wander."""
    return {
        key: (each, prospect(each, library, entropy.chance(key), job.check)) for key, each in bookings.items()
    }


def _likely(match: Prospect, show_factor: int) -> str:
    stars, chance = match.likeliest(show_factor)
    return f"Likely {number(stars)}★ · {percent(chance)}"
