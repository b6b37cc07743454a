"""What the GM can do to a fight besides playing it. Each is logged as the GM's."""

from functools import singledispatch

from gm_companion.rules.boxing import commentary, scoring
from gm_companion.rules.boxing.boxer import Boxer, Stat, Trait
from gm_companion.rules.boxing.fight import Change, Draw, Extra, Fight, Stage
from gm_companion.rules.boxing.plan import Corner, FightPlan, check_plan, stakes
from gm_companion.rules.boxing.scoring import Round, Score
from gm_companion.rules.boxing.tactics import MAX_HAND
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.log import Ruling
from gm_companion.rules.steps import Answer, Replan, Step
from gm_companion.rules.values import replace
from gm_companion.rules.words import signed


class SetViews(Answer):
    """A ruling on whom each judge gave a very close round to. With no views, they all follow its winner."""

    round: int
    views: tuple[Corner, ...]


class OverrideScores(Answer):
    """A ruling on each judge's final figures for a round. With no scores, the rules score it again."""

    round: int
    scores: tuple[Score, ...]


class ExtraCards(Answer):
    corner: Corner
    extra: Extra


class ChangeRating(Answer):
    corner: Corner
    rating: Stat | Trait
    amount: int
    reason: str


@singledispatch
def rule(answer: Answer, fight: Fight) -> Step[Fight]:
    raise Illegal("That cannot be done in a boxing fight.")


def _ruled(fight: Fight, text: str, *, told: bool = False) -> Step[Fight]:
    turn = len(fight.rounds) + (fight.drawing is not None)
    return Step(fight, (Ruling(turn, text, text if told else ""),))


def _scored_round(fight: Fight, number: int) -> Round:
    if not 1 <= number <= len(fight.scored):
        raise Illegal(f"Round {number} is not on the cards. Only a round that was scored can be changed.")
    return fight.rounds[number - 1]


def _rescore(fight: Fight, number: int, fought: Round) -> Step[Fight]:
    """Change one round on the cards. If they have been read, they are read again."""
    scoring.check_round(fought)
    after = replace(fight, rounds=(*fight.rounds[: number - 1], fought, *fight.rounds[number:]))
    step = _ruled(after, f"Round {number} is now {commentary.cards_words(after, fought.scores)}.")
    if not (after.result and after.went_the_distance):
        return step
    after = replace(after, result=scoring.decision(after.cards))
    return Step(after, (*step.entries, commentary.bell(after)))


@rule.register
def _set_views(answer: SetViews, fight: Fight) -> Step[Fight]:
    fought = _scored_round(fight, answer.round)
    return _rescore(fight, answer.round, replace(fought, views=answer.views, override=()))


@rule.register
def _override_scores(answer: OverrideScores, fight: Fight) -> Step[Fight]:
    return _rescore(fight, answer.round, replace(_scored_round(fight, answer.round), override=answer.scores))


def _refuse_unmatched(fight: Fight) -> None:
    if not fight.plan.is_matched:
        raise Illegal("Choose a boxer for each corner first.")


@rule.register
def _extra_cards(answer: ExtraCards, fight: Fight) -> Step[Fight]:
    _refuse_unmatched(fight)
    extra, condition = answer.extra, fight.conditions[answer.corner]
    if not 0 < abs(extra.cards) <= MAX_HAND:
        raise Illegal(f"Add or remove from 1 to {MAX_HAND} cards.")
    if fight.result or len(fight.rounds) == fight.plan.rounds:
        raise Illegal("The fight has no draws left.")
    to_come = (Stage.DOMINATION, Stage.DAMAGE) if extra.draw is Draw.DAMAGE else (Stage.DOMINATION,)
    if fight.drawing and fight.drawing.stage not in to_come:
        raise Illegal("That draw is over for this round. Undo takes it back.")
    boxer = fight.boxer(answer.corner)
    cards = f"{signed(extra.cards)} {'card' if abs(extra.cards) == 1 else 'cards'}"
    draw = "domination" if extra.draw is Draw.DOMINATION else "Power or Cover"
    text = f"{cards} on {boxer.name}’s {draw} draw in round {len(fight.rounds) + 1}"
    fight = fight.with_condition(answer.corner, replace(condition, extras=(*condition.extras, extra)))
    return _ruled(fight, text + (f": {extra.reason}" if extra.reason else "."), told=boxer.player)


@rule.register
def _change_rating(answer: ChangeRating, fight: Fight) -> Step[Fight]:
    _refuse_unmatched(fight)
    corner, rating, reason = answer.corner, answer.rating, answer.reason.strip()
    boxer, now = fight.boxer(corner), fight.rating(corner, rating)
    if not answer.amount or not reason:
        raise Illegal("A change needs an amount and a reason.")
    least = stakes(fight.plan)[boxer.id] if rating is Stat.CASH else 0
    if not least <= now + answer.amount <= MAX_NUMBER:
        floor = f"the {least} that is staked on this fight" if least else "0"
        raise Illegal(
            f"{boxer.name}’s {rating} is {now}. It cannot go below {floor}, or over {MAX_NUMBER:,}."
        )
    condition = fight.conditions[corner]
    condition = replace(condition, changes=(*condition.changes, Change(rating.value, answer.amount, reason)))
    fight = fight.with_condition(corner, condition)
    # A penalty that is still to be placed needs a Trait to fall on.
    owed = min(condition.owed, sum(fight.traits_left(corner).values()))
    fight = fight.with_condition(corner, replace(condition, owed=owed))
    return _ruled(fight, f"{signed(answer.amount)} {rating} for {boxer.name}: {reason}", told=boxer.player)


@rule.register(Replan)
def _replan(answer: Replan[FightPlan], fight: Fight) -> Step[Fight]:
    old, new = fight.plan, answer.plan
    check_plan(new)
    if fight.has_begun and new.bets != old.bets:
        raise Illegal("Bets are locked at the bell. Undo goes back to before it.")
    terms = (old.rounds, old.purse, old.threat) != (new.rounds, new.purse, new.threat)
    if new.boxers != old.boxers or (fight.has_begun and terms):
        raise Illegal("The boxers, the length and the purse are fixed once the fight is under way.")
    newcomers = tuple(person for person in answer.newcomers if isinstance(person, Boxer))
    booking = replace(fight.booking, plan=new, people=fight.booking.people + newcomers)
    return Step(replace(fight, booking=booking))
