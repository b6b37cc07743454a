"""No secret is in any file or file name, and changing only a secret changes no byte of the website."""

from functools import partial

from gm_companion.campaign.bouts import bouts, finalising, log
from gm_companion.campaign.grappling import betting, booth, casting
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import profiles
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.campaign.storage import games, settings
from gm_companion.campaign.story import beats, journal, narration, storylines
from gm_companion.documents import standings
from gm_companion.documents.characters import character_sheet
from gm_companion.documents.grappling.booth import takings
from gm_companion.documents.model import Audience
from gm_companion.documents.poster import show_poster
from gm_companion.documents.roster import roster_list
from gm_companion.documents.screen.boards import bill_of
from gm_companion.documents.screen.spoken import spoken
from gm_companion.registry import GAME_NAMES, game_named, rules_of
from gm_companion.rules.booking import Side
from gm_companion.rules.boxing.game import GAME as BOXING
from gm_companion.rules.boxing.plan import Bet, Corner
from gm_companion.rules.grappling.game import GAME as GRAPPLING
from gm_companion.rules.grappling.grappler import Grappler
from gm_companion.rules.log import Note
from gm_companion.rules.narration import Narration
from gm_companion.rules.story import Mention, Subject
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.plan import Finish, Spot
from gm_companion.rules.wrestling.segments import SEGMENTS
from gm_companion.rules.wrestling.wrestler import Injury, Move, MoveKind, Trait
from tests.builders import plan_of
from tests.careers import play_out
from tests.documents.leaks import in_every_format
from tests.segments import SECRET, promo
from tests.website.sites import page, published

TONIGHT, THE_BOOTH = 2, 3


def edit(db, game, name, **changes):
    person = people.get(db, game, people.named(db, game, name))
    roster.save(db, game, replace(person, **changes))
    return person.id


def replan(db, bout_id, **changes):
    game = rules_of(bouts.header(db, bout_id))
    plan = game.booking(bouts.state_of(db, game, bout_id)).plan
    bouts.replan(db, game, bout_id, replace(plan, **changes), "Plant")


def plant_in_people(db):
    for game in map(game_named, GAME_NAMES):
        for person in people.everyone(db, game):
            roster.save(db, game, replace(person, notes="zzNotes"))
    stranger = {
        "traits": (Trait("zzTrait", 1, ("Power",)),),
        "moves": (Move("zzMove", MoveKind.FINISHER),),
        "injuries": (Injury(Severity.MINOR, "zzBodyPart"),),
    }
    edit(db, GAME, "The Lamplighter", **stranger)
    edit(db, GRAPPLING, "Tanzor the Strong", strength=97)
    edit(db, BOXING, "Otis Dunmore", power=9)
    edit(db, BOXING, "Ines Calloway", cash=47)
    roster.add(db, GAME, GAME.person_type("zzRetiredUnseen", retired=True))


def plant_in_bouts(db):
    for show in 1, TONIGHT, THE_BOOTH:
        for bout_id in shows.card(db, show):
            head = bouts.header(db, bout_id)
            log.append(db, bout_id, [Note(0, "zzLogNote")])
            if show != 1:
                replan(db, bout_id, gm_notes="zzPlanNotes")
                narration.write_for_bout(db, bout_id, Narration(after="zzAfterTheBell"))
            if head.name.startswith("The Lamplighter"):
                who = people.named(db, GAME, "The Lamplighter")
                finish, spot = Finish(who, "zzMethod", "zzFinisher", "zzFinish"), Spot(who, "Power", "zzSpot")
                replan(db, bout_id, finish=finish, spots=(spot,))
            if head.name == "Marty Quill v Otis Dunmore":
                replan(db, bout_id, bets=(Bet(people.named(db, BOXING, "Ines Calloway"), Corner.BLUE, 1),))
    betting.take_bet(db, shows.card(db, THE_BOOTH)[0], "zzBettor", 0, 10, (1, 1))
    narration.write_for_show(db, TONIGHT, Narration(after="zzAfterTheShow"))
    bouts.book(db, SEGMENTS, promo(type="attack", title="zzSurprise", text="zzAttack"), TONIGHT)
    bouts.book(db, GAME, plan_of(title="zzUnscheduled"))
    later = shows.add(db, shows.Show("zzLaterShow", "9000-01-01"))
    bouts.book(db, GAME, plan_of(title="zzLaterBout"), later)


def plant_in_stories(db):
    (known,) = storylines.listing(db)
    storylines.save(db, known.id, known.name, known.summary, "zzPlan")
    attacker = people.named(db, GAME, "The Lamplighter")
    storylines.set_people(db, known.id, [*(each.id for each in known.people), attacker])
    beats.save(db, beats.Beat(known.id, "zzPlannedBeat", TONIGHT))
    beats.save(db, beats.Beat(known.id, "zzSecretBeat", date="2001-01-01", secret=True))
    storylines.add(db, GAME, "zzStoryline", (1, 2))
    about = [Mention(Subject.STORYLINE, known.id, known.name), Mention(Subject.PERSON, 1, "Jory Finch")]
    journal.add(db, f"zzJournal @{known.name} @Jory Finch", linked=about)


def plant(db):
    for each in plant_in_people, plant_in_bouts, plant_in_stories:
        each(db)


def leaks(site):
    texts = {
        path: path.encode() + (data if path.endswith((".html", ".json")) else b"")
        for path, data in site.items()
    }
    return [path for path, text in texts.items() if b"zz" in text.lower().replace(b"uzz", b"")]


def test_planting_secrets_changes_no_file(harbour):
    before = published(harbour)
    harbour.run(plant)
    assert published(harbour) == before


def test_secrets_stay_out_once_their_bouts_are_played(harbour):
    harbour.run(plant_in_people)
    contest = harbour.read(shows.card, THE_BOOTH)[0]
    harbour.run(betting.take_bet, contest, "zzBettor", 0, 10, (1, 1))
    harbour.run(casting.add_to_queue, THE_BOOTH, Grappler("Still Queueing"))
    harbour.run(booth.use_ring, contest, "Use the ring")
    fight = next(each.id for each in harbour.read(cards.card, TONIGHT).slots if each.game == BOXING.name)
    match = harbour.run(bouts.book, GAME, plan_of(Spot(1, "Power", receiver=2), finish=Finish(1)), TONIGHT)
    for bout_id, game in (contest, GRAPPLING), (fight, BOXING), (match, GAME):
        harbour.run(replan, bout_id, gm_notes="zzPlanNotes")
        play_out(harbour, bout_id, game)
        harbour.run(log.append, bout_id, [Note(1, "zzLogNote")])
        harbour.run(finalising.finalise, bout_id)
    scene = harbour.run(bouts.book, SEGMENTS, promo(SECRET, gm_notes="zzSceneNotes", title="Words"))
    play_out(harbour, scene, SEGMENTS)
    harbour.run(bouts.book, SEGMENTS, promo(text="zzUnplayedScene"), TONIGHT)
    harbour.run(titles.enter_holder, 1, Side("Old Champ", ()), "1990-01-01", "zzReignNote")

    site = published(harbour)

    assert leaks(site) == []
    assert "Aliyas" not in page(site, "results/.*-v-odo-pellam").text
    assert "Heel" not in page(site, "results/.*-words").text
    assert not any("v-still-queueing" in path for path in site)


def test_a_secret_counter_is_left_off_a_players_own_page(harbour):
    rules = harbour.read(settings.house_rules, GAME)
    assert "Action points" in page(published(harbour), "people/jory-finch").text
    hidden = tuple(replace(each, secret=True) for each in rules.counters)
    harbour.run(settings.set_house_rules, GAME, replace(rules, counters=hidden))
    assert "Action points" not in page(published(harbour), "people/jory-finch").text


def test_what_is_made_secret_again_leaves_the_folder(harbour):
    story = harbour.run(storylines.add, GAME, "zzStory", (1, 2))
    harbour.run(storylines.save, story, "zzStory", "Something is coming.", "")
    assert "storylines/zzstory.html" in leaks(published(harbour))
    harbour.undo()
    assert leaks(published(harbour)) == []


def test_a_game_that_is_hidden_is_not_published(harbour):
    def words(site):
        return b"".join(data for path, data in site.items() if path.endswith(".html"))

    harbour.run(titles.add, BOXING, "Dockside Belt")
    others = b"Marty Quill", b"Tanzor", b"Dockside Belt"
    assert all(each in words(published(harbour)) for each in others)
    harbour.run(games.choose, [GAME.name])
    site = words(published(harbour))
    assert b"Jory Finch" in site
    assert [each for each in others if each in site] == []


def campaign_papers(db):
    """The players' copies that are made from more of the campaign than one bout, in every format."""
    profile_of, documents = partial(profiles.of_person, db), []
    for game in map(game_named, GAME_NAMES):
        rules, everyone = settings.house_rules(db, game), people.everyone(db, game)
        others = [each for each in everyone if each.is_listed and not each.player]
        documents += (
            standings.rankings(game.name, profiles.rankings(db, game), "", Audience.PLAYER),
            standings.champions(game.name, profiles.championships(db, game), "", Audience.PLAYER),
            roster_list(game.name, everyone, rules, Audience.PLAYER),
            *(
                character_sheet(game.name, each, rules, profile_of(each.id), Audience.PLAYER)
                for each in others
            ),
        )
    tonight = shows.get(db, TONIGHT).setting, cards.in_full(db, TONIGHT), profile_of
    documents += show_poster(*tonight, Audience.PLAYER), takings(booth.load(db, THE_BOOTH), Audience.PLAYER)
    return [*map(in_every_format, documents), spoken(bill_of(*tonight))]


def test_planting_secrets_changes_no_ranking_lineage_poster_or_strangers_sheet(harbour):
    before = harbour.read(campaign_papers)
    harbour.run(plant)
    assert harbour.read(campaign_papers) == before
