"""How the bell checks, words and edits the consequences that only wrestling has."""

from gm_companion.rules.bell import Bell, ChoiceField, Fields, Handler, NumberField, Reach, TextField, Wording
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.log import Tone
from gm_companion.rules.shared_handlers import SHARED_HANDLERS, Handlers, check_amount
from gm_companion.rules.steps import Answer
from gm_companion.rules.values import replace
from gm_companion.rules.words import counted
from gm_companion.rules.wrestling.career_handlers import CountedHandler, ScoutedHandler, TurnHandler
from gm_companion.rules.wrestling.consequences import (
    Counted,
    Established,
    FinishedWith,
    Injured,
    MoveUsed,
    NoteMissed,
    Overuse,
    Scouted,
    Turned,
    WorkedTogether,
)
from gm_companion.rules.wrestling.rulings import MarkBeat
from gm_companion.rules.wrestling.wrestler import Wrestler

_OfAMove = MoveUsed | FinishedWith | Established


class InjuryHandler(Handler[Injured]):
    def wording(self, line: Injured, bell: Bell) -> Wording:
        more = f" and {line.shows} more" if line.shows else ""
        return Wording(
            "Injury", f"{bell.who(line.person)}: {self._hurt(line)}", f"Lasts this show{more}", Tone.BAD
        )

    def fields(self, line: Injured, bell: Bell) -> Fields:
        """The fields that edit an injury.

        Another severity comes with the length that the injury table gives it.
        """
        grades: list[tuple[str, Consequence]] = [
            (
                grade.severity.noun.capitalize(),
                line
                if grade.severity is line.severity
                else replace(line, severity=grade.severity, shows=grade.shows),
            )
            for grade in bell.game.booking(bell.state).rules.injury_table
        ]
        return Fields(
            person=True,
            choice=ChoiceField("Severity", grades),
            number=NumberField("More shows", line.shows, lambda shows: replace(line, shows=shows), least=0),
            text=TextField("Where it hurts", line.part, lambda part: replace(line, part=part)),
        )

    def check(self, line: Injured, bell: Bell) -> None:
        check_amount(line.shows)
        if line.shows < 0:
            raise Illegal("An injury lasts 0 shows or more.")

    def as_carried(self, line: Injured, bell: Bell) -> str:
        return f"{bell.who(line.person)}’s {self._hurt(line)}"

    def news(self, line: Injured, who: str) -> Wording:
        lasts = counted(line.shows, "more show") if line.shows else "this show only"
        return Wording(
            "Injury", who, " · ".join(filter(None, (line.severity.capitalize(), line.part, lasts))), Tone.BAD
        )

    def _hurt(self, line: Injured) -> str:
        return line.severity.noun + (f" to the {line.part}" if line.part else "")


class OveruseHandler(Handler[Overuse]):
    def wording(self, line: Overuse, bell: Bell) -> Wording:
        who = bell.who(line.person)
        if line.earned:
            return Wording("Overuse", f"{who}’s next match has a doubled Star Factor", line.text, Tone.BAD)
        return Wording("Overuse", f"{who}’s overuse is spent", line.text, Tone.GOOD)

    def fields(self, line: Overuse, bell: Bell) -> Fields:
        either = ChoiceField(
            "Overuse", [("Earned", replace(line, earned=True)), ("Spent", replace(line, earned=False))]
        )
        return Fields(True, either, text=TextField.for_words("Reason", line))

    def reach(self, line: Overuse) -> Reach:
        return Reach.NEXT_BOUT if line.earned else Reach.NONE

    def as_carried(self, line: Overuse, bell: Bell) -> str:
        return f"{bell.who(line.person)}’s doubled Star Factor"

    def news(self, line: Overuse, who: str) -> Wording | None:
        return Wording("Overuse", who, "Next match: Star Factor ×2", Tone.BAD) if line.earned else None


def _move_name(line: _OfAMove, bell: Bell) -> str:
    """Return the name that a line's move has today."""
    sheet = bell.sheets.get(line.person)
    return sheet.move_name(line.move) if isinstance(sheet, Wrestler) else line.move


def _whose_move(line: _OfAMove, bell: Bell) -> ChoiceField:
    """Offer every move of everyone in the match, since a move belongs to one wrestler."""
    wrestlers = (sheet for sheet in bell.sheets.values() if isinstance(sheet, Wrestler))
    lines = [replace(line, person=each.id, move=move.id) for each in wrestlers for move in each.moves]
    return ChoiceField(
        "Move",
        [
            (f"{bell.who(each.person)}: {_move_name(each, bell)}", each)
            for each in dict.fromkeys((*lines, line))
        ],
    )


class MoveUseHandler(Handler[MoveUsed]):
    def wording(self, line: MoveUsed, bell: Bell) -> Wording:
        often = "once" if line.times == 1 else f"{line.times} times"
        return Wording("Move use", f"{bell.who(line.person)} used {_move_name(line, bell)} {often}")

    def fields(self, line: MoveUsed, bell: Bell) -> Fields:
        times = NumberField("Times", line.times, lambda times: replace(line, times=times))
        return Fields(choice=_whose_move(line, bell), number=times)

    def check(self, line: MoveUsed, bell: Bell) -> None:
        check_amount(line.times)


class FinishedWithHandler(Handler[FinishedWith]):
    def wording(self, line: FinishedWith, bell: Bell) -> Wording:
        return Wording("Move use", f"{bell.who(line.person)} ended the match with {_move_name(line, bell)}")

    def fields(self, line: FinishedWith, bell: Bell) -> Fields:
        return Fields(choice=_whose_move(line, bell))


class EstablishedHandler(Handler[Established]):
    def wording(self, line: Established, bell: Bell) -> Wording:
        sentence = f"{bell.who(line.person)}’s {_move_name(line, bell)} is now established"
        return Wording("Established", sentence, line.text, Tone.GOOD)

    def fields(self, line: Established, bell: Bell) -> Fields:
        return Fields(choice=_whose_move(line, bell))

    def reach(self, line: Established) -> Reach:
        return Reach.EVERY_BOUT

    def as_carried(self, line: Established, bell: Bell) -> str:
        return f"{bell.who(line.person)}’s established {_move_name(line, bell)}"


class WorkedTogetherHandler(Handler[WorkedTogether]):
    def wording(self, line: WorkedTogether, bell: Bell) -> Wording:
        more = counted(line.matches, "more match", "more matches")
        sentence = f"{bell.who(line.person)} has worked {more} with {line.text}"
        return Wording("Worked together", sentence, "Towards the players knowing the exact skills")

    def fields(self, line: WorkedTogether, bell: Bell) -> Fields:
        matches = NumberField("Counts as", line.matches, lambda matches: replace(line, matches=matches))
        return Fields(True, number=matches, text=TextField.for_words("With", line))

    def check(self, line: WorkedTogether, bell: Bell) -> None:
        check_amount(line.matches)


class NoteMissedHandler(Handler[NoteMissed]):
    def wording(self, line: NoteMissed, bell: Bell) -> Wording:
        return Wording("Missed", line.text, "The booker wanted it", Tone.BAD)

    def fields(self, line: NoteMissed, bell: Bell) -> Fields:
        return Fields(text=TextField.for_words("What was missed", line))

    def check(self, line: NoteMissed, bell: Bell) -> None:
        if not line.text.strip():
            raise Illegal("Say what was missed.")

    def ruling_to_drop(self, line: NoteMissed) -> Answer | None:
        return MarkBeat(line.beat, hit=True) if line.beat else None


HANDLERS: Handlers = {
    **SHARED_HANDLERS,
    Injured: InjuryHandler(),
    Overuse: OveruseHandler(),
    MoveUsed: MoveUseHandler(),
    FinishedWith: FinishedWithHandler(),
    Established: EstablishedHandler(),
    WorkedTogether: WorkedTogetherHandler(),
    NoteMissed: NoteMissedHandler(),
    Turned: TurnHandler(),
    Scouted: ScoutedHandler(),
    Counted: CountedHandler(),
}
