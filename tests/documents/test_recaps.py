"""Recaps follow the dice, results read as fans write them, and narration reaches every document."""

import random
import re

import pytest

from gm_companion.documents import posts, show_posts, votes
from gm_companion.documents.formats import bbcode, markdown, plain
from gm_companion.documents.highlights import Weight, as_written
from gm_companion.documents.model import Audience, Paragraph
from gm_companion.documents.recap import IN_BRIEF, Teller
from gm_companion.documents.wrestling.game_documents import DOCUMENTS
from gm_companion.exchange.wrestling.pasted_plan import read_plan
from gm_companion.rules.booking import Setting, Undecided
from gm_companion.rules.game import Bout, Overruling, Status
from gm_companion.rules.ledger import Result, TitleDecided, Unclaimed
from gm_companion.rules.log import Event
from gm_companion.rules.narration import NO_NARRATION, Narration
from gm_companion.rules.play import advance
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.growth import LEVEL_UP
from gm_companion.rules.wrestling.plan import Entrant, Finish, Role, Spot
from gm_companion.rules.wrestling.skills import Contact
from gm_companion.rules.wrestling.wrestler import Move
from tests.builders import BRICK, DIVE, SLAM, TAUNT, TOMMY, match_of, played
from tests.documents.leaks import player_output

PEOPLE = replace(TOMMY, player=True), replace(BRICK, scouted=True)
ENTRANCES = "7 7", "7 7"
SPLASH = Spot(1, "Aerial", "Comet Splash: Tommy puts Brick away", move="Comet Splash", contact=Contact.NONE)
PLAYER = Audience.PLAYER


def bout_of(*answers, spots=(TAUNT, SPLASH), people=PEOPLE, finish=None, **fields):
    match, log = played(match_of(*spots, people=people, finish=finish or Finish(1, "pinfall")), *answers)
    return Bout("wrestling", match, entries=tuple(log), **fields)


def rolled(seed, people=PEOPLE):
    spots = [replace(spot, text=f"Move {at}") for at, spot in enumerate([SLAM, DIVE, TAUNT] * 5)]
    match = match_of(*spots, people=people, finish=Finish(1), star_factor=6, title=f"Match {seed}")
    step = advance(GAME, match, random.Random(seed), unattended=True)
    return Bout("wrestling", step.state, entries=step.entries)


def recap(bout):
    return plain.render(posts.recap_post(bout, PLAYER))


def sentences(blocks):
    told = (block.text for block in blocks if isinstance(block, Paragraph) and isinstance(block.text, str))
    return re.findall(r"[^ .][^.]*\.", " ".join(told))


def test_a_finisher_puts_someone_away_only_if_the_dice_say_so():
    hit, botched = (recap(bout_of(*ENTRANCES, "7 7 2", faces)) for faces in ("8 8 8", "1 2 2"))
    assert "Tommy puts Brick away" in hit
    assert "puts Brick away" not in botched
    assert re.search(
        r"(botches|fluffs|gets) the Comet Splash|Comet Splash is (meant to be|the finish)", botched
    )


def test_a_strangers_move_is_not_named_unless_the_spot_names_it():
    bout = bout_of(*ENTRANCES, "1 2 2", spots=(replace(SPLASH, text="Up top"),), people=(TOMMY, BRICK))
    assert "“Up top”" in recap(bout)
    assert "Comet" not in recap(bout)


def test_the_crowd_an_injury_and_a_new_level_are_told_in_order():
    bout = bout_of("2 2", "7 7", "8 8 8", "8 8 8", "1 2 2", "2 2 2", "2 2 2", "2 2 2", spots=(DIVE, SLAM))
    level = Event(2, "", "Level up: Tommy Vale is now Impressive at Aerial.", LEVEL_UP)
    text = " ".join(sentences(posts.recap_post(replace(bout, entries=(*bout.entries, level)), PLAYER).blocks))
    assert re.search(r"(boo|jeers).*Dive.*(comes round|with them|won over|turns).*injury.*Level up", text)


@pytest.mark.parametrize("seed", range(8))
def test_a_recap_is_short_never_repeats_itself_and_has_every_roll_in_one_spoiler(seed):
    bout = rolled(seed)
    document = posts.recap_post(bout, PLAYER)
    shapes = [re.sub(r"Tommy|Brick", "", each) for each in sentences(document.blocks)]
    assert 6 <= len(shapes) == len(set(shapes)) <= 16
    story, dice = bbcode.render(document).split("[spoiler=Dice]")
    assert "→" not in story
    assert dice.count("→") == bbcode.render(posts.log_post(bout, PLAYER)).count("→")
    for piece in markdown.discord_pieces(document):
        assert "→" not in re.sub(r"\|\|.*?\|\|", "", piece, flags=re.DOTALL)


@pytest.mark.parametrize("seed", range(8))
def test_an_undercard_match_is_two_or_three_sentences(seed):
    account = DOCUMENTS.account(rolled(seed, (TOMMY, BRICK)), PLAYER)
    assert len(sentences(Teller().story(account, IN_BRIEF))) in (2, 3)


def test_five_matches_fit_three_discord_messages_even_with_players_in_all():
    night = show_posts.Night(Setting("Friday Night"), [*map(rolled, range(5))], NO_NARRATION)
    pieces = markdown.discord_pieces(show_posts.show_recap(night, PLAYER))
    assert len(pieces) <= 3
    assert "".join(pieces).count(" def. ") == 5


WON = Result(1, text="Tommy Vale wins by pinfall")
BELT = TitleDecided(1, "Tommy Vale", text="Harbour Belt")
TOMMY_WINS = "Tommy Vale def. Brick Mulligan"


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({}, f"{TOMMY_WINS} (2:00)"),
        (
            {"finish": Finish(1, "submission", "Slipknot")},
            f"{TOMMY_WINS} by submission with the Slipknot (2:00)",
        ),
        (
            {"finish": Finish(method="time-limit draw")},
            "Tommy Vale v Brick Mulligan ended in a time-limit draw (2:00)",
        ),
        ({"overruling": Overruling("Brick Mulligan wins", 1)}, "Brick Mulligan def. Tommy Vale"),
        ({"posted": (WON, BELT)}, f"{TOMMY_WINS} (2:00) to retain the Harbour Belt"),
        ({"posted": (WON, BELT), "new_champion": True}, f"{TOMMY_WINS} (2:00) to win the Harbour Belt"),
        (
            {"posted": (WON, TitleDecided(2, "Brick Mulligan", text="The Belt"))},
            f"{TOMMY_WINS} (2:00); The Belt stays with Brick Mulligan",
        ),
        (
            {
                "posted": (
                    Result(Undecided.NO_CONTEST, text="A riot"),
                    TitleDecided(Unclaimed.VACANT, text="Belt"),
                )
            },
            "Tommy Vale v Brick Mulligan ended in a no contest; the Belt is vacant · A riot",
        ),
    ],
)
def test_a_result_reads_as_fans_write_it(fields, line):
    status = Status.FINAL if "posted" in fields else Status.OVER
    bout = bout_of(*ENTRANCES, "7 7 2", "8 8 8", status=status, **fields)
    assert DOCUMENTS.account(bout, PLAYER).headline == line


NARRATION = (
    Narration(0, "zzOpening", "zzClosing"),
    Narration(1, "zzBefore1", "zzAfter1", "zzReworded"),
    Narration(2, "zzBefore2", "zzAfter2"),
)


def test_narration_is_in_order_in_the_recap_the_log_and_the_sheet():
    bout = bout_of(*ENTRANCES, "7 7 2", "8 8 8", narration=NARRATION)
    for build in (posts.recap_post, posts.log_post, DOCUMENTS.played):
        text = plain.render(build(bout, PLAYER))
        assert re.findall(r"zz(?!Rew)(\w+)", text) == [
            "Opening",
            "Before1",
            "After1",
            "Before2",
            "After2",
            "Closing",
        ]
        assert ("zzReworded" in text, "Taunt" in text, "7 7 2" in text) == (True, False, True)


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ((), {"Opening"}),
        ((*ENTRANCES, "7 7 2"), {"Opening", "Before1"}),
        ((*ENTRANCES, "7 7 2", "7 7 2"), {"Opening", "Before1", "Reworded", "After1"}),
    ],
)
def test_narration_is_kept_back_until_play_reaches_it(answers, told):
    output = player_output(bout_of(*answers, spots=(SLAM, DIVE), narration=NARRATION))
    assert set(re.findall(r"zz([A-Z][a-z]+\d?)", output)) == told


def counted_votes(post):
    """Read a post as a forum's vote counter does."""
    return re.findall(r"^(-*)\[X\](?:\[([^\]]+)\])? (.+)$", post, re.MULTILINE)


def test_a_vote_is_read_by_a_counter_and_comes_back_as_a_plan():
    bout = bout_of(narration=(Narration(0, "[X] Not a vote"),))
    post = bbcode.render(votes.vote_post(bout, PLAYER))
    assert counted_votes(post) == [
        ("", "Calling", "Script it"),
        ("", "Calling", "Call it in the ring"),
        ("", "Calling", "Plan some spots"),
        ("", "", "Plan (name it)"),
        ("-", "", "Minute 1: (who does what)"),
        ("-", "", "Minute 2: (who does what)"),
    ]
    reply = "[X][Calling] Script it\n" + post[post.index("[X] Plan (") :]
    for deed in ("Brick bodyslams Tommy", "Tommy dropkicks Brick"):
        reply = reply.replace("(who does what)", deed, 1)
    spots = read_plan(reply, bout.state.booking, ())
    assert [(spot.performer, spot.text) for spot in spots] == [
        (2, "Brick bodyslams Tommy"),
        (1, "Tommy dropkicks Brick"),
    ]


@pytest.mark.parametrize("last", ["2", "1"])
def test_a_highly_rated_match_is_never_told_as_a_flop(last):
    flop = re.compile("nobody (buys|believes)|silence|limps|mercy|nothing from|murmur|falls flat|no snap")
    spots = (TAUNT,) * 5 + (replace(TAUNT, text="Brick taunts"), SPLASH)
    for star_factor, is_a_flop in ((1, False), (9, True)):
        told = ""
        for title in "ABCDEF":
            match = match_of(*spots, people=PEOPLE, finish=Finish(1), star_factor=star_factor, title=title)
            match, log = played(match, *ENTRANCES, *["7 7 7"] * 3, "2 2 2", "2", "2", last)
            told += recap(Bout("wrestling", match, entries=tuple(log)))
        assert bool(flop.search(told)) is is_a_flop


def test_a_run_in_is_told_however_little_it_scored():
    zed = replace(BRICK, id=3, name="Zed")
    entrants = Entrant(1), Entrant(2), Entrant(3, role=Role.OUTSIDER)
    spots = (*[SLAM, DIVE] * 8, Spot(3, "Showmanship", "Zed storms the ring"), SPLASH)
    match = match_of(*spots, people=(*PEOPLE, zed), entrants=entrants, finish=Finish(1))
    for seed in range(4):
        step = advance(GAME, match, random.Random(seed), unattended=True)
        assert (
            "Zed storms the ring" in recap(Bout("wrestling", step.state, entries=step.entries)).split("→")[0]
        )


def test_an_everyday_move_takes_no_article():
    arguer = replace(PEOPLE[0], moves=(Move("Argue with the referee"),))
    spot = replace(SPLASH, text="Argue with the referee: Tommy fumes", move="Argue with the referee")
    assert "“Argue with the referee”" in recap(
        bout_of(*ENTRANCES, "1 2 2", spots=(spot,), people=(arguer, BRICK))
    )


def test_typed_words_get_their_full_stop():
    texts = "Harlan laughs", "Who is next?"
    assert [as_written(0, Weight.NEWS, each).words["text"] for each in texts] == ["Harlan laughs.", texts[1]]
