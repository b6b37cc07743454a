"""The line in which a beat is added or edited."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gm_companion.campaign.story import beats, clock
from gm_companion.campaign.story.beats import Beat
from gm_companion.desktop.commands import action
from gm_companion.desktop.forms.story_beat_ui import Ui_StoryBeat
from gm_companion.desktop.widgets.controls import fill_combo
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ids import ShowId
from gm_companion.rules.story import StorylineId
from gm_companion.rules.values import replace
from gm_companion.rules.words import date_words

_HAPPENED, _NEW_SHOW, _NO_SHOW_YET = -1, -2, -3
"""The choices of when a beat happens, besides the ids of shows."""
_SOONEST = 0
"""No choice yet, which for a new beat falls to the first show that is still to be played."""


class BeatForm(QWidget):
    saved = Signal(int)
    """The beat with this id has been stored."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._beat = bench, Beat(StorylineId(0), "")
        self.ui = ui = Ui_StoryBeat()
        ui.setupUi(self)
        self.setFocusProxy(ui.text)
        ui.when.currentIndexChanged.connect(self._show_date)
        ui.save.clicked.connect(self._save)
        ui.cancel.clicked.connect(self._cancel)
        action(self, "Save the beat", self._save, "Return; Enter")
        action(self, "Stop editing the beat", self._cancel, "Esc")

    def follow(self, storyline_id: StorylineId) -> None:
        """Keep in step with the campaign, without losing what is being typed for this storyline."""
        is_stale = self._beat.id and self._bench.read(beats.find, self._beat.id) != self._beat
        if storyline_id != self._beat.storyline or is_stale:
            self._begin_another(storyline_id)
        else:
            when = self.ui.when.currentData()
            # A new show was only the default, which a show that has since been added replaces.
            self._offer_times(_SOONEST if when == _NEW_SHOW and not self.ui.text.text() else when)

    def edit(self, beat: Beat) -> None:
        self._beat, ui = beat, self.ui
        ui.text.setText(beat.text)
        ui.secret.setChecked(beat.secret)
        ui.date.show_iso(beat.date or self._bench.read(clock.today))
        ui.save.setText("Save beat" if beat.id else "Add beat")
        ui.cancel.setVisible(bool(beat.id))
        ui.when.setEnabled(beat.bout is None)
        self._offer_times(_HAPPENED if beat.date else beat.show or _NO_SHOW_YET)

    def _offer_times(self, chosen: int) -> None:
        coming = self._bench.read(beats.shows_to_plan_for, self._beat.show if self._beat.id else None)
        choices = (
            (_HAPPENED, "Has happened"),
            *((show.id, f"Planned for {show.name}, {date_words(show.date)}") for show in coming),
            (_NEW_SHOW, "Planned for a new show"),
            (_NO_SHOW_YET, "Planned, for no show yet"),
        )
        if chosen not in dict(choices):
            # A plan whose show has gone must stay a plan, or it would be told to the players.
            chosen = _NO_SHOW_YET if self._beat.id else coming[0].id if coming else _NEW_SHOW
        fill_combo(self.ui.when, choices, chosen)
        self._show_date()

    def _show_date(self) -> None:
        ui = self.ui
        if ui.date.isHidden() and not self._beat.date:
            ui.date.show_iso(self._bench.read(clock.today))
        ui.date.setVisible(ui.when.currentData() == _HAPPENED)

    def _save(self) -> None:
        ui, when = self.ui, self.ui.when.currentData()
        ui.date.interpretText()
        beat = replace(self._beat, text=ui.text.text(), secret=ui.secret.isChecked())
        if when == _HAPPENED:
            beat = replace(beat, date=ui.date.iso())
        else:
            beat = replace(beat, date="", show=ShowId(when) if when > 0 else None)
        if when == _NEW_SHOW:
            beat_id = self._bench.run_or_report(beats.save_for_a_new_show, beat)
        else:
            beat_id = self._bench.run_or_report(beats.save, beat)
        if beat_id:
            stored = self._bench.read(beats.get, beat_id)
            # The next beat is most often for the same time as this one.
            self.edit(Beat(stored.storyline, "", stored.show, stored.date))
            self.setFocus()
            self.saved.emit(beat_id)

    def _cancel(self) -> None:
        self._begin_another(self._beat.storyline)

    def _begin_another(self, storyline_id: StorylineId) -> None:
        self.edit(Beat(storyline_id, ""))
        self._offer_times(_SOONEST)
