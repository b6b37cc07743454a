"""The handlers of the consequences that every game has: the result, the title, an award and a burned town."""

from collections.abc import Mapping
from typing import Any

from gm_companion.rules.bell import Bell, ChoiceField, Fields, Handler, NumberField, Reach, TextField, Wording
from gm_companion.rules.booking import Side, SideId, Undecided
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import BurnedTown, Change, Consequence, Result, TitleDecided, Unclaimed
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.log import Tone
from gm_companion.rules.values import replace

UNDECIDED_WORDS = {
    Undecided.DRAW: "A draw",
    Undecided.NO_CONTEST: "No contest",
    Undecided.ALL_LOST: "Both sides lose",
}


def check_amount(amount: int) -> None:
    if abs(amount) > MAX_NUMBER:
        raise Illegal(f"An amount is at most {MAX_NUMBER:,}.")


def decision_words(decision: SideId | Undecided, bell: Bell) -> str:
    return (
        UNDECIDED_WORDS[decision] if isinstance(decision, Undecided) else _does(bell.holder(decision), "win")
    )


def _does(side: Side, verb: str) -> str:
    return f"{side.name} {verb}" + "s" * (len(side.members) <= 1)


def _check_side(side: object, bell: Bell) -> None:
    if isinstance(side, int) and bell.side(SideId(side)) is None:
        raise Illegal(f"That side was not in this {bell.game.bout_noun}.")


class ResultHandler(Handler[Result]):
    def wording(self, line: Result, bell: Bell) -> Wording:
        plain, booked = decision_words(line.decision, bell), bell.presenter.booked_finish(bell.state)
        # The words of a finish may name a winner whom the books know nothing of.
        counts = f"In the records: {plain.lower()}" if isinstance(line.decision, Undecided) else ""
        against = booked and ("As booked" if booked == line.text else f"Booked: {booked}")
        return Wording(
            "Result", line.text or plain, " · ".join(filter(None, (counts, against))), Tone.NOTABLE
        )

    def fields(self, line: Result, bell: Bell) -> Fields:
        """Each other result comes in the words that the rules gave it, or else in the plainest."""
        played = bell.game.outcome(bell.state)
        known = {played.decision: played.text} if played else {}
        known[line.decision] = line.text
        decisions: tuple[SideId | Undecided, ...] = (*(side.id for side in bell.sides), *Undecided)
        options: list[tuple[str, Consequence]] = [
            (plain := decision_words(each, bell), Result(each, text=known.get(each, plain)))
            for each in dict.fromkeys((*decisions, line.decision))
        ]
        return Fields(
            choice=ChoiceField("Winner", options), text=TextField.for_words("How it really ended", line)
        )

    def check(self, line: Result, bell: Bell) -> None:
        _check_side(line.decision, bell)
        if not line.text.strip():
            raise Illegal("Say how it ended.")


class TitleHandler(Handler[TitleDecided]):
    def wording(self, line: TitleDecided, bell: Bell) -> Wording:
        holder = replace(bell.holder(line.holder), name=line.holder_name)
        if not holder.name:
            sentence = "The title falls vacant" if bell.champion.name else "The title stays vacant"
        else:
            sentence = f"{_does(holder, 'retain' if holder.is_same_as(bell.champion) else 'win')} the title"
        return Wording("Title", sentence, line.text, Tone.NOTABLE)

    def fields(self, line: TitleDecided, bell: Bell) -> Fields:
        holders: list[SideId | Unclaimed] = [side.id for side in bell.sides]
        if bell.champion.name not in ("", *(side.name for side in bell.sides)):
            holders.append(Unclaimed.KEPT)
        lines = {each: bell.title_to(each) for each in (*holders, Unclaimed.VACANT)} | {line.holder: line}
        options: list[tuple[str, Consequence]] = [
            (self.wording(each, bell).sentence, each) for each in lines.values()
        ]
        return Fields(choice=ChoiceField("What becomes of the title", options))

    def check(self, line: TitleDecided, bell: Bell) -> None:
        _check_side(line.holder, bell)

    def as_carried(self, line: TitleDecided, bell: Bell) -> str:
        return f"{line.holder_name} as champion" if line.holder_name else "the title vacant"


class ChangeHandler(Handler[Change]):
    def wording(self, line: Change, bell: Bell) -> Wording:
        heading, tone = ("Loss", Tone.BAD) if line.amount < 0 else ("Award", Tone.GOOD)
        return Wording(heading, f"{bell.who(line.person)}: {self._amount(line, bell)}", line.text, tone)

    def fields(self, line: Change, bell: Bell) -> Fields:
        keys = dict.fromkeys((*(each.key for each in bell.game.accounts(bell.rules)), line.account))
        accounts: list[tuple[str, Consequence]] = [
            (bell.presenter.account_name(bell.rules, key), replace(line, account=key)) for key in keys
        ]
        amount = NumberField(
            "How much", line.amount, lambda amount: replace(line, amount=amount), -MAX_NUMBER, MAX_NUMBER
        )
        return Fields(
            True, ChoiceField("In", accounts), number=amount, text=TextField.for_words("Reason", line)
        )

    def check(self, line: Change, bell: Bell) -> None:
        check_amount(line.amount)
        if not line.account.strip():
            raise Illegal("Name what is awarded.")

    def reach(self, line: Change) -> Reach:
        return Reach.EVERY_BOUT

    def as_carried(self, line: Change, bell: Bell) -> str:
        return f"{bell.who(line.person)}’s {self._amount(line, bell)}"

    def _amount(self, line: Change, bell: Bell) -> str:
        return bell.presenter.change_words(bell.rules, line)


class BurnedTownHandler(Handler[BurnedTown]):
    def wording(self, line: BurnedTown, bell: Bell) -> Wording:
        return Wording("Burned town", f"{line.town} will not want them back", line.text, Tone.BAD)

    def fields(self, line: BurnedTown, bell: Bell) -> Fields:
        town = TextField("Town", line.town, lambda town: replace(line, town=town))
        return Fields(name=town, text=TextField.for_words("Reason", line))

    def check(self, line: BurnedTown, bell: Bell) -> None:
        if not line.town.strip():
            raise Illegal("Name the town.")


Handlers = Mapping[type[Consequence], Handler[Any]]

SHARED_HANDLERS: Handlers = {
    Result: ResultHandler(),
    TitleDecided: TitleHandler(),
    Change: ChangeHandler(),
    BurnedTown: BurnedTownHandler(),
}
