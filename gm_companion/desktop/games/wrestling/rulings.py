"""The GM's rulings, as menus and as questions in the action bar."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu

from gm_companion.desktop.games.bout.action_bar import ActionBar
from gm_companion.desktop.widgets.controls import add_item, fill_combo
from gm_companion.desktop.widgets.fields import ComboBox, SpinBox
from gm_companion.desktop.widgets.text import literal
from gm_companion.rules.limits import MAX_DICE
from gm_companion.rules.log import Entry, Event
from gm_companion.rules.people import PersonId
from gm_companion.rules.steps import Answer
from gm_companion.rules.wrestling import commentary, engine, rulings
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.match import Hurt, Match, Reaction, Roll
from gm_companion.rules.wrestling.notes import BeatId
from gm_companion.rules.wrestling.plan import Calling

_REACTIONS = {
    None: "As booked",
    Reaction.BOOED: "Rejected: booed",
    Reaction.CHEERED: "Rejected: cheered",
    Reaction.BORED: "Rejected: bores them",
}


class Rulings:
    def __init__(
        self, bar: ActionBar, match: Callable[[], Match], answer: Callable[[Answer, str], bool]
    ) -> None:
        self._bar, self._match, self._answer = bar, match, answer

    def fill_menu(self, menu: QMenu) -> None:
        match = self._match()
        if not match.plan.entrants:
            return
        if not match.is_over:
            add_item(menu, "One-off dice…\tD", self.ask_extra_dice)
        if rolls := rulings.amendable_rolls(match):
            reroll, override = menu.addMenu("Reroll"), menu.addMenu("Override a roll")
            for roll in rolls:
                add_item(reroll, self._words(roll), partial(self._reroll, roll))
                add_item(override, f"{self._words(roll)}…", partial(self._ask_override, roll))
        if match.plan.calling is Calling.SCRIPT:
            self.fill_script_menu(menu.addMenu("The script"))
        crowd = menu.addMenu("The crowd")
        for person in match.plan.in_the_ring:
            self.fill_crowd_menu(person, crowd.addMenu(literal(match.booking.person(person).name)))
        for hurt in match.injuries:
            add_item(
                menu,
                f"Edit {match.booking.person(hurt.person).name}’s {hurt}…",
                partial(self.ask_injury, hurt),
            )
        add_item(menu, "Injure someone…", partial(self.ask_injury, None))
        add_item(menu, "Adjust the total…", self._ask_adjustment)
        if not match.is_over:
            add_item(menu, "Stop the match…", self._ask_stop)

    def fill_entry_menu(self, menu: QMenu, entry: Entry) -> None:
        match = self._match()
        turn = match.minute if match.rolls else len(match.played)
        for roll in rulings.amendable_rolls(match):
            if entry.key == commentary.roll_key(turn, roll.call):
                add_item(menu, "Reroll", partial(self._reroll, roll))
                add_item(menu, "Override…", partial(self._ask_override, roll))
        for hurt in match.injuries:
            if isinstance(entry, Event) and entry.key == commentary.event_key(hurt.minute, "injury"):
                add_item(menu, "Edit the injury…", partial(self.ask_injury, hurt))

    def fill_script_menu(self, menu: QMenu) -> None:
        for on, text in ((True, "On script"), (False, "Off script")):
            ruling = partial(self._answer, rulings.SetScript(on), f"Rule it {text.lower()}")
            add_item(menu, text, ruling, checked=on == self._match().mood.on_script)

    def fill_crowd_menu(self, person: PersonId, menu: QMenu) -> None:
        now = next((each.reaction for each in self._match().mood.rejections if each.person == person), None)
        for reaction, text in _REACTIONS.items():
            ruling = partial(self._answer, rulings.SetCrowd(person, reaction), "Rule on the crowd")
            add_item(menu, text, ruling, checked=reaction is now)

    def fill_beat_menu(self, beat: BeatId, menu: QMenu) -> None:
        for hit, text in ((True, "Hit"), (False, "Missed"), (None, "Leave it to the play")):
            add_item(menu, text, partial(self._answer, rulings.MarkBeat(beat, hit), "Mark a story beat"))

    def ask_extra_dice(self) -> None:
        match = self._match()
        if match.is_over or not match.plan.entrants:
            return
        call = engine.next_call(match)
        dice, reason = _number("Dice", -MAX_DICE, 1), _reason()
        who = self._who(match.plan.taking_part, call.person if call else None)

        def give() -> bool:
            return self._answer(
                rulings.ExtraDice(who.currentData(), dice.value(), reason.text()), "One-off dice"
            )

        self._bar.ask(
            "Dice for one wrestler’s next roll. A minus takes dice away.",
            dice,
            who,
            reason,
            verb="Give",
            accept=give,
        )

    def ask_injury(self, old: Hurt | None) -> None:
        match = self._match()
        who = self._who(match.plan.cast, old.person if old else None)
        grades = [(each, each.noun.capitalize()) for each in Severity] + [("", "Not hurt")] * bool(old)
        severity = _choice("Severity", grades, old.severity if old else Severity.MINOR)
        part = QLineEdit(old.part if old else "", placeholderText="Where it hurts")

        def rule() -> bool:
            minute, grade = old.minute if old else match.fixed_minutes, severity.currentData()
            new = Hurt(minute, who.currentData(), Severity(grade), part.text().strip()) if grade else None
            return new == old or self._answer(rulings.SetInjury(old, new), "Rule on an injury")

        self._bar.ask("The injury, as you rule it.", severity, who, part, accept=rule)

    def _reroll(self, roll: Roll) -> None:
        self._answer(rulings.Reroll(roll.call), f"Reroll {roll.pool.skill}")

    def _ask_override(self, roll: Roll) -> None:
        successes, botched = _number("Successes", 0, roll.reading.successes), QCheckBox("and a botch")
        successes.setSuffix(" successes")
        botched.setChecked(roll.reading.botched)

        def rule() -> bool:
            ruling = rulings.OverrideRoll(roll.call, successes.value(), botched.isChecked())
            return self._answer(ruling, f"Override {roll.pool.skill}")

        self._bar.ask(f"{self._words(roll)} counts as:", successes, botched, verb="Override", accept=rule)

    def _ask_adjustment(self) -> None:
        amount, reason = _number("Successes", -MAX_DICE, 1), _reason()

        def adjust() -> bool:
            return self._answer(rulings.AdjustTotal(amount.value(), reason.text()), "Adjust the total")

        self._bar.ask(
            "Successes to add to the total. A minus takes them away.", amount, reason, accept=adjust
        )

    def _ask_stop(self) -> None:
        reason = _reason()
        self._bar.ask(
            "Stop the match here? What was played is scored.",
            reason,
            verb="Stop",
            accept=lambda: self._answer(rulings.Stop(reason.text()), "Stop the match"),
        )

    def _words(self, roll: Roll) -> str:
        return f"{self._match().booking.person(roll.call.person).name}’s {roll.pool.skill}"

    def _who(self, people: Iterable[PersonId], current: PersonId | None) -> ComboBox:
        booking = self._match().booking
        return _choice("Wrestler", [(person, booking.person(person).name) for person in people], current)


def _choice(name: str, choices: Iterable[tuple[str | int, str]], current: str | int | None) -> ComboBox:
    combo = ComboBox()
    combo.setAccessibleName(name)
    combo.setMinimumContentsLength(12)
    fill_combo(combo, choices, current)
    return combo


def _number(name: str, least: int, value: int) -> SpinBox:
    spin = SpinBox()
    spin.setAccessibleName(name)
    spin.setRange(least, MAX_DICE)
    spin.setValue(value)
    return spin


def _reason() -> QLineEdit:
    field = QLineEdit(placeholderText="Why (optional)")
    field.setAccessibleName("Reason")
    return field
