"""Adding someone to the roster from inside a scene."""

from gm_companion.campaign.bouts import bouts
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage.db import Db
from gm_companion.registry import game_named, storage_for
from gm_companion.rules.ids import BoutId
from gm_companion.rules.scenes.engine import AnyScenes
from gm_companion.rules.values import replace


def add_to_scene(db: Db, scenes: AnyScenes, bout_id: BoutId, name: str) -> None:
    """Put a new person on the roster and in the scene, as one step."""
    game, plan = game_named(scenes.name), bouts.state_of(db, scenes, bout_id).plan
    person = roster.add(db, game, storage_for(game.name).newcomer(db, game, name))
    bouts.replan(db, scenes, bout_id, replace(plan, cast=(*plan.cast, person)), f"Add {name}")
