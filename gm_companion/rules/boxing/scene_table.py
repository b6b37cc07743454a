"""The scenes between fights, as data. Every draw and number is ours, and each campaign may edit them."""

import re
from enum import StrEnum

from gm_companion.rules.errors import Malformed
from gm_companion.rules.values import Value
from gm_companion.rules.words import listed, number, signed


class SceneKind(StrEnum):
    WORK = "work"
    TRAINING = "training"
    CONNECTION = "connection"
    SOOTHE = "soothe"
    THREAT = "threat"
    THREAT_FIGHT = "threat_fight"
    PROMOTION = "promotion"
    FIGHT = "fight"
    FREE_PLAY = "free_play"
    EPILOGUE = "epilogue"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


DRAWN = (SceneKind.WORK, SceneKind.TRAINING, SceneKind.CONNECTION, SceneKind.SOOTHE, SceneKind.THREAT)
"""The scenes that have a row in the table."""
SPENDING = (SceneKind.TRAINING, SceneKind.CONNECTION, SceneKind.SOOTHE)
"""The scenes whose sum is Cash that the Contender spends, win or lose."""
WITH_A_SUM = (SceneKind.WORK, *SPENDING)
WITH_A_CONNECTION = (SceneKind.CONNECTION, SceneKind.THREAT)
WITH_A_FIGHT = (SceneKind.THREAT_FIGHT, SceneKind.PROMOTION, SceneKind.FIGHT)


class Basis(StrEnum):
    """What the size of a hand starts from. Cash in hand is not offered, since it would give bets away."""

    NOTHING = "nothing"
    SUM = "sum"
    TRAIT = "Trait"
    HOPE = "Hope"
    PAIN = "Pain"
    REP = "Rep"
    TECHNIQUE = "Technique"
    POWER = "Power"
    COVER = "Cover"
    CONDITIONING = "Conditioning"


class Target(StrEnum):
    """What an outcome changes: a stat, or the Trait that the player names."""

    CASH = "Cash"
    REP = "Rep"
    HOPE = "Hope"
    PAIN = "Pain"
    TRAIT = "Trait"


class HandSize(Value):
    basis: Basis
    plus: int = 0


class Effect(Value):
    target: Target
    amount: int
    times_sum: bool = False
    """Whether the amount is multiplied by the sum that was named or spent."""


class SceneRow(Value):
    draws: HandSize
    against: HandSize
    wins: tuple[Effect, ...] = ()
    loses: tuple[Effect, ...] = ()

    @property
    def names_a_trait(self) -> bool:
        targets = (effect.target for effect in (*self.wins, *self.loses))
        return Basis.TRAIT in (self.draws.basis, self.against.basis) or Target.TRAIT in targets


_PAIN, _SUM, _MORE_PAIN = HandSize(Basis.PAIN), HandSize(Basis.SUM), Effect(Target.PAIN, 1)


class SceneTable(Value):
    work: SceneRow = SceneRow(HandSize(Basis.PAIN, 1), _SUM, (Effect(Target.CASH, 1, True),), (_MORE_PAIN,))
    training: SceneRow = SceneRow(_SUM, HandSize(Basis.TRAIT), (Effect(Target.TRAIT, 1),))
    connection: SceneRow = SceneRow(HandSize(Basis.SUM, 1), _PAIN, (Effect(Target.HOPE, 1),), (_MORE_PAIN,))
    soothe: SceneRow = SceneRow(_SUM, _PAIN, (Effect(Target.PAIN, -1),))
    threat: SceneRow = SceneRow(HandSize(Basis.HOPE), _PAIN, (), (Effect(Target.HOPE, -1), _MORE_PAIN))
    top_wage: int = 5
    """The largest sum that a Work scene may name."""

    def row(self, kind: SceneKind) -> SceneRow:
        row: SceneRow = getattr(self, kind)
        return row


_NOTHING = "nothing"
_EFFECT = re.compile(r"(?P<sign>[+\-−–]?)\s*(?P<size>[0-9]{1,2})?(?P<sum>\s*[×x*]?\s*sum)?\s+(?P<target>\w+)")


def size_words(size: HandSize) -> str:
    if size.basis is Basis.NOTHING:
        return number(size.plus)
    return f"{size.basis} {signed(size.plus)}" if size.plus else size.basis.value


def effects_words(effects: tuple[Effect, ...]) -> str:
    """Word an outcome as `read_effects` reads it: `+sum Cash, −1 Hope`."""

    def amount(effect: Effect) -> str:
        figure = signed(effect.amount)
        if not effect.times_sum:
            return figure
        return f"{figure[0]}sum" if abs(effect.amount) == 1 else f"{figure}×sum"

    return ", ".join(f"{amount(effect)} {effect.target}" for effect in effects) or _NOTHING


def read_effects(text: str) -> tuple[Effect, ...]:
    targets, effects = {target.casefold(): target for target in Target}, []
    for part in (each.strip() for each in text.split(",")):
        if part.casefold() in ("", _NOTHING):
            continue
        found = _EFFECT.fullmatch(part.casefold())
        if not (found and (found["size"] or found["sum"]) and found["target"] in targets):
            raise Malformed(
                f"“{part}” is not an outcome. Write one such as “+1 Hope, −1 Pain” or “+sum Cash”, "
                f"on {listed(Target, 'or')}."
            )
        amount = int(found["size"] or 1) * (1 if found["sign"] in ("", "+") else -1)
        effects.append(Effect(targets[found["target"]], amount, bool(found["sum"])))
    return tuple(effect for effect in effects if effect.amount)
