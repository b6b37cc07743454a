"""Lines as forum players write them. Each must be read rightly or be marked, and the plain ones unmarked."""

import pytest

from gm_companion.exchange.wrestling.pasted_plan import read_plan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.plan import Entrant, Role
from gm_companion.rules.wrestling.wrestler import Move, MoveKind
from tests.builders import BRICK, TOMMY, match_of
from tests.rules.wrestling.odds.generated import LIBRARY

NELL, OSRIC = 1, 2
PEOPLE = (
    replace(
        TOMMY,
        name="Nell Tarrow",
        player=True,
        moves=(Move("Lamplighter", MoveKind.FINISHER, skill="Aerial"),),
    ),
    replace(
        BRICK,
        name="Osric Vane",
        moves=(
            Move("Avalanche", MoveKind.SIGNATURE, skill="Power"),
            Move("Anchor Toss", MoveKind.FINISHER, skill="Power"),
        ),
    ),
)
SINGLES = match_of(people=PEOPLE, minutes=10).booking


def spot(line, booking=SINGLES):
    (only,) = filter(None, read_plan(line, booking, LIBRARY))
    return only


def cases(performer, lines):
    """A case for each line. What follows a bar is the own move that the spot should count."""
    split = (line.strip().partition(" | ") for line in lines.strip().splitlines())
    return [pytest.param(text, performer, move, id=text) for text, _, move in split]


PLAIN = cases(
    OSRIC,
    """
    Sell Osric's powerbomb
    Take a long beating
    Kick out of the Anchor Toss | Anchor Toss
    Let Osric slam us
    Eat a big boot
    Get thrown into the steps
    Get absolutely flattened by a lariat
    We get caught in a bearhug
    Bump like crazy for the Avalanche | Avalanche
    Barely survive his finisher | Anchor Toss
    Take Osric’s best shot
    He slams us into the corner
    Osric works over our ribs
    Have Osric ragdoll you around the ring
    Allow Osric to hit the Avalanche | Avalanche
    Powerbomb from Osric
    Osric's big boot
    Osric: bearhug
    Vertical suplex on Nell
    Avalanche in the corner | Avalanche
    Nell is powerbombed
    Nell takes a backbreaker
    Nell kicks out of the Anchor at 2.9 | Anchor Toss
    Osric hits the Anchor Toss, we kick out at two | Anchor Toss
    Osric counters the Lamplighter with a powerslam
    Our crossbody gets countered into a backbreaker
    Go for the Lamplighter but Osric counters with a spinebuster
    Osric cuts us off with a knee
    Walk into a clothesline
    Tap out to the crossface
    Crawl to the ropes
    Be on the receiving end of a suplex
    Thrown over the top rope
    Let's sell a chokeslam
    The heel stomps Nell and poses
    Play face in peril
    """,
) + cases(
    NELL,
    """
    Counter the Avalanche with a toehold
    Osric's powerbomb is reversed into a hurricanrana
    Slip out of the Anchor Toss, Lamplighter, 1-2-3 | Lamplighter
    Reverse his suplex into a small package
    Dodge the Avalanche
    Duck a lariat and hit a superkick
    Osric goes for the Anchor Toss but we counter into a DDT
    Turn the Anchor Toss into a headscissors
    Escape the Avalanche with a roll-up
    Take Osric down with an arm drag
    Take him to the mat
    Take to the air with a moonsault
    Hit our finisher | Lamplighter
    Lamplighter for the win! | Lamplighter
    Lamplighter, Osric kicks out | Lamplighter
    Osric eats a dropkick
    Osric sells the enzuigiri
    Osric gets dropkicked off the apron
    Make Osric tap
    Work Osric's leg
    Dropkick Osric into the corner
    Tornado DDT
    Reverse DDT
    Suicide dive onto Osric
    We hit a springboard cutter
    I chop him down
    Nell and Osric trade chops
    Fire up the crowd
    Skin the cat
    Quick roll-up for a two count
    """,
)
TRICKY = cases(
    OSRIC,
    """
    Bearhug. We sell like we're dying
    Sleeper, arm drops twice
    Long chinlock to build sympathy
    Heat segment: stomps and chokes
    Crumple under a lariat
    Nell folds in half from a spear
    Stagger around after a headbutt
    Fly halfway across the ring from a biel
    Charge into a big boot
    Powerbomb, kick out at two
    Dive, but get caught and slammed
    He hits a powerbomb
    The big man hits a powerbomb
    Big guy slams her
    Osirc suplexes Nell
    Osirc suplex
    Ask Osric to chokeslam us
    Make his lariat look like murder
    Put Osric's power over by bumping for a shoulder block
    Put over the Avalanche | Avalanche
    Bearhug, fight to the ropes
    Boston crab, we scream and claw for the ropes
    Bearhug - Osric
    Osric in control, backbreaker
    Lamplighter gets countered
    Feed for a clothesline
    Get our ass kicked
    Act hurt after the slam
    Chinlock until the crowd wills us up
    Go through the announce table
    Get hit with everything he has
    Stomps on our hand
    Gorilla press, land hard
    Ragdoll for a German suplex
    Suplexed out of our boots
    Crash and burn into a powerslam
    Give Osric a near fall
    Give him some offence
    Osric lariat
    Lose a test of strength
    Nell hits the mat after a lariat
    Dive into his arms, fallaway slam
    End with Osric pinning us
    Wear a lariat
    Osric takes Nell's head off with a lariat
    Hit by a lariat
    Writhe in a bearhug
    """,
) + cases(
    NELL,
    """
    Dropkick, then sell the knee
    Tease the Lamplighter
    Don't use the Lamplighter yet
    Save the Lamplighter for later
    Miss the Lamplighter
    Osric misses the Avalanche and we roll him up
    Avalanche attempt, countered with a dropkick
    Anchor Toss countered into the Lamplighter | Lamplighter
    Steal the Anchor Toss
    Hit Osric with his own Avalanche
    Fight out of the bearhug
    Get the knees up on the Avalanche
    Avalanche misses, schoolboy
    Avalanche blocked
    Lamplighter out of the Anchor Toss | Lamplighter
    Dropkick to stop the Avalanche
    Osric charges into a superkick
    Osric runs into our boot
    Osric is too slow and we dropkick him
    Catch Osric with an enzuigiri
    Take a breather
    Take a run-up and dive
    Get fired up
    Get Osric in an armbar
    Get booed for a low blow
    Osric's knee gets dropkicked
    Kick Osric's legs out
    Sell the ribs but hit a moonsault anyway
    Moonsault if the crowd is hot, otherwise the Lamplighter
    Take a shot at Osric
    Take his leg out with a chop block
    Kick out his legs
    Osric's Avalanche meets our boots
    Osric's Avalanche hits the turnbuckle
    Avalanche whiffs
    Anchor Toss reversal
    Avalanche into a drop toehold counter
    Osric hits the post
    Sell the comeback with forearms
    Osric bounces off the ropes into a dropkick
    """,
)


@pytest.mark.parametrize(("line", "performer", "move"), PLAIN)
def test_a_plain_line_is_read_rightly_and_not_marked(line, performer, move):
    read = spot(f"{line} (Power)")
    assert (read.performer, read.move, read.doubt) == (performer, move, "")
    assert read.receiver != performer


@pytest.mark.parametrize(("line", "performer", "move"), TRICKY)
def test_a_tricky_line_is_right_or_marked(line, performer, move):
    read = spot(f"{line} (Power)")
    assert read.doubt or (read.performer, read.move) == (performer, move)


@pytest.mark.parametrize(
    ("line", "skill", "receiver_skill"),
    [
        ("Kick out of the Anchor Toss (Selling)", "Power", ""),
        ("Take a body slam (Toughness)", "Power", "Toughness"),
        ("Sell the chops (Selling v Striking)", "Striking", ""),
        ("Bearhug (Selling)", "Power", ""),
    ],
)
def test_the_skill_of_taking_a_move_is_the_receivers(line, skill, receiver_skill):
    read = spot(line)
    assert (read.performer, read.skill, read.receiver, read.receiver_skill) == (
        OSRIC,
        skill,
        NELL,
        receiver_skill,
    )


def test_a_countered_move_does_not_lend_its_skill():
    assert spot("Counter the superplex with a hurricanrana").skill == "Aerial"


def test_partners_and_outsiders():
    people = (
        *PEOPLE,
        *(
            replace(TOMMY, id=number, name=name, moves=())
            for number, name in enumerate(("Cass", "Dunn", "Mirren"), 3)
        ),
    )
    entrants = (
        *(Entrant(number, corner=1 + number % 2) for number in range(1, 5)),
        Entrant(5, role=Role.OUTSIDER),
    )
    tag = match_of(people=people, entrants=entrants).booking
    together, tripped, taken = (
        spot(f"{line} (Power)", tag)
        for line in ("Nell and Cass suplex Dunn", "Get tripped by Mirren", "Take a suplex")
    )
    assert (together.people, together.doubt) == ((NELL, 3, 4), "")
    assert (tripped.people, tripped.doubt) == ((5, NELL), "")
    assert (taken.receiver, taken.doubt) == (NELL, "It does not say who performs it.")
