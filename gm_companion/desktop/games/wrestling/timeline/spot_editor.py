"""A card, opened for editing in place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu

from gm_companion.desktop.forms.spot_editor_ui import Ui_SpotEditor
from gm_companion.desktop.games.wrestling.form.rows import STUNTS, skill_choices
from gm_companion.desktop.widgets.controls import ENTER, add_item, attach_menu, fill_combo
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.editing import with_move_of, with_partner
from gm_companion.rules.wrestling.plan import Author, MatchBooking, Spot
from gm_companion.rules.wrestling.skills import SELLING, Contact
from gm_companion.rules.wrestling.wrestler import NO_MOVE

_CONTACTS = {
    Contact.PHYSICAL: "Physical contact",
    Contact.AERIAL: "Aerial contact",
    Contact.NONE: "No contact",
}


class SpotEditor(QFrame):
    """An editor that saves each field of a spot as it is left.

    A new spot is saved once it has a text, or on Done.
    """

    edited = Signal(Spot)
    closed = Signal()

    def __init__(self, booking: MatchBooking, spot: Spot, guess: Callable[[str], Spot] | None) -> None:
        """`guess`, for a new spot, reads the other fields off its text until the GM sets one."""
        super().__init__()
        self.ui = ui = Ui_SpotEditor()
        ui.setupUi(self)
        self._booking, self._spot, self._guess = booking, spot, guess
        self._is_new = guess is not None
        self.setFocusProxy(ui.text)
        self.show_spot(booking, spot)
        attach_menu(ui.beats, self._fill_beats)
        ui.text.textEdited.connect(self._read_text)
        ui.text.editingFinished.connect(self._save_text)
        ui.performer.activated.connect(self._choose_performer)
        ui.own_move.activated.connect(self._choose_move)
        ui.skill.activated.connect(lambda: self._set(skill=ui.skill.currentData()))
        ui.receiver.activated.connect(lambda: self._set(receiver=ui.receiver.currentData()))
        ui.partner.activated.connect(lambda: self._become(with_partner(self._spot, ui.partner.currentData())))
        ui.partner_skill.activated.connect(lambda: self._set(partner_skill=ui.partner_skill.currentData()))
        ui.stunt.activated.connect(lambda: self._set(stunt=ui.stunt.currentData()))
        ui.eliminates.activated.connect(lambda: self._set(eliminates=ui.eliminates.currentData()))
        ui.receiver_skill.activated.connect(lambda: self._set(receiver_skill=ui.receiver_skill.currentData()))
        ui.contact.activated.connect(self._choose_contact)
        ui.can_catch.clicked.connect(lambda checked: self._set(catch=checked))
        ui.pinned.clicked.connect(lambda checked: self._set(pinned=checked))
        ui.by_player.clicked.connect(
            lambda checked: self._set(author=Author.PLAYER if checked else Author.GM)
        )
        ui.finish.clicked.connect(self._finish)

    def show_spot(self, booking: MatchBooking, spot: Spot) -> None:
        self._booking, self._spot = booking, spot
        show_text(self.ui.text, spot.text)
        self._show_fields()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._finish()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancel()
        # Other keys stop here, or the arrows would move the timeline under the editor.

    def cancel(self) -> None:
        self.ui.text.setText("" if self._is_new else self._spot.text)
        self.closed.emit()

    def _show_fields(self) -> None:
        ui, spot, booking, rules = self.ui, self._spot, self._booking, self._booking.rules
        cast = [(person, booking.person(person).name) for person in booking.plan.taking_part]
        performer = booking.person(spot.performer)
        moves = {
            each: performer.move_name(each)
            for each in (*(move.id for move in performer.moves), spot.move)
            if each
        }
        fill_combo(ui.performer, cast, spot.performer)
        fill_combo(ui.skill, skill_choices(rules, spot.skill), spot.skill)
        fill_combo(ui.own_move, [("", "No own move"), *moves.items()], spot.move)
        fill_combo(
            ui.receiver,
            [(NOBODY, "Nobody"), *(each for each in cast if each[0] != spot.performer)],
            spot.receiver,
        )
        free = (each for each in cast if each[0] not in (spot.performer, spot.receiver))
        fill_combo(ui.partner, [(NOBODY, "Nobody"), *free], spot.partner)
        fill_combo(
            ui.partner_skill,
            [("", "The same skill"), *skill_choices(rules, spot.partner_skill)],
            spot.partner_skill,
        )
        ui.partner_skill.setEnabled(bool(spot.partner))
        fill_combo(ui.stunt, STUNTS.items(), spot.stunt)
        competing = (each for each in cast if each[0] in booking.plan.in_the_ring)
        fill_combo(ui.eliminates, [(NOBODY, "Nobody"), *competing], spot.eliminates)
        selling = spot.receiver_skill or SELLING
        fill_combo(ui.receiver_skill, skill_choices(rules, selling), selling)
        fill_combo(ui.contact, _CONTACTS.items(), spot.contact_under(rules))
        ui.receiver_skill.setEnabled(bool(spot.receiver))
        ui.can_catch.setEnabled(bool(spot.receiver) and spot.contact_under(rules) is Contact.AERIAL)
        ui.can_catch.setChecked(spot.catch)
        ui.pinned.setChecked(spot.pinned)
        ui.by_player.setChecked(spot.author is Author.PLAYER)
        ui.beats.setEnabled(bool(booking.plan.notes))
        ui.beats.setText(
            f"Notes: {len(spot.beats)} of {len(booking.plan.notes)}" if booking.plan.notes else "No notes"
        )

    def _set(self, **fields: object) -> None:
        self._become(replace(self._spot, **fields))

    def _become(self, spot: Spot) -> None:
        """Take an edit. A partner who has been given another role in the spot is its partner no more."""
        self._guess = None
        self._spot = with_partner(spot, NOBODY) if spot.partner in (spot.performer, spot.receiver) else spot
        self._show_fields()
        if not self._is_new:
            self._save()

    def _save(self) -> None:
        self._is_new, self._guess = False, None
        self.edited.emit(replace(self._spot, text=self.ui.text.text().strip(), doubt=""))

    def _read_text(self, text: str) -> None:
        if self._guess:
            self._spot = self._guess(text)
            self._show_fields()

    def _save_text(self) -> None:
        typed = self.ui.text.text().strip()
        if typed and self._guess:
            # What was read off the text, such as "(Aerial)", need not stay in it.
            self.ui.text.setText(self._spot.text)
        if typed if self._is_new else typed != self._spot.text:
            self._save()

    def _finish(self) -> None:
        self._save_text()
        self._save()
        self.closed.emit()

    def _choose_performer(self) -> None:
        old, performer = replace(self._spot, text=self.ui.text.text()), self.ui.performer.currentData()
        receiver = old.performer if performer == old.receiver else old.receiver
        spot = with_move_of(self._booking.person(performer), old, self._booking.person(old.performer))
        show_text(self.ui.text, spot.text)
        self._set(performer=performer, receiver=receiver, move=spot.move)

    def _choose_move(self) -> None:
        move = self._booking.person(self._spot.performer).move(self.ui.own_move.currentData())
        self._set(move=move.id if move else NO_MOVE, skill=(move and move.skill) or self._spot.skill)

    def _choose_contact(self) -> None:
        contact = Contact(self.ui.contact.currentData())
        self._set(contact=None if contact is self._booking.rules.skill(self._spot.skill).contact else contact)

    def _fill_beats(self, menu: QMenu) -> None:
        beats = self._spot.beats
        for note in self._booking.plan.notes:
            toggled = (
                tuple(beat for beat in beats if beat != note.id) if note.id in beats else (*beats, note.id)
            )
            add_item(menu, note.text, partial(self._set, beats=toggled), checked=note.id in beats)
