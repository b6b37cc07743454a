"""Playing a scene. It has the shape of a game, so it is stored, logged and finalised as a bout is."""

from collections.abc import Mapping
from typing import Any, Protocol

from gm_companion.rules.booking import Booking, Outcome, PersonT, RulesT, Side
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind, Game
from gm_companion.rules.hosted import Hosted
from gm_companion.rules.ledger import Consequence
from gm_companion.rules.log import Entry, Event, Heading, Ruling, Tone
from gm_companion.rules.people import PersonId
from gm_companion.rules.scenes import scene as scenes
from gm_companion.rules.scenes.scene import (
    Attempt,
    Progress,
    Scene,
    ScenePlan,
    SceneType,
    SkillCheck,
    Verdict,
)
from gm_companion.rules.steps import (
    Answer,
    Choice,
    ChoiceNeed,
    DiceNeed,
    InputNeed,
    Need,
    Option,
    Replan,
    Step,
)
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed

NEEDS_PEOPLE = "people"
PLAY = "play"
TEXT = "text"
"""The code and key of the log's event that holds the scene's text."""


class Reroll(Answer):
    """The GM's ruling that the check at this place is rolled again."""

    place: int


class SetVerdict(Answer):
    """The GM's ruling on how the check at this place went, whatever was rolled."""

    place: int
    success: bool


class CheckRules(Protocol[PersonT, RulesT]):
    """How one game makes a check, with its dice or its cards."""

    def skills(self, rules: RulesT) -> tuple[Option, ...]:
        """List what a new check can be rolled on, each with its key and its name."""

    def skill_name(self, rules: RulesT, skill: str) -> str: ...

    def usual_skill(self, scene: Scene[PersonT, RulesT], person: PersonId) -> str:
        """Suggest what this person would roll in a new check."""

    def pool_words(self, scene: Scene[PersonT, RulesT], attempt: Attempt) -> str:
        """Say what an attempt is made with: `3 dice, 7+`."""

    def free_roll(self, text: str, rules: RulesT, chance: Chance, turn: int) -> Entry | None:
        """Make a roll that is written in the game's own terms, or return None if the text is not one."""

    def need(self, scene: Scene[PersonT, RulesT], place: int) -> Need:
        """Say what the check at this place needs next. It has no verdict yet."""

    def answer(self, scene: Scene[PersonT, RulesT], place: int, answer: Answer) -> Step[Progress]:
        """Move that check on, or raise `Illegal`. Each roll is logged under its `roll_key`."""


def roll_key(place: int, attempt: int) -> str:
    return f"{place + 1}:roll:{attempt}"


def _verdict_key(place: int) -> str:
    return f"{place + 1}:verdict"


class Scenes(Hosted[PersonT, RulesT]):
    """The `Game` that plays one game's scenes. Its people and house rules are that game's own."""

    kind = BoutKind.SCENE
    turn_noun = "check"
    plan_type = ScenePlan

    def __init__(
        self,
        host: Game[Any, PersonT, RulesT, Any],
        state_type: type[Scene[PersonT, RulesT]],
        noun: str,
        types: tuple[SceneType, ...],
        checks: CheckRules[PersonT, RulesT],
    ) -> None:
        super().__init__(host)
        self.bout_noun, self.state_type, self.types, self.checks = noun, state_type, types, checks

    # Words

    def type_of(self, plan: ScenePlan) -> SceneType:
        if found := next((each for each in self.types if each.key == plan.type), None):
            return found
        known = listed((each.key for each in self.types), "or")
        raise Illegal(f"There is no {self.bout_noun} of the type “{plan.type}”. Choose {known}.")

    def line_up(self, booking: Booking[ScenePlan, PersonT, RulesT]) -> str:
        """Name a scene by its type and its people: `Promo: Tommy Vale`."""
        names = listed(booking.person(person).name for person in booking.plan.cast)
        return ": ".join(filter(None, (self.type_of(booking.plan).label, names)))

    def check_words(self, scene: Scene[PersonT, RulesT], check: SkillCheck) -> str:
        """Describe a check: `Tommy Vale’s Face against 2`."""

        def rolled(attempt: Attempt) -> str:
            skill = self.checks.skill_name(scene.rules, attempt.skill)
            return f"{scene.booking.person(attempt.person).name}’s {skill}"

        against = rolled(check.against) if isinstance(check.against, Attempt) else check.against
        return rolled(check.attempt) + (f" against {against}" if against else "")

    def verdict_words(self, scene: Scene[PersonT, RulesT], check: SkillCheck, *, success: bool) -> str:
        """Say how a check went: `Tommy Vale succeeds at Face`."""
        names = [scene.booking.person(attempt.person).name for attempt in check.attempts]
        if isinstance(check.against, Attempt):
            return " gets the better of ".join(names if success else reversed(names))
        skill = self.checks.skill_name(scene.rules, check.attempt.skill)
        return f"{names[0]} {'succeeds' if success else 'fails'} at {skill}"

    # Playing

    def start(self, booking: Booking[ScenePlan, PersonT, RulesT]) -> Scene[PersonT, RulesT]:
        self.type_of(booking.plan)
        scenes.check_plan(booking.plan)
        return Scene(booking)

    def booking(self, state: Scene[PersonT, RulesT]) -> Booking[ScenePlan, PersonT, RulesT]:
        return state.booking

    def need(self, state: Scene[PersonT, RulesT]) -> Need | None:
        if state.is_over:
            return None
        if not state.plan.cast:
            return InputNeed(NEEDS_PEOPLE, "Choose who is in it.")
        if not state.begun or (place := state.current) is None:
            return ChoiceNeed(PLAY, "It has not begun.", (Option(PLAY, "Play it"),), automatic=True)
        if state.progress_of(place).verdict is not Verdict.TIE:
            need = self.checks.need(state, place)
            is_secret = isinstance(need, DiceNeed) and state.plan.checks[place].secret
            return replace(need, secret=True) if is_secret else need
        names = (state.booking.person(each.person).name for each in state.plan.checks[place].attempts)
        options = tuple(map(Option, (Verdict.SUCCESS.value, Verdict.FAILURE.value), names))
        return ChoiceNeed(Verdict.TIE.value, "It is a tie. Who comes out on top?", options)

    def answer(self, state: Scene[PersonT, RulesT], answer: Answer) -> Step[Scene[PersonT, RulesT]]:
        match answer:
            case Replan():
                return self._replan(state, answer)
            case Reroll(place):
                return self._reroll(state, place)
            case SetVerdict(place, success):
                return self._rule(state, place, success=success)
        need, current = self.need(state), state.current
        if need is None or isinstance(need, InputNeed):
            raise Illegal(need.prompt if need else f"The {self.bout_noun} is over.")
        if not state.begun or current is None:
            if answer != Choice(PLAY):
                raise Illegal(f"Play the {self.bout_noun} first, and then roll its checks.")
            return Step(replace(state, begun=True), (self._text(state.booking),))
        if state.progress_of(current).verdict is Verdict.TIE:
            if answer not in (Choice(Verdict.SUCCESS.value), Choice(Verdict.FAILURE.value)):
                raise Illegal("Choose who comes out on top.")
            return self._rule(state, current, success=answer == Choice(Verdict.SUCCESS.value))
        return self._roll(state, current, answer)

    def decide(self, state: Scene[PersonT, RulesT], chance: Chance) -> Answer:
        """With nobody to ask, the first option is taken, except that a tie is settled by lot."""
        need = self.need(state)
        if not isinstance(need, ChoiceNeed):
            raise Illegal(f"Nobody is in this {self.bout_noun} yet.")
        return Choice(need.options[chance.randrange(2) if need.key == Verdict.TIE else 0].key)

    def turn(self, state: Scene[PersonT, RulesT]) -> int:
        if not state.begun:
            return 0
        return len(state.plan.checks) if state.current is None else state.current + 1

    def outcome(self, state: Scene[PersonT, RulesT]) -> Outcome | None:
        """A scene has no winner and no stars. Its outcome says how the checks that players saw went."""
        if not state.is_over:
            return None
        verdicts = (
            self.verdict_words(state, check, success=progress.verdict is Verdict.SUCCESS)
            for check, progress in zip(state.plan.checks, state.progress, strict=True)
            if not check.secret
        )
        return Outcome("; ".join(verdicts))

    def consequences(self, state: Scene[PersonT, RulesT]) -> tuple[Consequence, ...]:
        """A scene leaves only what the GM adds at its bell, unless a game's subclass proposes more."""
        return ()

    def objection(self, state: Scene[PersonT, RulesT]) -> str:
        """Say why a scene that has not begun should not be played, such as a cost that cannot be met."""
        return ""

    # Booking

    def cast(self, plan: ScenePlan) -> tuple[PersonId, ...]:
        return plan.cast

    def sides(self, booking: Booking[ScenePlan, PersonT, RulesT]) -> tuple[Side, ...]:
        """A scene has no sides, which is what keeps it out of every record."""
        return ()

    def recast(self, plan: ScenePlan, changes: Mapping[PersonId, PersonId]) -> ScenePlan:
        return scenes.recast(plan, changes)

    # Steps

    def _text(self, booking: Booking[ScenePlan, PersonT, RulesT]) -> Event:
        text = booking.plan.text.strip() or f"{self.line_up(booking)}."
        return Event(0, text, text, TEXT, key=TEXT)

    def _roll(
        self, state: Scene[PersonT, RulesT], place: int, answer: Answer
    ) -> Step[Scene[PersonT, RulesT]]:
        check, step = state.plan.checks[place], self.checks.answer(state, place, answer)
        entries: list[Entry] = list(step.entries)
        if place == len(state.progress):
            entries.insert(0, Heading(place + 1, self.check_words(state, check)))
        if step.state.is_settled:
            entries.append(self._verdict(state, place, success=step.state.verdict is Verdict.SUCCESS))
        return Step(_with_progress(state, place, step.state), tuple(entries))

    def _verdict(self, state: Scene[PersonT, RulesT], place: int, *, success: bool) -> Event:
        check = state.plan.checks[place]
        text, tone = (
            f"{self.verdict_words(state, check, success=success)}.",
            Tone.GOOD if success else Tone.BAD,
        )
        told = "" if check.secret else text
        return Event(place + 1, text, told, "verdict", check.attempt.person, tone, _verdict_key(place))

    def _rule(
        self, state: Scene[PersonT, RulesT], place: int, *, success: bool
    ) -> Step[Scene[PersonT, RulesT]]:
        before = _rolled(state, place)
        after = replace(before, verdict=Verdict.SUCCESS if success else Verdict.FAILURE)
        if after == before:
            return Step(state)
        text = "The check is overruled." if before.is_settled else "The tie is broken."
        entries = _ruling(state, place, text), self._verdict(state, place, success=success)
        return Step(_with_progress(state, place, after), entries)

    def _reroll(self, state: Scene[PersonT, RulesT], place: int) -> Step[Scene[PersonT, RulesT]]:
        rolls = (roll_key(place, attempt) for attempt in range(len(_rolled(state, place).scores)))
        ruling = _ruling(state, place, "The check is rolled again.", (*rolls, _verdict_key(place)))
        return Step(_with_progress(state, place, Progress()), (ruling,))

    def _replan(
        self, state: Scene[PersonT, RulesT], change: Replan[ScenePlan]
    ) -> Step[Scene[PersonT, RulesT]]:
        plan, fixed = change.plan, len(state.progress)
        if plan.checks[:fixed] != state.plan.checks[:fixed]:
            raise Illegal(
                "A check that has been rolled stays as it is, and so do its people. Undo takes it back."
            )
        if not plan.cast:
            raise Illegal(f"A {self.bout_noun} that has begun needs someone in it.")
        joining = (each for each in change.newcomers if isinstance(each, self.person_type))
        booking = self.start(
            replace(state.booking, plan=plan, people=(*state.booking.people, *joining))
        ).booking
        is_reworded = state.begun and self._text(booking) != self._text(state.booking)
        return Step(replace(state, booking=booking), (self._text(booking),) if is_reworded else ())


AnyScenes = Scenes[Any, Any]


def _with_progress(state: Scene[PersonT, RulesT], place: int, progress: Progress) -> Scene[PersonT, RulesT]:
    return replace(state, progress=(*state.progress[:place], progress, *state.progress[place + 1 :]))


def _rolled(state: Scene[Any, Any], place: int) -> Progress:
    if place < 0 or state.progress_of(place).verdict is None:
        raise Illegal(f"Check {place + 1} has not been rolled yet.")
    return state.progress[place]


def _ruling(state: Scene[Any, Any], place: int, text: str, strikes: tuple[str, ...] = ()) -> Ruling:
    return Ruling(place + 1, text, "" if state.plan.checks[place].secret else text, strikes)
