"""What can be edited in each kind of consequence, and what the GM can add."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_companion.campaign.bouts.consequences import Review
from gm_companion.desktop.dialogs.bell import wording
from gm_companion.registry import presenter_for
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.values import replace


@dataclass(frozen=True)
class Fields:
    """The label of each field. One with no label is not shown."""

    person: str = ""
    choice: str = ""
    subject: str = ""
    amount: str = ""
    text: str = ""
    least: int = 1
    most: int = 999


FIELDS = {
    Kind.RESULT: Fields(choice="Winner", text="How it really ended"),
    Kind.TITLE: Fields(choice="What becomes of the title"),
    Kind.CHANGE: Fields("Who", "In", amount="How much", text="Reason", least=-MAX_NUMBER, most=MAX_NUMBER),
    Kind.INJURY: Fields("Who", "Severity", amount="More shows", text="Where it hurts", least=0),
    Kind.OVERUSE: Fields("Who", "Overuse", text="Reason"),
    Kind.MOVE_USE: Fields("Who", subject="Move", amount="Times"),
    Kind.FINISHED_WITH: Fields("Who", subject="Move"),
    Kind.WORKED_TOGETHER: Fields("Who", amount="Counts as", text="With"),
    Kind.NOTE_MISSED: Fields(text="What was missed"),
    Kind.BURNED_TOWN: Fields(subject="Town", text="Reason"),
}


def choices(review: Review, now: Consequence) -> list[tuple[str, Consequence]]:
    """Each thing that the line could be instead, by label. The line as it is is among them."""
    match now.kind:
        case Kind.RESULT:
            results = [replace(now, subject=side.name, amount=0) for side in review.sides]
            results += (replace(now, subject="", amount=amount) for amount in wording.NO_WINNER)
            return [(wording.result_words(review, each), _worded(review, each, now)) for each in results]
        case Kind.TITLE:
            holders = dict.fromkeys(
                (*(side.name for side in review.sides), review.champion.name, now.subject, "")
            )
            return [(wording.title_words(review, name), replace(now, subject=name)) for name in holders]
        case Kind.CHANGE:
            return [
                (name, replace(now, subject=name)) for name in dict.fromkeys((*review.accounts, now.subject))
            ]
        case Kind.INJURY:
            return [
                (
                    each.label.capitalize(),
                    now if each.key == now.subject else replace(now, subject=each.key, amount=shows),
                )
                for each, shows in presenter_for(review.game).injuries(review.state)
            ]
        case Kind.OVERUSE:
            return [("Earned", replace(now, amount=1)), ("Spent", replace(now, amount=-1))]
        case _:
            return []


def _worded(review: Review, result: Consequence, now: Consequence) -> Consequence:
    """In the words that it has, or that the rules gave it; failing those, in the plainest."""
    for known in (now, *(line.proposed for line in review.lines)):
        if known and replace(known, text=result.text) == result:
            return known
    return replace(result, text=wording.result_words(review, result))


def additions(review: Review) -> Iterator[tuple[str, Consequence]]:
    """Lines to start from, for what happened at the table and not in the dice."""
    if review.names:
        yield from presenter_for(review.game).additions(review.state, next(iter(review.names))).items()
