"""Playing a fight: what it needs next, and what each answer does. The log is written apart from this."""

from gm_companion.rules.boxing import drawing, scoring
from gm_companion.rules.boxing.boxer import Trait
from gm_companion.rules.boxing.fight import Fight, Stage
from gm_companion.rules.boxing.house_rules import check_rules
from gm_companion.rules.boxing.plan import CORNERS, Corner, FightBooking, GamePlan, bets_fault, check_plan
from gm_companion.rules.boxing.scoring import Method, Round
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.cards import check_deal
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.steps import Answer, Cards, CardsNeed, Choice, ChoiceNeed, InputNeed, Option
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed

NEEDS_BOXERS = "boxers"
NEEDS_BETS = "bets"
NEEDS_ROUND = "round"
PENALTY = "penalty"
READ = "read"


class Fought(Answer):
    """A round that the table played from the book."""

    round: Round


class Tactics(Answer):
    """Both boxers' secret choices, from which the app draws the round."""

    tactics: tuple[Tactic, Tactic]


Move = Fought | Tactics | Cards | Choice
FightNeed = CardsNeed | ChoiceNeed | InputNeed


def start(booking: FightBooking) -> Fight:
    check_plan(booking.plan)
    check_rules(booking.rules)
    return Fight(booking)


def debtor(fight: Fight) -> Corner | None:
    """The corner that has a Trait penalty to place, if either has."""
    if fight.result:
        return None
    red, blue = fight.conditions
    return Corner.RED if red.owed else Corner.BLUE if blue.owed else None


def turn(fight: Fight) -> int:
    if not fight.plan.is_matched:
        return 0
    lingering = fight.result or debtor(fight) is not None or len(fight.rounds) == fight.plan.rounds
    return len(fight.rounds) + (not lingering)


def need(fight: Fight) -> FightNeed | None:
    if fight.drawing:
        return drawing.need(fight, fight.drawing)
    if fight.result:
        return None
    if not fight.rounds:
        if not fight.plan.is_matched:
            return InputNeed(NEEDS_BOXERS, "Choose a boxer for each corner.")
        if fault := bets_fault(fight.booking):
            return InputNeed(NEEDS_BETS, fault)
    if (loser := debtor(fight)) is not None:
        boxer, owed = fight.boxer(loser), fight.conditions[loser].owed
        options = tuple(
            Option(trait.value, f"{trait} ({now} → {now - 1})")
            for trait, now in fight.traits_left(loser).items()
        )
        prompt = f"{fight.called(loser)} takes −1 on which Trait?" + (
            f" ({owed} to place)" if owed > 1 else ""
        )
        return ChoiceNeed(PENALTY, prompt, options, boxer.id)
    if len(fight.rounds) == fight.plan.rounds:
        return ChoiceNeed(READ, "The fight has gone the distance.", (Option(READ, "Read the cards"),))
    return InputNeed(NEEDS_ROUND, f"How does round {len(fight.rounds) + 1} go?")


def awaits_round(fight: Fight) -> bool:
    return isinstance(wanted := need(fight), InputNeed) and wanted.key == NEEDS_ROUND


def awaits_reading(fight: Fight) -> bool:
    return isinstance(wanted := need(fight), ChoiceNeed) and wanted.key == READ


def play(fight: Fight, move: Move) -> Fight:
    """The fight after this move, or `Illegal` if it is not what the fight needs."""
    wanted = need(fight)
    if isinstance(move, Cards) and isinstance(wanted, CardsNeed):
        check_deal(wanted.sizes, move.hands)
    elif isinstance(move, Choice) and isinstance(wanted, ChoiceNeed):
        if all(option.key != move.key for option in wanted.options):
            raise Illegal(f"{wanted.prompt} Choose {listed((each.label for each in wanted.options), 'or')}.")
    elif isinstance(move, Fought | Tactics) and awaits_round(fight):
        if isinstance(move, Fought):
            scoring.check_round(move.round)
    else:
        raise Illegal(why_not_now(fight))
    return apply(fight, move)


def apply(fight: Fight, move: Move) -> Fight:
    """The fight after a move that is known to be legal."""
    if isinstance(move, Cards):
        assert fight.drawing is not None
        return drawing.deal(fight, fight.drawing, move.hands)
    if isinstance(move, Tactics):
        return drawing.begin(fight, move.tactics)
    if isinstance(move, Fought):
        return fight.with_round(move.round)
    if fight.drawing:
        return drawing.choose(fight, fight.drawing, move.key)
    if (loser := debtor(fight)) is None:
        return replace(fight, result=scoring.decision(fight.cards))
    before = fight.conditions[loser]
    placed = (*before.placed, Trait(move.key))
    return fight.with_condition(loser, replace(before, placed=placed, owed=before.owed - 1))


def why_not_now(fight: Fight) -> str:
    """What to tell a GM who offers something other than what the fight needs."""
    wanted = need(fight)
    if wanted is None or len(fight.rounds) == fight.plan.rounds:
        return f"The fight ended in round {len(fight.rounds)}, so no more can be fought."
    if isinstance(wanted, CardsNeed):
        return f"Round {turn(fight)} is being drawn, and needs its cards first."
    return wanted.prompt if isinstance(wanted, InputNeed) else f"One thing first. {wanted.prompt}"


def planned_tactic(game_plan: GamePlan, rounds_fought: int, chance: Chance) -> Tactic:
    count = len(game_plan.tactics)
    return game_plan.tactics[chance.randrange(count) if game_plan.shuffled else rounds_fought % count]


def decide(fight: Fight, chance: Chance) -> Move:
    """The move that the app makes when there is nobody to ask."""
    if fight.drawing:
        return Choice(Method.KO if fight.drawing.stage is Stage.STOPPAGE else drawing.CUT)
    if (loser := debtor(fight)) is not None:
        traits = fight.traits_left(loser)
        return Choice(max(traits, key=traits.__getitem__))
    if len(fight.rounds) == fight.plan.rounds:
        return Choice(READ)
    red, blue = (planned_tactic(fight.plan.game_plans[each], len(fight.rounds), chance) for each in CORNERS)
    return Tactics((red, blue))
