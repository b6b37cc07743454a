"""Whole posts as they are copied from a forum: which lines are spots, and in which minutes."""

import pytest

from gm_companion.exchange.wrestling.pasted_plan import read_plan, read_plans
from tests.exchange.wrestling.test_forum_lines import NELL, OSRIC, SINGLES
from tests.rules.wrestling.odds.generated import LIBRARY

TWO_PLANS = (
    "[X] Plan Low\n-[X] Chinlock\nNo. of Votes: 3\nAna\nBo\n\n"
    "[X] Plan High\n-[X] Moonsault\n-[X] Lamplighter\n"
)


def minutes(post):
    return {minute: spot.text for minute, spot in enumerate(read_plan(post, SINGLES, LIBRARY), 1) if spot}


@pytest.mark.parametrize(
    "post",
    [
        "[☑] Plan A\n-[✔️] Lariat\n-[✅] Moonsault",
        "(x) Plan A\n✓ Lariat\n✓ Moonsault",
        "[X][Match] Plan A\n-[X][Match] Lariat\n-[X] Write-in: Moonsault",
        "[X] Plan A\n-[X] [s]Dive (Aerial)[/s]\n-[X] ~~Chop~~ Lariat\n[S]-[X] Slam\n-[X] Kick[/S]\n-[X] "
        "Moonsault",
        "-[X] D̶i̶v̶e̶\n-[X] Lariat\n-[X] <del>Slam</del> Moonsault",
        "Here is my idea.\n[X] Plan A\n-[X] Lariat\n-[X] Moonsault // it looks cool\nA suplex would be too "
        "risky.",
        "[X] Plan A\n-[X] Lariat\n-[X] Moonsault\n\nReasons:\n1. A dive is risky\n- So is a suplex",
        "Vote Tally: Round 4\n[X] Plan A (7 votes)\n-[X] Lariat\n-[X] Moonsault\nNo. of Votes: "
        "7\nDiveFan\nTotal No. of Voters: 9",
        "[7] Plan A\n-[X] Lariat\n-[X] Moonsault\n7 people have voted",
        "[QUOTE=Bo][X] Plan B\n-[X] Slam[/QUOTE]\nNo.\n[X] Plan A\n-[X] Lariat\n-[X] Moonsault",
        "Bo said:\n[X] Plan B\n-[X] Slam\nClick to expand...\n[X] Lariat\n[X] Moonsault",
        "[X] Plan A\n[SPOILER=Spots]\n-[X] Lariat\n-[X] Moonsault\n[/SPOILER]",
        "> Lariat\n> Moonsault",
        "[X] Plan A\nLariat\nMoonsault\n\nThe suplex can wait.",
        "[X] Plan A\n\n1. Lariat\n2. Moonsault\n\nThat suplex idea was bad.",
        "## Our big night\n**Act 1**\nLariat\n---\nAct 2\nMoonsault\nThoughts?",
        "[X] Plan A\n-[X] Calling: Script it\n-[X] Spots\n--[X] Lariat\n--[X] Moonsault",
        "[X] Plan A\n-[X] Lariat\n-[X] Moonsault\n[X] Train cardio\n[X] Plan B",
        "[X] Plan A\n-[X] Lariat\n-[X] Moonsault\n\n[X] Plan A\n-[X] Lariat\n-[X] Moonsault",
        "[LIST=1][*]Lariat[*]Moonsault[/LIST]",
        "1\tLariat\n2\tMoonsault",
    ],
)
def test_only_the_spots_are_kept(post):
    (plan,) = read_plans(post, SINGLES, LIBRARY)
    assert [spot and spot.text for spot in plan.spots] == ["Lariat", "Moonsault"]


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        ("[X][Spot 4] Lariat\n[X] [Minute 2] Chop\n[X][7] Dive", [2, 4, 7]),
        ("Dive around the middle\nLamplighter to finish\nChops early on", [2, 5, 10]),
        ("Lariat at minute 7\nDive", [7, 8]),
        ("Dive near the end\nLariat at the start", [1, 8]),
        ("Opening:\nChop\nKick\nFinish:\nLariat\nLamplighter", [1, 2, 9, 10]),
        ("Dive off the middle rope\nLariat in the middle of the ring", [1, 2]),
        ("Lariat for the win\n" + "Chop\n" * 9, list(range(1, 11))),
        ("1. Chop\n2-4. Take a beating\nDive", [1, 2, 5]),
    ],
)
def test_a_line_takes_the_minute_that_it_asks_for(post, expected):
    assert list(minutes(post)) == expected


def test_several_plans_are_kept_apart_and_marked_when_nobody_can_choose():
    assert [(plan.title, len(plan.spots)) for plan in read_plans(TWO_PLANS, SINGLES, LIBRARY)] == [
        ("Plan Low", 1),
        ("Plan High", 2),
    ]
    (only,) = read_plan(TWO_PLANS, SINGLES, LIBRARY)
    assert (only.text, only.doubt) == ("Chinlock", "The post has 2 plans, and this is from the first.")


@pytest.mark.parametrize("heading", ["Osric in control:", "Osric's spots:", "The heat", "Get beaten down:"])
def test_a_heading_may_hand_its_moves_to_the_opponent(heading):
    under, after = filter(None, read_plan(f"{heading}\nBear hug\nComeback:\nLariat", SINGLES, LIBRARY))
    assert (under.performer, bool(under.doubt), after.performer, after.doubt) == (OSRIC, True, NELL, "")


def test_a_long_run_of_digits_is_read_and_marked():
    (only,) = read_plan("1" * 80 + "q", SINGLES, LIBRARY)
    assert only.doubt
