"""A bout file arriving in a campaign that has its own people and house rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from gm_companion.exchange.bout_reading import BoutFile, booking_under, play_as_given
from gm_companion.registry import format_named, game_named
from gm_companion.rules.booking import Booking, Setting
from gm_companion.rules.game import Status
from gm_companion.rules.people import Person, PersonId
from gm_companion.rules.steps import Step
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import listed, name_key


class Arrival:
    """A bout file on its way into a campaign.

    A plan takes the campaign's people and rules. A played bout keeps the file's, as its snapshot.
    """

    def __init__(self, file: BoutFile, rules: Value) -> None:
        self._file, self._game = file, game_named(file.game)
        self.is_played = play_as_given(file).status is not Status.BOOKED
        self.booking = booking_under(file.game, file.shape, rules)
        """The file's booking under the campaign's house rules, with any skill that the file adds to them."""

    def fit_to(self, on_the_roster: Sequence[Person]) -> None:
        """Give whatever the file only names, such as a move, the id that it has on the roster."""
        self.booking = format_named(self._file.game).fitted_to(on_the_roster, self.booking)

    def replay(self, ids: Mapping[PersonId, PersonId], setting: Setting) -> Step[Any]:
        """What the file has played, by the people who have these ids in the campaign."""
        people = tuple(replace(person, id=ids[person.id]) for person in self.booking.people)
        rules = format_named(self._file.game).rules_of_a_file(self._file.booking.rules, self.booking.rules)
        booking = Booking(self._game.recast(self.booking.plan, ids), people, rules, setting)
        bout = play_as_given(replace(self._file, booking=booking))
        return Step(bout.state, bout.entries)

    def differences(self, on_the_roster: Sequence[Person]) -> str:
        """The ways in which an unplayed bout will not be as the file has it, in words."""
        if self.is_played:
            return ""
        form, rules = format_named(self._file.game), self.booking.rules
        filed = {name_key(person.name): person for person in self.booking.people}
        unlike = [
            person.name
            for person in on_the_roster
            if form.person_shape(person, rules) != form.person_shape(filed[name_key(person.name)], rules)
        ]
        kept = [f"the roster’s {listed(unlike)}"] * bool(unlike)
        if self._switches(form.unattended(rules)) != self._switches(self._file.booking.rules):
            kept.append("this campaign’s house rules")
        return f"It uses {listed(kept)}, where the file differs." if kept else ""

    def _switches(self, rules: Value) -> dict[str, object]:
        return {switch.field: getattr(rules, switch.field) for switch in self._game.switches}
