"""A wrestler's past, read off his ledger: the levels that he reached and the injuries that he had."""

from gm_companion.rules.ids import PostingId
from gm_companion.rules.ledger import Change, EndedEarly, Ledger, balances, of_kind
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.consequences import Injured
from gm_companion.rules.wrestling.levels import Level, level_at
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler


class LevelChange(Value):
    before: Level
    after: Level

    @property
    def is_up(self) -> bool:
        return self.after.rank > self.before.rank


class PastInjury(Value):
    injury: Injury
    date: str
    bout: int | None
    carried: bool
    healed_early: bool


def level_changes(opening: Wrestler, ledger: Ledger) -> dict[PostingId, LevelChange]:
    """The changes of level in a ledger, by the id of the posting that crossed the bar."""
    xp, changes = balances(opening.skills, ()), {}
    for posting in ledger:
        if isinstance(award := posting.consequence, Change):
            before = xp.get(award.account, 0)
            xp[award.account] = after = max(0, before + award.amount)
            if level_at(before) is not level_at(after):
                changes[posting.id] = LevelChange(level_at(before), level_at(after))
    return changes


def injury_history(today: Wrestler, ledger: Ledger) -> list[PastInjury]:
    """The injuries that a wrestler still carries, then the rest, each latest first."""
    carried = {injury.posting: injury for injury in today.injuries}
    healed = {each.posting for each in of_kind(ledger, EndedEarly)}
    history = [
        PastInjury(
            carried.get(posting.id) or Injury(hurt.severity, hurt.part, posting=posting.id),
            posting.date,
            posting.bout,
            posting.id in carried,
            posting.id in healed,
        )
        for posting in reversed(ledger)
        if isinstance(hurt := posting.consequence, Injured)
    ]
    return sorted(history, key=lambda past: not past.carried)
