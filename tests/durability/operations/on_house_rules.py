"""Random operations on house rules, skills and the move library."""

from enum import Enum

from gm_companion.campaign.storage import settings
from gm_companion.campaign.wrestling import catalogue
from gm_companion.campaign.wrestling.library import move_library
from gm_companion.rules.values import Value, replace
from gm_companion.rules.wrestling.library import LibraryMove
from gm_companion.rules.wrestling.skills import Contact
from tests.durability.operations.invention import invented, varied
from tests.durability.operations.picks import GAMES, WRESTLING, either, name
from tests.durability.operations.register import operation


@operation(3)
def change_the_rules(db, rng):
    game, rules = rng.choice(GAMES), settings.house_rules(db, WRESTLING)
    skill, move = rng.choice(rules.skills).id, rng.choice(move_library(db)).name
    table = tuple(replace(grade, shows=rng.randrange(4)) for grade in rules.injury_table)

    def switch():
        own = settings.house_rules(db, game)
        field = rng.choice(own.__struct_fields__)
        if isinstance(now := getattr(own, field), Enum):
            own = replace(own, **{field: rng.choice(list(type(now)))})
        elif isinstance(now, Value):
            own = replace(own, **{field: varied(now, rng)})
        settings.set_house_rules(db, game, own)

    either(
        rng,
        *[switch] * 2,
        lambda: catalogue.add_skill(db, name(rng)),
        *[lambda: catalogue.rename_skill(db, skill, name(rng))] * 2,
        lambda: catalogue.describe_skill(db, skill, rng.choice(list(Contact)), "arm"),
        lambda: catalogue.remove_skill(db, skill),
        lambda: catalogue.restore_skill(db, skill),
        lambda: catalogue.save_move(
            db, replace(invented(LibraryMove, rng), skill=skill), rng.choice(("", move))
        ),
        lambda: catalogue.delete_move(db, move),
        lambda: catalogue.set_injury_table(db, table),
    )
