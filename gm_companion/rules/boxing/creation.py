"""Making boxers: a Contender from the campaign's pools of points, or an NPC by chance. Both ways are ours."""

from gm_companion.rules.boxing.boxer import TRAITS, Boxer
from gm_companion.rules.boxing.house_rules import HouseRules
from gm_companion.rules.dice import Chance, picked
from gm_companion.rules.errors import Illegal
from gm_companion.rules.values import replace

MAX_INVENTED_REP = 99
_STARTING_PAIN = 2
_EVEN_MATCH_REP = 2
"""The Rep at which an invented NPC has as many Trait points as a new Contender."""

_GIVEN = ("Abe", "Benny", "Cass", "Dutch", "Enzo", "Floss", "Gus", "Hal", "Izzy", "Jory", "Lev", "Nico")
_FAMILY = ("Ashgrove", "Brandt", "Corrigal", "Delacourt", "Fenn", "Garrity", "Kessock", "Okoro", "Pask")
_STYLES = (
    "A tidy boxer who is never where the punch is aimed.",
    "A puncher who needs only one, and waits for it.",
    "A spoiler with high elbows and a hard head.",
    "A grinder who is still coming forward at the last bell.",
)
"""What people say of a boxer, by his best Trait."""


def usual_contender(rules: HouseRules) -> Boxer:
    """Return a nameless Contender with both pools spent, for a player to start from."""
    each, over = divmod(rules.trait_points, len(TRAITS))
    traits = {trait.lower(): each + (place < over) for place, trait in enumerate(TRAITS)}
    points = rules.stat_points + _STARTING_PAIN
    cash, rep = points // 3, points // 6
    boxer = Boxer("", player=True, cash=cash, rep=rep, hope=points - cash - rep, pain=_STARTING_PAIN)
    return replace(boxer, **traits)


def trait_points_left(boxer: Boxer, rules: HouseRules) -> int:
    return rules.trait_points - sum(map(boxer.rating, TRAITS))


def stat_points_left(boxer: Boxer, rules: HouseRules) -> int:
    """Count the points left for Cash, Rep and Hope. Each point of Pain buys one more."""
    return rules.stat_points + boxer.pain - boxer.cash - boxer.rep - boxer.hope


def invented_npc(rep: int, rules: HouseRules, chance: Chance) -> Boxer:
    """Invent an NPC, who has one more Trait point for each point of Rep."""
    if not 0 <= rep <= MAX_INVENTED_REP:
        raise Illegal(f"An invented boxer’s Rep runs from 0 to {MAX_INVENTED_REP}, not {rep}.")
    points = max(len(TRAITS), rules.trait_points + rep - _EVEN_MATCH_REP)
    traits = [max(1, points // 6)] * len(TRAITS)
    for _ in range(points - sum(traits)):
        traits[chance.randrange(len(traits))] += 1
    name = " ".join(picked(names, chance) for names in (_GIVEN, _FAMILY))
    boxer = Boxer(name, description=_STYLES[traits.index(max(traits))], cash=rep, rep=rep)
    ratings = {trait.lower(): value for trait, value in zip(TRAITS, traits, strict=True)}
    return replace(boxer, hope=1 + chance.randrange(3), pain=1 + chance.randrange(3), **ratings)
