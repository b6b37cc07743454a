"""How the bell checks, words and edits a turn, a scouting and a change to a counter."""

from gm_companion.rules.bell import Bell, ChoiceField, Fields, Handler, NumberField, Reach, TextField, Wording
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.log import Tone
from gm_companion.rules.shared_handlers import check_amount
from gm_companion.rules.values import replace
from gm_companion.rules.words import signed
from gm_companion.rules.wrestling.consequences import Counted, Scouted, Turned
from gm_companion.rules.wrestling.growth import counted_on
from gm_companion.rules.wrestling.wrestler import Alignment


class TurnHandler(Handler[Turned]):
    def wording(self, line: Turned, bell: Bell) -> Wording:
        sentence = f"{bell.who(line.person)} turns {line.alignment}"
        if bell.game.booking(bell.state).person(line.person).level(line.alignment.skill).rank:
            return Wording("Turn", sentence, line.text, Tone.NOTABLE)
        skill = bell.rules.skill_name(line.alignment.skill)
        warning = f"⚠ {skill} is Untrained, so the entrance roll needs a 10"
        return Wording("Turn", sentence, " · ".join(filter(None, (warning, line.text))), Tone.BAD)

    def fields(self, line: Turned, bell: Bell) -> Fields:
        turns: list[tuple[str, Consequence]] = [
            (each.title(), replace(line, alignment=each)) for each in Alignment
        ]
        return Fields(True, ChoiceField("Turns", turns), text=TextField.for_words("Why", line))

    def reach(self, line: Turned) -> Reach:
        return Reach.EVERY_BOUT

    def as_carried(self, line: Turned, bell: Bell) -> str:
        return f"{bell.who(line.person)} as a {line.alignment}"

    def news(self, line: Turned, who: str) -> Wording:
        return Wording("Turn", who, f"Now a {line.alignment}", Tone.NOTABLE)


class ScoutedHandler(Handler[Scouted]):
    def wording(self, line: Scouted, bell: Bell) -> Wording:
        return Wording("Scouted", f"Players now know {bell.who(line.person)}’s skills", line.text, Tone.GOOD)

    def fields(self, line: Scouted, bell: Bell) -> Fields:
        return Fields(True, text=TextField.for_words("How", line))


class CountedHandler(Handler[Counted]):
    def wording(self, line: Counted, bell: Bell) -> Wording:
        amount = f"{signed(line.amount)} {bell.rules.counter(line.counter).name}"
        return Wording("Counter", f"{bell.who(line.person)}: {amount}", line.text)

    def fields(self, line: Counted, bell: Bell) -> Fields:
        lines = {
            each.id: counted_on(each, line.person, line.amount, line.text)
            for each in bell.rules.kept_counters
        }
        counters: list[tuple[str, Consequence]] = [
            (bell.rules.counter(key).name, each) for key, each in (lines | {line.counter: line}).items()
        ]
        amount = NumberField(
            "How much", line.amount, lambda amount: replace(line, amount=amount), -MAX_NUMBER, MAX_NUMBER
        )
        return Fields(
            True, ChoiceField("Counter", counters), number=amount, text=TextField.for_words("Reason", line)
        )

    def check(self, line: Counted, bell: Bell) -> None:
        check_amount(line.amount)
