"""The turns, injuries and new levels of a wrestler's career, read off his ledger."""

from collections.abc import Iterator

from gm_companion.rules.game import Status
from gm_companion.rules.ledger import Change, Consequence, Ledger, Posting
from gm_companion.rules.log import Tone
from gm_companion.rules.story import Happening, HappeningKind
from gm_companion.rules.words import capitalised
from gm_companion.rules.wrestling.consequences import Injured, Turned
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.progress import level_changes
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler

KINDS: dict[HappeningKind, type[Consequence]] = {
    HappeningKind.TURN: Turned,
    HappeningKind.INJURY: Injured,
    HappeningKind.LEVEL: Change,
}


def of_career(opening: Wrestler, ledger: Ledger, rules: HouseRules) -> Iterator[Happening]:
    def happening(posting: Posting, kind: HappeningKind, name: str, tone: Tone) -> Happening:
        return Happening(
            kind,
            posting.id,
            posting.date,
            name,
            posting.consequence.text,
            people=(opening.id,),
            bout=posting.bout,
            status=Status.FINAL,
            tone=tone,
        )

    levels = level_changes(opening, ledger)
    for posting in ledger:
        match posting.consequence:
            case Turned(alignment=alignment):
                yield happening(
                    posting, HappeningKind.TURN, f"{opening.name} turned {alignment}", Tone.NOTABLE
                )
            case Injured(severity=severity, part=part):
                hurt = str(Injury(severity, part))
                yield happening(posting, HappeningKind.INJURY, capitalised(hurt), Tone.BAD)
            case Change(account=skill) if change := levels.get(posting.id):
                way, tone = ("Up", Tone.GOOD) if change.is_up else ("Down", Tone.BAD)
                name = f"{way} to {change.after.name} in {rules.skill_name(SkillId(skill))}"
                yield happening(posting, HappeningKind.LEVEL, name, tone)
