"""What the players know of a wrestler."""

import html
from itertools import groupby

from PySide6.QtWidgets import QTextBrowser, QWidget

from gm_companion.campaign.wrestling import careers
from gm_companion.desktop.widgets.controls import button, column, row
from gm_companion.desktop.widgets.text import label
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.legible import legible
from gm_companion.rules.words import counted, listed
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.wrestler import Wrestler

_NOT_WRITTEN = "Nothing yet. Write it on the sheet."


def _standing(wrestler: Wrestler, rules: HouseRules) -> tuple[str, str]:
    """How well the players know a wrestler, and why."""
    together = counted(wrestler.matches_with_players, "match", "matches")
    if wrestler.player:
        return "A player’s character", "The table knows every skill."
    if wrestler.scouted:
        return "Known to the players", "They have scouted this wrestler."
    if wrestler.is_known(rules):
        return "Known to the players", f"They have worked {together} together."
    more = counted(rules.matches_to_know - wrestler.matches_with_players, "more match", "more matches")
    return "Skills still secret", f"Scouting, or {more} with a player’s character, will reveal them."


def _facts(wrestler: Wrestler, rules: HouseRules) -> list[tuple[str, str]]:
    facts = [
        ("Description", wrestler.description or _NOT_WRITTEN),
        ("Own view, which may be wrong", wrestler.self_assessment or _NOT_WRITTEN),
    ]
    if wrestler.is_known(rules):
        skills = dict.fromkeys((*rules.offered_skills, *wrestler.skills))
        best_first = sorted(skills, key=lambda skill: -wrestler.level(skill).rank)
        facts += (
            (level.name, listed(map(rules.skill_name, alike)))
            for level, alike in groupby(best_first, wrestler.level)
        )
    return facts


class Knowledge(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._wrestler = bench, Wrestler("")
        self.headline, self.why = label(role="heading"), label(role="muted", wrap=True)
        self.scout, self.facts = button("", self._toggle_scouted), QTextBrowser()
        self.facts.setAccessibleName("What the players know")
        self.facts.setTabChangesFocus(True)
        top = row(column(self.headline, self.why, spacing=2), self.scout, margin=4)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.facts))

    def show_wrestler(self, wrestler: Wrestler, rules: HouseRules) -> None:
        self._wrestler = wrestler
        headline, why = _standing(wrestler, rules)
        self.headline.setText(headline)
        self.why.setText(why)
        self.scout.setText("Not scouted after all" if wrestler.scouted else "Mark as scouted")
        self.scout.setVisible(not wrestler.player)
        paragraphs = (
            f"<b>{name}</b>\n{html.escape(legible(text))}" for name, text in _facts(wrestler, rules)
        )
        self.facts.setHtml(
            "".join(f'<p style="white-space: pre-wrap; margin: 0 0 8px">{each}</p>' for each in paragraphs)
        )

    def _toggle_scouted(self) -> None:
        self._bench.run_or_report(careers.set_scouted, self._wrestler.id, not self._wrestler.scouted)
