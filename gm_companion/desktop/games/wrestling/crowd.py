"""The crowd panel."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gm_companion.desktop.games.wrestling.advice.odds_panel import OddsPanel
from gm_companion.desktop.games.wrestling.rulings import Rulings
from gm_companion.desktop.widgets import painting
from gm_companion.desktop.widgets.chips import Chip, Chips
from gm_companion.desktop.widgets.controls import column, row
from gm_companion.desktop.widgets.naming import narrow_names
from gm_companion.desktop.widgets.panels import Panel
from gm_companion.desktop.widgets.pictures import stamp
from gm_companion.desktop.widgets.text import ElidedLabel, label, set_role
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.log import Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.stars import MAX_STARS, NEGATIVE, RECEPTIONS, stars_words, to_next_star
from gm_companion.rules.words import counted, listed, signed
from gm_companion.rules.wrestling.match import Match, Reaction
from gm_companion.rules.wrestling.plan import Calling
from gm_companion.rules.wrestling.skills import PSYCHOLOGY
from gm_companion.rules.wrestling.wrestler import Alignment

_AS_BOOKED = {Alignment.FACE: "cheered", Alignment.HEEL: "booed", Alignment.TWEENER: "followed"}
_REJECTED = {Reaction.BOOED: "booed", Reaction.CHEERED: "cheered", Reaction.BORED: "bores them"}


class Stars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stars = 0

    def show_stars(self, stars: int) -> None:
        if (words := stars_words(stars)) != self.accessibleName():
            self.stars = stars
            self.setAccessibleName(words)
            self.update()

    def sizeHint(self) -> QSize:
        size = self.fontMetrics().height() + 17
        return QSize((size + 4) * MAX_STARS, size + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.height() - 2, self.width() / MAX_STARS - 4)
        with QPainter(self) as painter:
            for index in range(MAX_STARS):
                place = QRectF(index * (size + 4) + 1, (self.height() - size) / 2 + 1, size, size)
                stamp(painter, place, painting.star, index < self.stars)


class CrowdPanel(Panel):
    def __init__(self, bench: Workbench, rulings: Rulings) -> None:
        super().__init__("Crowd")
        self._rulings = rulings
        self.stars, self.chips, self.odds = Stars(), Chips(most_rows=3), OddsPanel(bench)
        self.total, self.to_go = label(role="title"), ElidedLabel(role="muted")
        self.reception = label(role="title", wrap=True)
        for text in (self.total, self.to_go):
            text.setAlignment(Qt.AlignmentFlag.AlignRight)
        line = row(self.stars, column(self.total, self.to_go, spacing=0))
        line.setStretch(1, 1)
        self.body.addLayout(line)
        self.body.addWidget(self.chips)
        self.reception.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(self.reception, 1)
        self.body.addWidget(self.odds, 1)

    def show_match(self, match: Match) -> None:
        wanted = to_next_star(match.total, match.star_factor)
        doubled = f"{match.base_star_factor} doubled by overuse"
        why = doubled if match.overused_before else match.star_factor_reasons
        self.aside.setText(f"Star Factor {match.star_factor}: {why}")
        set_role(self.aside, "bad" if match.overused_before else "muted")
        self.stars.show_stars(match.stars)
        self.total.setText(counted(match.total, "success", "successes"))
        if match.declared:
            self.to_go.setText("Not rated")
        elif match.is_over or wanted is None:
            self.to_go.setText(stars_words(match.stars))
        else:
            self.to_go.setText(
                "Below zero: " * (match.stars == NEGATIVE) + f"{wanted} more for the next star"
            )
        self.reception.setText(
            "The result was entered with no dice" if match.declared else RECEPTIONS[match.stars]
        )
        self.reception.setVisible(match.is_over)
        self.chips.show_chips(list(self._chips(match)))
        self.odds.show_match(match)
        self.odds.setVisible(not match.is_over)

    def _chips(self, match: Match) -> Iterator[Chip]:
        names, rulings = narrow_names(match.booking.people), self._rulings
        part = match.calling_part(match.mood.on_script)
        if match.plan.calling is Calling.SCRIPT:
            on = match.mood.on_script
            text = f"{'On' if on else 'Off'} script {signed(part.amount)}"
            yield Chip(
                text, Tone.GOOD if on else Tone.BAD, "Dice on every roll.", menu=rulings.fill_script_menu
            )
        elif match.plan.calling is Calling.CALLED:
            skill = match.rules.skill_name(PSYCHOLOGY)
            yield Chip(f"{skill} {signed(part.amount)}", hint=f"Dice on every roll, from their mean {skill}.")
        for hurt in match.injuries:
            yield Chip(
                f"{names[hurt.person]}: {hurt}", Tone.BAD, "Press to edit.", partial(rulings.ask_injury, hurt)
            )
        if match.overused_before:
            who = listed(names[person] for person in match.overused_before)
            yield Chip(f"Overuse: {who}", Tone.BAD, f"Star Factor {match.star_factor_reasons}.")
        for wrestler in match.booking.people:
            if (injury := wrestler.worst_injury(match.rules)) and match.rules.grade(injury.severity).dice:
                yield Chip(f"{names[wrestler.id]} carries a {injury}", Tone.NOTABLE)
        # Those who are rejected go first, since the last chips are folded away when there is no room.
        for person in sorted(match.plan.in_the_ring, key=lambda person: not match.mood.rejects(person)):
            words, tone = _reception(match, person)
            yield Chip(f"{names[person]}: {words}", tone, menu=partial(rulings.fill_crowd_menu, person))


def _reception(match: Match, person: PersonId) -> tuple[str, Tone]:
    if person in match.eliminated:
        return "eliminated", Tone.PLAIN
    if rejection := next((each for each in match.mood.rejections if each.person == person), None):
        return f"{_REJECTED[rejection.reaction]}, a level down", Tone.BAD
    entrance = next((roll for roll in match.entrances if roll.call.person == person), None)
    if entrance is None:
        return f"to enter, {match.pool(match.alignment_call(person), match.mood)}", Tone.PLAIN
    if entrance.reading.failed:
        return "won them round", Tone.GOOD
    return f"{_AS_BOOKED[match.booking.person(person).alignment]}, as booked", Tone.GOOD
