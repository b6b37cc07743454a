"""A game of Contenders in its third act: an eliminator won, and the title fight ready to start."""

import msgspec

from gm_companion.campaign.bouts import bouts, finalising
from gm_companion.campaign.boxing import turns
from gm_companion.campaign.people import roster
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.campaign.storage.db import Db
from gm_companion.locations import resource
from gm_companion.rules.booking import Side
from gm_companion.rules.boxing.boxer import Boxer, Trait
from gm_companion.rules.boxing.engine import READ, Fought
from gm_companion.rules.boxing.game import GAME
from gm_companion.rules.boxing.plan import CORNERS, Bet, FightPlan, GamePlan
from gm_companion.rules.boxing.scene_table import SceneKind
from gm_companion.rules.boxing.scenes import Terms
from gm_companion.rules.boxing.scoring import Round
from gm_companion.rules.boxing.tactics import CLEAN_TACTICS
from gm_companion.rules.cards import DECK, is_red
from gm_companion.rules.ids import BoutId, ShowId
from gm_companion.rules.steps import Cards, CardsNeed, Choice
from gm_companion.rules.values import Value
from gm_companion.sample.playing import days_ago, replay

_RED, _BLUE = CORNERS
_ELIMINATOR = (
    Fought(Round(_BLUE, views=(_BLUE, _RED, _BLUE))),
    Fought(Round(_RED, 2)),
    Choice(Trait.CONDITIONING),
    Fought(Round(_BLUE, dirty=(_BLUE,))),
    Fought(Round(_RED, views=(_RED, _RED, _BLUE))),
    Choice(READ),
)


class _Gym(Value):
    title: str
    boxers: tuple[Boxer, ...]


def populate(db: Db) -> None:
    gym = msgspec.toml.decode(resource("sample", "boxing", "gym.toml").read_bytes(), type=_Gym)
    challenger, champion, gambler, journeyman = roster.add_all(db, GAME, gym.boxers)
    tonight, last_week, *_ = (show.id for show in shows.listing(db))
    title = titles.add(db, GAME, gym.title)
    titles.enter_holder(db, title, Side(gym.boxers[1].name, (champion,)), days_ago(db, 210))

    eliminator = bouts.book(db, GAME, FightPlan(boxers=(challenger, journeyman), rounds=4), last_week)
    _below_the_main_event(db, last_week, eliminator)
    _play(db, Terms(SceneKind.FIGHT, challenger), "Four rounds stand between Marty and a shot at the title.")
    replay(db, GAME, eliminator, _ELIMINATOR)
    finalising.finalise(db, eliminator)
    _play(db, Terms(SceneKind.WORK, gambler, 2), "Ines mends the whole fleet’s nets in one wet night.", 2, 1)

    plan = FightPlan(
        boxers=(challenger, champion),
        rounds=8,
        bets=(Bet(gambler, _RED, 2),),
        game_plans=(GamePlan(), GamePlan(CLEAN_TACTICS, shuffled=True)),
    )
    fight = _play(db, Terms(SceneKind.PROMOTION, challenger), "Pop Lasker talks the promoter into it.")
    bouts.replan(db, GAME, fight, plan, "")
    shows.move_bout(db, fight, tonight)
    _below_the_main_event(db, tonight, fight)
    titles.put_at_stake(db, fight, title)
    _play(
        db, Terms(SceneKind.TRAINING, gambler, 3, Trait.POWER.value), "A sandbag, a rafter and a month.", 2, 0
    )
    visit = Terms(SceneKind.CONNECTION, challenger, 1, "Nuala Quill")
    _play(db, visit, "Marty brings flowers. Nuala asks what they cost.", 1, 1)


def _below_the_main_event(db: Db, show_id: ShowId, fight: BoutId) -> None:
    """The shows are a wrestling promotion's, so its own title match stays at the top of the bill."""
    slots = cards.card(db, show_id).slots
    shows.reorder(db, show_id, fight, next((at for at, slot in enumerate(slots) if slot.title_id), 0))


def _play(db: Db, terms: Terms, story: str, *reds: int) -> BoutId:
    """Play a scene in which each hand has so many red cards."""
    red, black = ([card for card in DECK[::5] if is_red(card) is wanted] for wanted in (True, False))

    def dealer(need: CardsNeed) -> Cards:
        hands = zip(reds, need.sizes, strict=True)
        return Cards(
            tuple(tuple((red if at < count else black).pop() for at in range(size)) for count, size in hands)
        )

    return turns.play_scene(db, terms, story, dealer)
