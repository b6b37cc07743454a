"""A Contender's scene between fights, played by the shared scenes and this campaign's scene table."""

from collections.abc import Iterable
from math import comb

from gm_companion.rules.booking import Booking, Outcome
from gm_companion.rules.boxing import draws
from gm_companion.rules.boxing.boxer import RATINGS, TRAITS, Boxer, Stat
from gm_companion.rules.boxing.epilogue import ending_words
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.boxing.scene_table import (
    DRAWN,
    SPENDING,
    WITH_A_CONNECTION,
    WITH_A_SUM,
    Basis,
    HandSize,
    SceneKind,
    Target,
)
from gm_companion.rules.boxing.tactics import MAX_HAND
from gm_companion.rules.cards import check_deal
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.ledger import Change
from gm_companion.rules.log import Event
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.engine import Scenes, roll_key
from gm_companion.rules.scenes.scene import (
    Attempt,
    Progress,
    Scene,
    ScenePlan,
    SceneType,
    SkillCheck,
    Verdict,
)
from gm_companion.rules.steps import Answer, Cards, CardsNeed, Hand, Option, Step
from gm_companion.rules.values import Part, Value, replace
from gm_companion.rules.words import listed, signed

ContendersScene = Scene[Boxer, HouseRules]

_SPENT = "spent"
_TIED = "The hands are tied, and a tie loses."
_RATINGS = {rating.value: rating for rating in RATINGS}
_TYPES = {kind.value: SceneType(kind.value, kind.label) for kind in SceneKind}


class Terms(Value):
    """What a player chooses for his scene."""

    kind: SceneKind
    person: PersonId
    sum: int = 0
    """The sum that he works for, or the Cash that he spends."""
    named: str = ""
    """The Trait or the Connection that he names."""
    extra: int = 0
    """The cards that the GM adds to his hand, or takes from it."""

    def plan(self, story: str = "") -> ScenePlan:
        check = SkillCheck(Attempt(self.person, self.named, self.extra), self.sum or None)
        checks = (check,) if self.kind in DRAWN else ()
        return ScenePlan(type=self.kind.value, cast=(self.person,), text=story.strip(), checks=checks)


def terms_of(plan: ScenePlan) -> Terms:
    terms = Terms(SceneKind(plan.type), plan.cast[0])
    for check in plan.checks:
        amount = check.against if isinstance(check.against, int) else 0
        terms = replace(terms, sum=amount, named=check.attempt.skill, extra=check.attempt.extra)
    return terms


def sums(kind: SceneKind, boxer: Boxer, rules: HouseRules) -> range:
    """Return the sums that this Contender may name or spend in such a scene."""
    if kind is SceneKind.WORK:
        return range(1, max(1, min(rules.scenes.top_wage, MAX_HAND)) + 1)
    return range(min(boxer.cash, MAX_HAND) + 1 if kind in SPENDING else 1)


def names(kind: SceneKind, boxer: Boxer, rules: HouseRules) -> tuple[str, ...]:
    """List what such a scene names one of: the Traits, the Contender's Connections, or nothing."""
    if kind in DRAWN and rules.scenes.row(kind).names_a_trait:
        return tuple(trait.value for trait in TRAITS)
    return tuple(each.name for each in boxer.connections if kind in WITH_A_CONNECTION)


def check_terms(terms: Terms, boxer: Boxer, rules: HouseRules) -> None:
    allowed, choices = sums(terms.kind, boxer, rules), names(terms.kind, boxer, rules)
    if not boxer.player:
        raise Illegal(f"Only a Contender has scenes, and {boxer.name} is an NPC.")
    if terms.sum not in allowed:
        verb = "spend" if terms.kind in SPENDING else "name"
        raise Illegal(f"{boxer.name} can {verb} from {allowed[0]} to {allowed[-1]} here, not {terms.sum}.")
    if terms.named not in (choices or ("",)):
        raise Illegal(f"A {terms.kind.label} scene names {listed(choices, 'or') or 'nothing'}.")
    if abs(terms.extra) > MAX_HAND:
        raise Illegal(f"Add or remove up to {MAX_HAND} cards.")


def hands(terms: Terms, boxer: Boxer, rules: HouseRules) -> CardsNeed:
    """Return the Contender's hand, and then the one that is drawn against him."""

    def hand(who: str, size: HandSize, extra: int = 0, person: PersonId = NOBODY) -> Hand:
        if size.basis is Basis.NOTHING:
            first = Part("Cards", 0)
        elif size.basis is Basis.SUM:
            first = Part("Cash spent" if terms.kind in SPENDING else "Wage", terms.sum)
        else:
            rating = _RATINGS[terms.named if size.basis is Basis.TRAIT else size.basis]
            first = Part(rating.value, boxer.rating(rating))
        more = Part(terms.kind.label, size.plus), Part("GM", extra)
        return draws.hand(who, first.label, (first, *(part for part in more if part.amount)), person)

    row = rules.scenes.row(terms.kind)
    return CardsNeed((hand(boxer.name, row.draws, terms.extra, terms.person), hand("Against", row.against)))


def chance_of_winning(need: CardsNeed) -> float:
    """Return the exact chance that the first hand holds more red cards than the second, from one deck."""
    (own, other), half = need.sizes, MAX_HAND
    ways = sum(
        comb(half, red)
        * comb(half, own - red)
        * comb(half - red, less)
        * comb(half - own + red, other - less)
        for red in range(own + 1)
        for less in range(min(red, other + 1))
    )
    return ways / (comb(2 * half, own) * comb(2 * half - own, other))


def changes(terms: Terms, boxer: Boxer, rules: HouseRules, *, won: bool) -> tuple[Change, ...]:
    """Return what a drawn scene posts if it is won, or lost. No line takes away more than he has left."""
    row, label = rules.scenes.row(terms.kind), terms.kind.label
    spent = -terms.sum if terms.kind in SPENDING else 0
    due = [Change(terms.person, Stat.CASH.value, spent, _SPENT, text=f"Spent on a {label} scene")]
    for effect in row.wins if won else row.loses:
        account = terms.named if effect.target is Target.TRAIT else effect.target.value
        amount = effect.amount * (terms.sum if effect.times_sum else 1)
        # Cash is not cut to what he has, which would show the table how his bets have gone.
        if effect.target is not Target.CASH:
            earlier = sum(change.amount for change in due if change.account == account)
            amount = max(amount, -boxer.rating(_RATINGS[account]) - earlier)
        text = f"{'Won' if won else 'Lost'} a {label} scene"
        due.append(Change(terms.person, account, amount, terms.kind.value, text=text))
    return tuple(change for change in due if change.amount)


def changes_words(posted: Iterable[Change]) -> str:
    return ", ".join(f"{signed(change.amount)} {change.account}" for change in posted)


def _parts(scene: ContendersScene) -> tuple[Terms, Boxer, HouseRules]:
    terms = terms_of(scene.plan)
    return terms, scene.booking.person(terms.person), scene.rules


class _OpposedDraws:
    """Boxing's `CheckRules`. A scene has one check at most, and both its hands come from one deck."""

    def skills(self, rules: HouseRules) -> tuple[Option, ...]:
        return tuple(Option(trait.value, trait.value) for trait in TRAITS)

    def skill_name(self, rules: HouseRules, skill: str) -> str:
        return skill

    def usual_skill(self, scene: ContendersScene, person: PersonId) -> str:
        return terms_of(scene.plan).named

    def pool_words(self, scene: ContendersScene, attempt: Attempt) -> str:
        return "{} against {}".format(*self.need(scene, 0).sizes)

    def free_roll(self, text: str, rules: HouseRules, chance: Chance, turn: int) -> None:
        return None

    def need(self, scene: ContendersScene, place: int) -> CardsNeed:
        return hands(*_parts(scene))

    def answer(self, scene: ContendersScene, place: int, answer: Answer) -> Step[Progress]:
        need = self.need(scene, place)
        if not isinstance(answer, Cards):
            raise Illegal("This scene is waiting for its cards.")
        check_deal(need.sizes, answer.hands)
        own, other = scores = tuple(map(draws.successes, answer.hands))
        shown = draws.shown(need, answer, (_parts(scene)[1], None), place + 1)
        entries = tuple(replace(each, key=roll_key(place, at)) for at, each in enumerate(shown))
        tie = (Event(place + 1, _TIED, _TIED),) if own == other else ()
        verdict = Verdict.SUCCESS if own > other else Verdict.FAILURE
        return Step(Progress(scores, verdict=verdict), (*entries, *tie))


class ContendersScenes(Scenes[Boxer, HouseRules]):
    """The `Game` that plays a Contender's scenes. It offers no types to a show's card: turns choose them."""

    turn_noun = "draw"

    def type_of(self, plan: ScenePlan) -> SceneType:
        if plan.type not in _TYPES:
            raise Illegal(f"There is no scene of the type “{plan.type}”. Choose {listed(_TYPES, 'or')}.")
        return _TYPES[plan.type]

    def start(self, booking: Booking[ScenePlan, Boxer, HouseRules]) -> ContendersScene:
        scene, plan = super().start(booking), booking.plan
        if len(plan.cast) != 1 or len(plan.checks) != (plan.type in DRAWN):
            raise Illegal("A scene has one Contender, and the one draw that the scene table gives it.")
        check_terms(*_parts(scene))
        return scene

    def check_words(self, scene: ContendersScene, check: SkillCheck) -> str:
        """Describe the draw: `Training, Power, spending 2 Cash`."""
        terms = terms_of(scene.plan)
        amount = f"{'spending' if terms.kind in SPENDING else 'for'} {terms.sum} Cash"
        return ", ".join(filter(None, (terms.kind.label, terms.named, amount * (terms.kind in WITH_A_SUM))))

    def verdict_words(self, scene: ContendersScene, check: SkillCheck, *, success: bool) -> str:
        return f"{_parts(scene)[1].name} {'wins' if success else 'loses'} the draw"

    def outcome(self, state: ContendersScene) -> Outcome | None:
        if state.is_over and state.plan.type == SceneKind.EPILOGUE:
            return Outcome(ending_words(_parts(state)[1]))
        return super().outcome(state)

    def consequences(self, state: ContendersScene) -> tuple[Change, ...]:
        if not (state.is_over and state.plan.checks):
            return ()
        return changes(*_parts(state), won=state.progress[0].verdict is Verdict.SUCCESS)


SCENES = ContendersScenes(GAME, ContendersScene, "scene", (), _OpposedDraws())
