"""A round that the app draws: domination, then Damage, then the referee's part. Every number here is ours.

`exact_odds` restates these rules over arrays, so change a rule in both.
"""

from gm_companion.rules.boxing import draws
from gm_companion.rules.boxing.boxer import Trait
from gm_companion.rules.boxing.fight import Draw, Drawing, Fight, Stage
from gm_companion.rules.boxing.house_rules import Tiring
from gm_companion.rules.boxing.plan import CORNERS, Corner
from gm_companion.rules.boxing.scoring import STOPPAGES, WARNINGS_ALLOWED, Method, Round, leader
from gm_companion.rules.boxing.tactics import Tactic
from gm_companion.rules.cards import Hands
from gm_companion.rules.steps import CardsNeed, ChoiceNeed, Hand, Option
from gm_companion.rules.values import Part, replace

CUT = "cut"
WARN = "warn"
LET_GO = "let_go"
_CUT = Option(CUT, "Cut a card")


def begin(fight: Fight, tactics: tuple[Tactic, Tactic]) -> Fight:
    dirty = tuple(corner for corner in CORNERS if tactics[corner] is Tactic.STREET_STYLE)
    return replace(fight, drawing=Drawing(Round(dirty=dirty, tactics=tactics), suspects=dirty))


def hand(fight: Fight, corner: Corner, trait: Trait, tactic: Tactic) -> Hand:
    """What a boxer draws on Technique, Power or Cover with this tactic."""
    values, condition = fight.booking.rules.values(tactic), fight.conditions[corner]
    if trait is Trait.TECHNIQUE:
        draw, bonus = Draw.DOMINATION, values.domination
    else:
        draw, bonus = Draw.DAMAGE, values.damage if trait is Trait.POWER else values.cover
    boxer = fight.boxer(corner)
    fresh, now = boxer.rating(trait), fight.rating(corner, trait)
    parts = [Part(trait.value, fresh)]
    if now != fresh:
        parts.append(Part("worn down" if now < fresh else "lifted", now - fresh))
    parts.append(Part(tactic.label, bonus))
    if trait is Trait.TECHNIQUE and _is_tiring(fight, corner):
        parts.append(Part("tiring", -1))
    extras = (extra for extra in condition.extras if extra.draw is draw)
    parts += (Part(f"GM: {extra.reason}" if extra.reason else "GM", extra.cards) for extra in extras)
    label = "Domination" if trait is Trait.TECHNIQUE else trait.value
    return draws.hand(boxer.name, label, tuple(parts), boxer.id)


def _is_tiring(fight: Fight, corner: Corner) -> bool:
    """Say whether the coming round is past what a boxer's Conditioning lasts, where that rule is on."""
    if fight.booking.rules.tiring is Tiring.OFF:
        return False
    return len(fight.rounds) + 1 > 2 * fight.rating(corner, Trait.CONDITIONING)


def drawers(drawing: Drawing) -> tuple[Corner, Corner]:
    """The corners that draw the first and the second hand of the present draw."""
    winner = drawing.so_far.winner
    return CORNERS if winner is None else (winner, winner.other)


def need(fight: Fight, drawing: Drawing) -> CardsNeed | ChoiceNeed:
    stage, tactics = drawing.stage, drawing.so_far.tactics
    if stage is Stage.DOMINATION or stage is Stage.DAMAGE:
        first, second = drawers(drawing)
        attack, defence = (Trait.POWER, Trait.COVER) if stage is Stage.DAMAGE else (Trait.TECHNIQUE,) * 2
        return CardsNeed(
            (hand(fight, first, attack, tactics[first]), hand(fight, second, defence, tactics[second]))
        )
    if stage is Stage.TIE:
        red, blue = (fight.name(corner) for corner in CORNERS)
        if drawing.cutting:
            return CardsNeed((Hand("Narrator", draws.CUT, 1, f"Red for {red}, black for {blue}"),))
        options = (Option(Corner.RED.name, red), Option(Corner.BLUE.name, blue), _CUT)
        return ChoiceNeed(stage, "Nothing between them. Who gets the round?", options)
    if stage is Stage.WARNING:
        suspect = drawing.suspects[0]
        boxer, count = fight.boxer(suspect), fight.conditions[suspect].warnings + 1
        if drawing.cutting:
            return CardsNeed((Hand("Referee", draws.CUT, 1, f"Black warns {boxer.name}"),))
        warn = "Disqualify" if count == WARNINGS_ALLOWED else "Warn"
        options = (Option(WARN, f"{warn} ({count} of {WARNINGS_ALLOWED})"), Option(LET_GO, "Let it go"), _CUT)
        return ChoiceNeed(stage, f"{boxer.name} fought dirty. Does the referee step in?", options, boxer.id)
    loser = fight.boxer(drawers(drawing)[1])
    endings = tuple(Option(method, method.name) for method in STOPPAGES)
    return ChoiceNeed(stage, f"{loser.name} is outclassed. How does it end?", endings, loser.id)


def deal(fight: Fight, drawing: Drawing, hands: Hands) -> Fight:
    first, last, so_far = draws.successes(hands[0]), draws.successes(hands[-1]), drawing.so_far
    if drawing.stage is Stage.DAMAGE:
        return _to_the_referee(fight, replace(so_far, damage=first - last), drawing.suspects)
    if drawing.stage is Stage.TIE:
        return choose(fight, drawing, (Corner.RED if first else Corner.BLUE).name)
    if drawing.stage is Stage.WARNING:
        return choose(fight, drawing, LET_GO if first else WARN)
    if (winner := leader((first, last))) is not None:
        return replace(fight, drawing=Drawing(replace(so_far, winner=winner), Stage.DAMAGE, drawing.suspects))
    red, blue = (fight.booking.rules.values(tactic).damage for tactic in so_far.tactics)
    if (pressed := leader((red, blue))) is not None:
        return _to_the_referee(fight, replace(so_far, winner=pressed), drawing.suspects)
    return replace(fight, drawing=replace(drawing, stage=Stage.TIE))


def choose(fight: Fight, drawing: Drawing, key: str) -> Fight:
    so_far = drawing.so_far
    if key == CUT:
        return replace(fight, drawing=replace(drawing, cutting=True))
    if drawing.stage is Stage.TIE:
        return _to_the_referee(fight, replace(so_far, winner=Corner[key]), drawing.suspects)
    if drawing.stage is Stage.WARNING:
        warned = (*so_far.warned, drawing.suspects[0]) if key == WARN else so_far.warned
        return _to_the_referee(fight, replace(so_far, warned=warned), drawing.suspects[1:])
    return fight.with_round(replace(so_far, stoppage=Method(key)))


def _to_the_referee(fight: Fight, so_far: Round, suspects: tuple[Corner, ...]) -> Fight:
    if suspects:
        return replace(fight, drawing=Drawing(so_far, Stage.WARNING, suspects))
    after = fight.with_round(so_far)
    if after.result and after.result.method in STOPPAGES:
        return replace(fight, drawing=Drawing(so_far, Stage.STOPPAGE))
    return after
