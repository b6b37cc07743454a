"""Results and lineages, from the text of a file into a real campaign and out again."""

import json
from datetime import datetime

import pytest

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import bouts, consequences, finalising
from gm_companion.campaign.ledger import ledger
from gm_companion.campaign.people import people, roster, teams
from gm_companion.campaign.reports import history, standings
from gm_companion.campaign.shows import cards, past, shows
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import clock
from gm_companion.exchange.history.dates import DateOrder, read_date
from gm_companion.exchange.history.export import results_text, titles_text
from gm_companion.exchange.history.layout import Contents, guess_layout, recognise
from gm_companion.exchange.history.merging import merge_history
from gm_companion.exchange.history.ratings import read_rating
from gm_companion.exchange.rosters.cells import cell_of
from gm_companion.exchange.rosters.headings import Vocabulary
from gm_companion.exchange.rosters.sheets import Question
from gm_companion.exchange.rosters.sources import Source, sheets_of
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.ledger import Result
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Wrestler
from tests.builders import contents

RESULTS = """Harbour Lights results,,,,,,
Date,Event,Winner,Loser,Finish,Rating,Title
25/01/2031,Winter Tide,Nell,Osric,Pinfall,***,Harbour Title
,,Hob & Silas,Cass & Benny,DQ,2.5,
01/02/2031,Dock Strike,Osric,Nell,Count-out,★★★★,Harbour Title
08/02/2031,Spring Tide,Hob,Nell,Submission,****1/2,Harbour Title
"""
TITLES = """Title,Champion,Won,Defences
Harbour Title,Nell,"January 25, 2031",3
,Hob,8 Feb 2031,0.0
,Vacated,2031-03-01,
Total,,,3
"""


def sheets(text, game=GAME):
    return sheets_of(Source("history", text.encode()), Vocabulary(game.name, game.rules_type()))


def bring(campaign, text, game=GAME, order=None):
    what = recognise(found := sheets(text, game))
    merged = merge_history(
        guess_layout(found, what), what, campaign.read(history.everything, game), "Old Belt.csv", order
    )
    campaign.run(past.add_history, game, merged.additions, "history.csv")
    return merged


def told(campaign, game=GAME):
    return [
        (" v ".join(" & ".join(side) for side in each.sides), " & ".join(each.winners), each.drawn)
        for each in campaign.read(history.results, game)
    ]


def reigns(campaign):
    return [
        (each.holder, each.since, each.defences) for each in campaign.read(history.lineages, GAME)[0].reigns
    ]


@pytest.mark.parametrize("game", list(map(game_named, GAME_NAMES)), ids=GAME_NAMES)
def test_results_count_in_records_and_lineages_post_nothing_and_undo_as_one_step(campaign, game):
    before, merged = contents(campaign), bring(campaign, RESULTS, game)
    assert merged.cautions[:2] == (
        "New to the roster: Benny, Cass, Hob, Nell, Osric and Silas.",
        "New titles: Harbour Title.",
    )
    assert [
        (each.date, each.show, each.result, each.stars) for each in campaign.read(history.results, game)
    ] == [
        ("2031-01-25", "Winter Tide", "Nell wins by pinfall", 3),
        ("2031-01-25", "Winter Tide", "Hob & Silas win by DQ", 2),
        ("2031-02-01", "Dock Strike", "Osric wins by count-out", 4),
        ("2031-02-08", "Spring Tide", "Hob wins by submission", 4),
    ]
    hob = campaign.read(people.named, game, "Hob")
    record = campaign.read(standings.record_of, hob)
    assert (str(record), record.mean_rating, campaign.read(ledger.ledgers, [hob])) == (
        "2–0–0",
        3.5,
        {hob: ()},
    )
    assert [(each.holder, each.defences) for each in campaign.read(history.lineages, game)[0].reigns] == [
        ("Nell", 1),
        ("Hob", 0),
    ]
    assert len(campaign.read(cards.card, campaign.read(shows.listing)[-1].id).slots) == 2
    assert campaign.read(check.problems) == []
    assert bring(campaign, RESULTS, game).summary == "0 results added, 4 already there."
    campaign.undo()
    assert contents(campaign) == before


@pytest.mark.parametrize("files", [(RESULTS, TITLES), (TITLES, RESULTS)])
def test_a_lineage_and_its_results_count_each_win_and_defence_once(campaign, files):
    for text in files * 2:
        bring(campaign, text)
    assert reigns(campaign) == [("Nell", "2031-01-25", 3), ("Hob", "2031-02-08", 0), (None, "2031-03-01", 0)]
    assert campaign.read(people.named, GAME, "Vacated") is None
    assert len(campaign.read(history.lineages, GAME)) == 1


@pytest.mark.parametrize("as_json", [True, False])
def test_both_exports_come_back_whole(campaign, tmp_path, as_json):
    campaign.run(roster.add_all, GAME, [Wrestler(name) for name in ("Rock & Roll", "=Cass (II)", "NaN")])
    bring(campaign, RESULTS + "09/02/2031,,Rock & Roll,=Cass (II),Time-limit draw,DUD,\n")
    bring(
        campaign,
        json.dumps(
            [
                {
                    "date": "2031-02-09",
                    "show": "N/A?",
                    "sides": [["NaN"], ["Hob"], ["Nell"]],
                    "winners": ["Hob"],
                    "stars": -1,
                }
            ]
        ),
    )
    bring(campaign, TITLES)

    def exported(source):
        return results_text(source.read(history.results, GAME), as_json=as_json), titles_text(
            source.read(history.lineages, GAME), as_json=as_json
        )

    with Campaign.create(tmp_path / "Other.gmc") as other:
        for text in exported(campaign):
            assert bring(other, text).remarks == ()
        assert exported(other) == exported(campaign)
    assert not any(bring(campaign, text).additions for text in exported(campaign))


@pytest.mark.parametrize(
    ("cell", "sides", "winners", "drawn"),
    [
        ("Nell Tarrow def. Osric Vane", "Nell Tarrow v Osric Vane", "Nell Tarrow", False),
        ("Nell (c) defeated Osric (w/ Hob) by pinfall (15:00)", "Nell v Osric", "Nell", False),
        ("Nell beat Osric, Hob and Cass in a four-way", "Nell v Osric v Hob v Cass", "Nell", False),
        ("Nell and Hob d. Osric and Cass", "Nell & Hob v Osric & Cass", "Nell & Hob", False),
        ("A & B def. C & D and E & F", "A & B v C & D v E & F", "A & B", False),
        ("The Bailiffs (Hob & Silas) over Cass & Benny", "Hob & Silas v Cass & Benny", "Hob & Silas", False),
        ("Osric lost to Nell via submission", "Nell v Osric", "Nell", False),
        ("Hob & Silas vs. Cass & Benny", "Hob & Silas v Cass & Benny", "", False),
        ("Hob vs. Benny vs. Cass (draw)", "Hob v Benny v Cass", "", True),
        ("Hob drew with Benny", "Hob v Benny", "", True),
        ("Main event: Nell def. Death By Dawn to retain the title", "Nell v Death By Dawn", "Nell", False),
        ("rock & roll def. The Crew", "Rock & Roll v Ann & Bo", "Rock & Roll", False),
    ],
)
def test_a_bout_in_one_cell(campaign, cell, sides, winners, drawn):
    _, *crew = campaign.run(roster.add_all, GAME, [Wrestler(name) for name in ("Rock & Roll", "Ann", "Bo")])
    campaign.run(teams.add, "The Crew", crew)
    bring(campaign, f"Date\tMatch\n2031-01-25\t{cell}")
    assert told(campaign) == [(sides, winners, drawn)]
    assert campaign.read(history.lineages, GAME) == []


def test_two_sides_and_a_winner(campaign):
    rows = (
        "Nell Tarrow;Osric;Osric",
        "Nell Tarrow;Osric;1",
        "Nell Tarrow;Osric;Draw",
        "Nell Tarrow;Hob & Cass;Nell",
        "Nell Tarrow;Osric;Zed",
    )
    merged = bring(
        campaign, "Date;Wrestler A;Wrestler B;Winner\n" + "".join(f"25 Jan 2031;{row}\n" for row in rows)
    )
    assert [each[1:] for each in told(campaign)] == [
        ("Osric", False),
        ("Nell Tarrow", False),
        ("", True),
        ("Nell Tarrow", False),
    ]
    assert list(map(str, merged.remarks)) == ["Row 6: Skipped. The winner, “Zed”, is not one of its sides."]


def test_a_row_of_its_own_can_name_the_show_and_its_date(campaign):
    bring(
        campaign,
        "Winter Tide – 25 January 2031\nNell def. Osric\nHob def. Cass\n"
        "Dock Strike (1 Feb 2031)\nOsric def. Nell\n",
    )
    dated = [(each.show, each.date) for each in campaign.read(history.results, GAME)]
    assert dated == [("Winter Tide", "2031-01-25")] * 2 + [("Dock Strike", "2031-02-01")]


def test_day_and_month_are_asked_for_only_if_nothing_settles_them(campaign):
    text = "Date,Winner,Loser\n01/02/2031,Nell,Osric\n"
    with pytest.raises(Question, match="row 2: “01/02/2031” could be 1 February or 2 January"):
        bring(campaign, text)
    bring(campaign, text, order=DateOrder.DAY_FIRST)
    bring(campaign, text + "01/25/2031,Hob,Cass\n")
    assert [each.date for each in campaign.read(history.results, GAME)] == [
        "2031-01-02",
        "2031-01-25",
        "2031-02-01",
    ]


def test_rows_that_share_an_unreadable_date_take_no_other(campaign):
    merged = bring(campaign, "Date,Winner,Loser\n2031-01-25,A,B\n2031-02-30,C,D\n,E,F\n")
    assert (merged.summary, merged.additions.people) == ("1 result added, 2 rows skipped.", ("A", "B"))


@pytest.mark.parametrize(
    "cell",
    [
        "2031-01-25",
        "2031/1/25",
        "25.01.2031",
        "1/25/31",
        "25-Jan-31",
        "Sat, 25th of January 2031",
        "Jan. 25, 2031",
        "20310125",
        "47873",
        "47873.83",
        "2031-01-25T20:00:00Z",
        "2031年1月25日",
        cell_of(datetime(2031, 1, 25, 20)),
    ],
)
def test_dates(cell):
    assert read_date(cell, None) == "2031-01-25"


def test_ratings():
    written = {
        "3": 3,
        "3,5": 3.5,
        "***": 3,
        "***1/2": 3.5,
        "★★★¼": 3.25,
        "★★☆☆☆": 2,
        "3 1/2 stars": 3.5,
        "4/5": 4,
        "1/2*": 0.5,
        "DUD": 0,
        "-*": -1,
    }
    assert {cell: read_rating(cell) for cell in written} == written
    with pytest.raises(Refusal, match="out of five"):
        read_rating("78%")


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("No.,Wrestler,Reign,Date,Days\n1,Nell,1,2031-01-04,40\n—,Vacated,—,2031-02-13,—", Contents.TITLES),
        ("Name,Alignment,Date,Title\nNell,Face,2031-01-04,The Lamplighter", Contents.ROSTER),
        ("Name,Team,Opponent\nNell,Crew,Osric", Contents.ROSTER),
        ("Nell Tarrow\nOsric Vane", Contents.ROSTER),
    ],
)
def test_a_history_is_told_from_a_roster(text, held):
    assert recognise(sheets(text)) is held


def test_an_imported_result_can_be_corrected_at_its_bell(campaign):
    bring(campaign, "Date,Winner,Loser\n2031-01-25,Nell,Osric")
    campaign.run(finalising.reopen, 1)
    osric = campaign.read(people.named, GAME, "Osric")
    campaign.run(consequences.edit, 1, 0, Result(osric, text="Osric wins"))
    campaign.run(finalising.finalise, 1)
    campaign.run(roster.delete, GAME, campaign.read(people.named, GAME, "Nell"))
    assert (told(campaign), campaign.read(bouts.load_any, 1).overruling.text) == (
        [("Nell v Osric", "Osric", False)],
        "Osric wins",
    )


@pytest.mark.parametrize(("today", "warned"), [("2031-01-31", True), ("2031-02-08", False)])
def test_it_warns_when_it_will_move_a_running_campaigns_story_date(campaign, today, warned):
    campaign.run(shows.add, shows.Show("Night 1", today))
    cautions = " ".join(bring(campaign, RESULTS).cautions)
    assert campaign.read(clock.today) == "2031-02-08"
    assert (f"The story date moves on from {today} to 2031-02-08." in cautions) == warned


@pytest.mark.parametrize("finish", ["Pinfall", "Win"])
def test_a_sheet_that_names_the_sides_and_also_the_winner_and_loser_keeps_its_winner(campaign, finish):
    bring(campaign, f"Date,Side 1,Side 2,Winner,Loser,Result\n2031-01-25,Nell,Osric,Osric,Nell,{finish}\n")
    assert told(campaign) == [("Nell v Osric", "Osric", False)]


def test_an_empty_list_of_winners_skips_only_its_row(campaign):
    merged = bring(campaign, "Date,Side 1,Side 2,Winner\n2031-01-25,Nell,Osric,[[]]\n,Hob,Cass,Hob\n")
    assert (told(campaign), len(merged.remarks)) == ([("Hob v Cass", "Hob", False)], 1)
