"""Playing a game of Contenders: scenes, the endgame and the epilogues. Each is one step."""

from collections.abc import Callable

from sqlalchemy import select

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.boxing import casting, table
from gm_companion.campaign.people import roster
from gm_companion.campaign.storage import schema, settings
from gm_companion.campaign.storage.db import Db, Place
from gm_companion.campaign.storage.errors import Gone
from gm_companion.rules.boxing.boxer import Boxer
from gm_companion.rules.boxing.creation import MAX_INVENTED_REP
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import FightPlan
from gm_companion.rules.boxing.scene_table import WITH_A_FIGHT, SceneKind
from gm_companion.rules.boxing.scenes import SCENES, ContendersScene, Terms
from gm_companion.rules.boxing.table import LAST_FIGHT_ROUNDS, Phase, last_pairings
from gm_companion.rules.cards import deal
from gm_companion.rules.dice import Chance
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import BoutKind, Status
from gm_companion.rules.ids import BoutId
from gm_companion.rules.ledger import BY_HAND
from gm_companion.rules.own_dice import Rollers, own_part, with_other_hands
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.scenes.engine import PLAY, SetVerdict
from gm_companion.rules.steps import Answer, Cards, CardsNeed, Choice, Replan
from gm_companion.rules.values import replace

TABLE = Place.of_scenes(GAME.name)

Dealer = Callable[[CardsNeed], Cards]
"""A source of a scene's cards: the app's deck, or what the GM has typed from a real one."""


def app_deck(chance: Chance) -> Dealer:
    return lambda need: Cards(deal(need.sizes, chance))


def own_deck(rollers: Rollers, read: Callable[[CardsNeed], Cards], chance: Chance) -> Dealer:
    """Return a dealer that reads the rollers' hands and deals the others. With no roller, it reads all."""

    def dealer(need: CardsNeed) -> Cards:
        own = own_part(need, rollers)
        return (
            read(need) if not isinstance(own, CardsNeed) else with_other_hands(need, own, read(own), chance)
        )

    return dealer


def seat(db: Db, contender: Boxer) -> PersonId:
    person = roster.add(db, GAME, replace(contender, player=True))
    db.describe(f"Add {contender.name}", TABLE)
    return person


def play_scene(db: Db, terms: Terms, story: str, dealer: Dealer) -> BoutId:
    """Play and post a Contender's scene. Return the fight that it leads to, or else the scene itself."""
    now, line = table.load(db), table.timelines(db)[-1]
    own = next((each for each in now.seats if each.boxer.id == terms.person), None)
    if own is None:
        raise Gone("Contender")
    if terms.kind is not SceneKind.EPILOGUE and now.in_endgame:
        raise Illegal("The endgame has begun, so only its fights and the epilogues are left.")
    if terms.kind is SceneKind.EPILOGUE and (now.phase is not Phase.EPILOGUES or own.has_played):
        raise Illegal("Each Contender has one epilogue, after the endgame’s last fight.")
    if now.act > len(line.acts) and not now.in_endgame:
        table.store(db, replace(line, acts=(*line.acts, settings.next_moment(db))))
    scene = bouts.book(db, SCENES, terms.plan(story))
    need = SCENES.need(bouts.answer(db, SCENES, scene, Choice(PLAY), "").state)
    if isinstance(need, CardsNeed):
        bouts.answer(db, SCENES, scene, dealer(need), "")
    finalising.finalise(db, scene)
    onward = _fight_for(db, terms) if terms.kind in WITH_A_FIGHT else scene
    db.describe(f"Play {own.boxer.name}’s {terms.kind.label} scene", TABLE)
    return onward


def waiting_fight(db: Db, person: PersonId) -> bouts.Header | None:
    """Find the earliest fight that has this boxer in a corner and is not finalised."""
    c, seen = schema.bouts.c, schema.appearances.c
    own = select(c.id).join(schema.appearances).where(seen.person_id == person, seen.side.is_not(None))
    found = db.scalar(own.where(c.status != Status.FINAL).order_by(c.id).limit(1))
    return bouts.header(db, found) if found else None


def booked_fights(db: Db, person: PersonId) -> list[FightPlan]:
    """Read the plans of the fights, not yet begun, in which this person boxes or bets."""
    c = schema.bouts.c
    own = select(c.id).join(schema.appearances).where(schema.appearances.c.person_id == person)
    booked = db.scalars(own.where(c.kind == BoutKind.BOUT, c.status == Status.BOOKED)).all()
    return [bouts.state_of(db, GAME, each).plan for each in booked]


def _fight_for(db: Db, terms: Terms) -> BoutId:
    if terms.kind is SceneKind.FIGHT and (waiting := waiting_fight(db, terms.person)):
        return waiting.id
    plan = FightPlan(boxers=(terms.person, NOBODY), threat=terms.kind is SceneKind.THREAT_FIGHT)
    return bouts.book(db, GAME, plan)


def retell(db: Db, scene: BoutId, story: str) -> None:
    """Give a played scene its line of story, or another one."""
    _amend(db, scene, lambda state: Replan(replace(state.plan, text=story.strip())), "Tell a scene’s story")


def overrule(db: Db, scene: BoutId, *, won: bool) -> None:
    """Say that a scene's draw was won or lost, whatever the cards, and post that outcome instead."""
    _amend(db, scene, lambda state: SetVerdict(0, won), "Overrule a scene")


def _amend(db: Db, scene: BoutId, answer: Callable[[ContendersScene], Answer], label: str) -> None:
    head = bouts.header(db, scene)
    if head is None or (head.game, head.kind) != (GAME.name, BoutKind.SCENE):
        raise Gone("scene")
    if head.status is Status.FINAL:
        finalising.reopen(db, scene)
    bouts.play(db, SCENES, scene, lambda state: SCENES.answer(state, answer(state)), label)
    if head.status is Status.FINAL:
        finalising.finalise(db, scene)
    db.describe(label, replace(TABLE, id=scene))


def begin_endgame(db: Db, chance: Chance) -> None:
    """Book the last fights. A Contender who is left over meets an NPC invented at his own Rep."""
    now = table.load(db)
    if now.phase is not Phase.ACTS:
        raise Illegal("The endgame has begun already." if now.in_endgame else "Make a Contender first.")
    began, fights = settings.next_moment(db), []
    for first, *rival in last_pairings(tuple(each.boxer for each in now.seats)):
        other = rival[0].id if rival else casting.invent(db, min(first.rep, MAX_INVENTED_REP), chance)
        fights.append(bouts.book(db, GAME, FightPlan(boxers=(first.id, other), rounds=LAST_FIGHT_ROUNDS)))
    table.store(db, replace(table.timelines(db)[-1], endgame=began, last_fights=tuple(fights)))
    db.describe("Begin the endgame", TABLE)


def begin_another_game(db: Db) -> None:
    """Retire the Contenders of a finished game, and clear the table. Its chronicle can still be printed."""
    now = table.load(db)
    if now.phase is not Phase.OVER:
        raise Illegal("This game has not reached its end.")
    roster.save_all(db, GAME, [replace(each.boxer, retired=True) for each in now.seats], BY_HAND)
    table.store(db, replace(table.timelines(db)[-1], closed=settings.next_moment(db)), table.Timeline())
    db.describe("Begin another game", TABLE)
