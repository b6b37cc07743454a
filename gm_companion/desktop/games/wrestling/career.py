"""A wrestler's page: the shared one, with his levels, moves and injuries, and what the players know."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.ledger.statement import ChangeLine
from gm_companion.campaign.people import people
from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import careers
from gm_companion.desktop.games.wrestling.career_tabs.counters import CounterLedger
from gm_companion.desktop.games.wrestling.career_tabs.injuries import Injuries
from gm_companion.desktop.games.wrestling.career_tabs.knowledge import Knowledge
from gm_companion.desktop.games.wrestling.career_tabs.moves import Moves
from gm_companion.desktop.screens.roster.career.page import CareerPage
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.ids import PostingId
from gm_companion.rules.log import Tone
from gm_companion.rules.steps import Option
from gm_companion.rules.wrestling import establishing, progress
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Wrestler


def _skill_caption(wrestler: Wrestler, account: Option) -> str:
    skill = SkillId(account.key)
    return f"{account.label} · {wrestler.level(skill).name}, {wrestler.skills.get(skill, 0):,} XP"


class WrestlerCareer(CareerPage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, GAME)
        self._levels: dict[PostingId, progress.LevelChange] = {}
        self._chips: list[Chip] = []
        self.moves, self.injuries, self.knowledge = Moves(bench), Injuries(bench), Knowledge(bench)
        self.tabs.setTabText(0, "XP")
        self.tabs.addTab(self.moves, "Moves")
        self.tabs.addTab(self.injuries, "Injuries")
        self.tabs.addTab(self.knowledge, "What players know")
        self.counters = CounterLedger(bench)
        self.tabs.addTab(self.counters, "Counters")
        self.accounts.remark = self._level_reached
        self.accounts.form.amount.setSuffix(" XP")

    def show_career(self) -> None:
        read, person = self.bench.read, self.person_id
        (opening,), books = read(people.sheets, GAME, [person]), read(ledger.ledgers, [person])[person]
        wrestler, rules = GAME.carry(opening, books), read(settings.house_rules, GAME)
        self._levels = progress.level_changes(opening, books)
        self.accounts.caption = partial(_skill_caption, wrestler)
        super().show_career()
        lately = read(careers.last_matches, person)
        uses = establishing.move_uses(wrestler, books, lately)
        self.moves.show_uses(wrestler, uses)
        self.injuries.show_history(wrestler, rules, progress.injury_history(wrestler, books))
        self.knowledge.show_wrestler(wrestler, rules)
        self.counters.show_ledger(opening, books, rules)
        self.tabs.setTabVisible(self.tabs.indexOf(self.counters), bool(rules.kept_counters))

        def chip(text: str, tone: Tone, tab: QWidget) -> Chip:
            return Chip(text, tone, pressed=partial(self.tabs.setCurrentWidget, tab))

        self._chips = [
            *(chip(f"Carrying a {injury}", Tone.BAD, self.injuries) for injury in wrestler.injuries),
            *[chip("Overused: next Star Factor doubled", Tone.BAD, self.moves)] * wrestler.overused,
            *(chip(f"Establish {use.move.name}?", Tone.GOOD, self.moves) for use in uses if use.suggested),
            chip(self.knowledge.headline.text(), Tone.PLAIN, self.knowledge),
        ]

    def standing(self) -> list[Chip]:
        return super().standing() + self._chips

    def _level_reached(self, line: ChangeLine) -> str:
        change = self._levels.get(line.id)
        return f"{'▲ Up' if change.is_up else '▼ Down'} to {change.after.name}" if change else ""
