"""What every game's character form shares."""

from typing import Any, Generic

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.errors import Gone
from gm_companion.desktop.forms.person_basics_ui import Ui_PersonBasics
from gm_companion.desktop.screen import View
from gm_companion.desktop.screens.roster.portrait import read_portrait
from gm_companion.desktop.widgets.controls import column
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.booking import PersonT
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Game
from gm_companion.rules.ledger import BY_HAND
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import replace


class PersonForm(View, Generic[PersonT]):
    """A form of name, portrait, description and notes. A game adds to `body`, and fills in `show_fields`."""

    def __init__(self, bench: Workbench, game: Game[Any, PersonT, Any, Any]) -> None:
        super().__init__(bench)
        self.game = game
        self.person: PersonT | None = None
        self._person_id = NOBODY
        self._shown: object = None
        """All that the fields were last filled from, or None once the GM has edited one."""
        head = QWidget()
        self.basics = basics = Ui_PersonBasics()
        basics.setupUi(head)
        self.body = column(head, spacing=12, margin=4)
        self.setLayout(self.body)
        basics.name.editingFinished.connect(lambda: self.change(name=basics.name.text().strip()))
        basics.description.editingFinished.connect(lambda: self.change(description=basics.description.text()))
        basics.notes.editingFinished.connect(lambda: self.change(notes=basics.notes.text()))
        basics.player.clicked.connect(lambda checked: self.change(player=checked))
        basics.own_dice.clicked.connect(lambda checked: self.change(own_dice=checked))
        basics.portrait.file_chosen.connect(self.set_portrait)
        basics.portrait.cleared.connect(
            lambda: bench.run_or_report(roster.set_portrait, self._person_id, None)
        )

    def show_fields(self, person: PersonT) -> None:
        """Fill the game's own fields, without making them emit.

        It is not called again until the person or the house rules change.
        """
        raise NotImplementedError

    def change(self, *, reason: str = BY_HAND, **fields: object) -> None:
        """Save new values for some of the person's fields. If that is refused, show the old ones again."""
        self._shown = None
        if self.person is None or (edited := replace(self.person, **fields)) == self.person:
            return
        if not self.bench.done_or_reported(roster.save, self.game, edited, reason):
            self.refresh()

    def show_person(self, person_id: PersonId) -> None:
        if person_id != self._person_id:
            self._person_id, self.person = person_id, None
            self.invalidate()

    def refresh(self) -> None:
        try:
            self.person = person = self.bench.read(people.get, self.game, self._person_id)
        except Gone:
            self.person = None
            return
        portrait = self.bench.read(people.portrait, person.id)
        if (wanted := (person, portrait, self.bench.read(settings.house_rules, self.game))) != self._shown:
            self._fill(person, portrait)
            self._shown = wanted

    def _fill(self, person: PersonT, portrait: bytes | None) -> None:
        show_text(self.basics.name, person.name)
        show_text(self.basics.description, person.description)
        show_text(self.basics.notes, person.notes)
        self.basics.player.setChecked(person.player)
        self.basics.own_dice.setChecked(person.own_dice)
        self.basics.portrait.show_image(portrait)
        self.show_fields(person)

    def set_portrait(self, path: str) -> None:
        try:
            self.bench.run_or_report(roster.set_portrait, self._person_id, read_portrait(path))
        except Refusal as refusal:
            self.bench.refuse(refusal)
