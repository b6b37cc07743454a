"""One entrant or one booker's note, as a line of fields in the brief."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy

from gm_companion.desktop.games.wrestling.form.rows import combo_field, text_field
from gm_companion.desktop.widgets.controls import button, fill_combo
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.desktop.widgets.rows import Row
from gm_companion.desktop.widgets.text import ElidedLabel
from gm_companion.rules.game import Bout, Status
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.library import Library, Phase
from gm_companion.rules.wrestling.lineup import Standing, standing_of
from gm_companion.rules.wrestling.match import Match
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Entrant
from gm_companion.rules.wrestling.reading.notes import NoteReader

_WHEN = {
    Phase.OPENING: "Early on",
    Phase.CONTROL: "In the middle",
    Phase.COMEBACK: "In the comeback",
    Phase.NEAR_FALL: "Late on",
    Phase.FINISH: "At the finish",
}


class EntrantRow(Row[Entrant]):
    def __init__(
        self,
        bout: Callable[[], Bout[Match]],
        substitute: Callable[[PersonId], object],
        stand: Callable[[PersonId, Standing | PersonId], object],
    ) -> None:
        super().__init__()
        self._bout, self._person, self._stand = bout, NOBODY, stand
        self.name = ElidedLabel(role="strong")
        self.standing = combo_field("Part in the match", self._choose_standing)
        self.standing.setToolTip(
            "An outsider takes part without competing. Players hear of a hidden one at his first spot."
        )
        self.side = QLineEdit(placeholderText="Team")
        self.side.setAccessibleName("Team")
        self.side.setToolTip("Wrestlers with the same team name are one side.")
        self.side.editingFinished.connect(self.edited)
        self.swap = button("Substitute", lambda: substitute(self._person), "flat")
        for field in (self.name, self.standing, self.side):
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.lay_out("wrestler", {self.name: 5, self.standing: 7, self.side: 3, self.swap: 0})

    def show_value(self, value: Entrant) -> None:
        bout, self._person = self._bout(), value.person
        self.name.setText(bout.state.booking.person(value.person).name + " (replaced)" * value.replaced)
        fill_combo(self.standing, self._standings(value), standing_of(bout.state.booking, value.person))
        show_text(self.side, value.side)
        self.standing.setEnabled(not value.replaced)
        self.side.setEnabled(not value.is_outsider)
        self.swap.setEnabled(not (value.replaced or bout.state.is_over))
        self.remove_button.setEnabled(bout.status is Status.BOOKED)

    def edited_value(self, old: Entrant) -> Entrant:
        return replace(old, side=self.side.text().strip())

    def _standings(self, entrant: Entrant) -> Iterator[tuple[str | int, str]]:
        """Yield the choices. Once a match has begun, nobody crosses between competing and not."""
        booking, is_booked = self._bout().state.booking, self._bout().status is Status.BOOKED
        if is_booked or not entrant.is_outsider:
            yield Standing.ALONE, "Competes alone"
            names = narrow_names(booking.people)
            yield from (
                (each, f"With {names[each]}") for each in booking.plan.in_the_ring if each != entrant.person
            )
        if is_booked or entrant.is_outsider:
            yield Standing.HIDDEN, "Hidden outsider"
            yield Standing.ANNOUNCED, "At ringside"

    def _choose_standing(self) -> None:
        chosen = self.standing.currentData()
        self._stand(self._person, Standing(chosen) if isinstance(chosen, str) else chosen)


class NoteRow(Row[Note]):
    def __init__(self, match: Callable[[], Match], library: Callable[[], Library]) -> None:
        super().__init__()
        self._match, self._library = match, library
        self.text = text_field("Booker’s note", self.edited.emit)
        self.secret = QCheckBox("Secret")
        self.secret.setToolTip("Players never read a secret note, even in their own brief.")
        self.secret.clicked.connect(self.edited)
        self.who, self.whom, self.when = (
            combo_field(name, self.edited.emit) for name in ("Who does it", "To whom", "When")
        )
        for field in (self.who, self.whom, self.when):
            field.setToolTip("Fill reads this from the note’s words, unless you say.")
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.lay_out("note", {self.text: 10, self.secret: 0, self.who: 3, self.whom: 3, self.when: 3})

    def show_value(self, value: Note) -> None:
        booking = self._match().booking
        names = narrow_names(booking.people)
        show_text(self.text, value.text)
        self.secret.setChecked(value.secret)
        guess = NoteReader(booking, self._library()).guessed
        who, whom = guess(replace(value, who=NOBODY)).who, guess(replace(value, whom=NOBODY)).whom
        when = guess(replace(value, when=None)).when
        roles = (self.who, "By", value.who, who), (self.whom, "To", value.whom, whom)
        for field, word, person, guessed in roles:
            people = dict.fromkeys(filter(None, (*booking.plan.taking_part, person)))
            choices = ((each, f"{word} {names[each]}") for each in people)
            unsaid = f"{word} {names[guessed]} (guessed)" if guessed else f"{word} anyone"
            fill_combo(field, [(NOBODY, unsaid), *choices], person)
        unsaid = f"{_WHEN[when]} (guessed)" if when else "At any time"
        fill_combo(self.when, [("", unsaid), *_WHEN.items()], value.when or "")

    def edited_value(self, old: Note) -> Note:
        when = self.when.currentData()
        return replace(
            old,
            text=self.text.text().strip() or old.text,
            secret=self.secret.isChecked(),
            who=self.who.currentData(),
            whom=self.whom.currentData(),
            when=Phase(when) if when else None,
        )
