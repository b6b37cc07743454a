"""A wrestler's whole sheet."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import careers
from gm_companion.desktop.forms.wrestler_form_ui import Ui_WrestlerForm
from gm_companion.desktop.games.scene.commands import ask_for_check
from gm_companion.desktop.games.wrestling.form.rows import InjuryRow, MoveRow, TraitRow
from gm_companion.desktop.screens.roster.form import PersonForm
from gm_companion.desktop.widgets.controls import add_item, attach_menu, fill_combo
from gm_companion.desktop.widgets.fields import show_text
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.words import listed
from gm_companion.rules.wrestling.builds import Build
from gm_companion.rules.wrestling.counters import CounterId
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.levels import AVERAGE, LEVELS
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Alignment, Injury, Move, Trait, Wrestler, unnamed_move


class WrestlerForm(PersonForm[Wrestler]):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, GAME)
        self._rules = HouseRules()
        fields = QWidget()
        self.ui = ui = Ui_WrestlerForm()
        ui.setupUi(fields)
        self.body.addWidget(fields, 1)
        attach_menu(ui.build, self._fill_builds)
        attach_menu(ui.set_all, self._fill_levels)
        ui.moves.set_up(lambda: MoveRow(self._current_rules), "Add a move", self._new_move)
        ui.traits.set_up(lambda: TraitRow(self._current_rules), "Add a trait", lambda: Trait("New trait"))
        ui.injuries.set_up(lambda: InjuryRow(self._current_rules), "Add an injury", self._new_injury)
        ui.alignment.activated.connect(lambda: self.change(alignment=Alignment(ui.alignment.currentData())))
        ui.self_assessment.editingFinished.connect(
            lambda: self.change(self_assessment=ui.self_assessment.text())
        )
        ui.short_name.editingFinished.connect(lambda: self.change(short_name=ui.short_name.text().strip()))
        ui.scouted.clicked.connect(lambda checked: self.change(scouted=checked))
        ui.overused.clicked.connect(lambda checked: self.change(overused=checked))
        ui.skills.model.xp_chosen.connect(lambda skill, xp: self._set_skills({skill: xp}))
        ui.counters.changed.connect(self._set_counter)
        ui.check.clicked.connect(lambda: ask_for_check(bench, self.person.id) if self.person else None)
        ui.moves.changed.connect(lambda moves: self.change(moves=moves))
        ui.traits.changed.connect(lambda traits: self.change(traits=traits))
        ui.injuries.changed.connect(lambda injuries: self.change(injuries=injuries))

    def show_fields(self, person: Wrestler) -> None:
        ui = self.ui
        self._rules = self.bench.read(settings.house_rules, GAME)
        fill_combo(ui.alignment, ((each, each.title()) for each in Alignment), person.alignment)
        show_text(ui.self_assessment, person.self_assessment)
        show_text(ui.short_name, person.short_name)
        ui.short_name.setPlaceholderText(person.known_as)
        ui.scouted.setChecked(person.scouted)
        ui.overused.setChecked(person.overused)
        ui.build.setText(f"{person.build.title()} build" if person.build else "Start from a build")
        ui.cap_warning.setText(person.cap_warning(self._rules))
        ui.cap_warning.setVisible(bool(ui.cap_warning.text()))
        ui.skills.show_skills(person, self._rules)
        ui.counters.show_counters(person, self._rules.kept_counters)
        ui.moves.show_values(person.moves)
        ui.traits.show_values(person.traits)
        ui.injuries.show_values(person.injuries)

    def _current_rules(self) -> HouseRules:
        return self._rules

    def _set_skills(self, changes: dict[SkillId, int]) -> None:
        if self.person:
            self.change(skills={skill: xp for skill, xp in (self.person.skills | changes).items() if xp})

    def _set_counter(self, counter: CounterId, amount: int) -> None:
        if self.person:
            self.change(counters=self.person.with_counter(counter, amount).counters)

    def _fill_builds(self, menu: QMenu) -> None:
        if (person := self.person) is None:
            return
        for build in Build:
            start = partial(self.change, build=build, skills=person.starting_from(build, self._rules).skills)
            strengths = listed(map(self._rules.skill_name, build.strengths))
            add_item(
                menu, f"{build.title()}: starts strong in {strengths}", start, checked=build is person.build
            )
        menu.addSeparator()
        add_item(menu, "No build, and so no cap", partial(self.change, build=None))

    def _fill_levels(self, menu: QMenu) -> None:
        gaps = [
            skill
            for skill in self._rules.offered_skills
            if not (self.person and self.person.skills.get(skill))
        ]
        add_item(
            menu, "Average, only where Untrained", partial(self._set_skills, dict.fromkeys(gaps, AVERAGE.xp))
        )
        add_item(
            menu,
            "The same, for the whole roster",
            partial(self.bench.run_or_report, careers.make_everyone_average),
        )
        menu.addSeparator()
        for level in LEVELS:
            add_item(
                menu,
                level.name,
                partial(self._set_skills, dict.fromkeys(self._rules.offered_skills, level.xp)),
            )

    def _new_move(self) -> Move:
        return unnamed_move(self.person or Wrestler(""))

    def _new_injury(self) -> Injury:
        return Injury(Severity.MINOR, shows_left=self._rules.grade(Severity.MINOR).shows)
