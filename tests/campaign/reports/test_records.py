import pytest

from gm_companion.campaign.bouts import bouts, finalising, log
from gm_companion.campaign.ledger import statement
from gm_companion.campaign.reports import career, dice_log, finder, records, standings
from gm_companion.campaign.reports.records import BoutFilter
from gm_companion.campaign.reports.standings import Record
from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage.connection import driver_of
from gm_companion.campaign.storage.errors import Gone
from gm_companion.campaign.storage.paging import Page
from gm_companion.campaign.story import clock, journal
from gm_companion.rules.errors import Illegal
from gm_companion.rules.game import Status
from gm_companion.rules.ledger import Change
from gm_companion.rules.log import Rolled
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.plan import Entrant, Finish
from tests.builders import plan_of
from tests.careers import hire, wrestle


@pytest.fixture
def played(campaign):
    """Bouts 1 to 3 are finalised, 4 waits at the bell and 5 is booked."""
    hire(campaign)
    show = campaign.run(shows.add, shows.Show("Armory Night", "2001-04-25", "Dunmore"))
    wrestle(campaign, 1, 2, total=7, show=show, awards=[Change(1, "Aerial", 30, text="The dive")])
    wrestle(campaign, 2, 1, total=-1, show=show)
    campaign.run(clock.set_today, "2001-05-01")
    wrestle(campaign, 1, 3, total=12)
    wrestle(campaign, 4, 3, total=30, final=False)
    campaign.run(bouts.book, GAME, plan_of())
    return campaign


def ids(lines):
    return [line.id for line in lines]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (BoutFilter(), [4, 3, 2, 1, 5]),
        (BoutFilter("PENA"), [4, 3]),
        (BoutFilter("brick  dunm"), [2, 1]),
        (BoutFilter("2001-04"), [2, 1]),
        (BoutFilter("%"), [4]),
        (BoutFilter("_"), []),
        (BoutFilter("a pasted post " * 9000), []),
        (BoutFilter("' OR 1 --"), []),
        (BoutFilter(game="boxing"), []),
        (BoutFilter(statuses=(Status.LIVE, Status.OVER)), [4]),
        (BoutFilter("tommy", stars=(3, 5)), [3, 1]),
        (BoutFilter(stars=(-1, -1)), [2]),
    ],
)
def test_a_search_finds_every_word_as_typed(played, wanted, found):
    assert ids(played.read(records.find, wanted)) == found


def test_pages_follow_on(played):
    pages = [ids(played.read(records.find, BoutFilter(), Page(start, 2))) for start in (0, 2, 4, 6)]
    assert pages == [[4, 3], [2, 1], [5], []]


def test_the_best_are_finalised_and_ordered_by_the_exact_rating(played):
    best = played.read(records.best, "wrestling")
    assert [(line.id, line.stars, line.rating) for line in best] == [(3, 5, 6.0), (1, 3, 3.5), (2, -1, -0.5)]


def test_a_history_has_bookings_first_and_his_own_verdicts(played):
    history = played.read(career.timeline, GAME, 1)
    assert [(line.id, line.verdict) for line in history if line.kind == "bout"] == [
        (5, ""),
        (3, "won"),
        (2, "lost"),
        (1, "won"),
    ]
    assert ids(played.read(records.finalised_of, 1, 2)) == [2, 3]


def test_a_record_follows_reopening(played):
    assert played.read(standings.record_of, 1) == Record(3, 2, 1, 0, 3.0, 6.0)
    played.run(finalising.reopen, 3)
    assert played.read(standings.record_of, 1) == Record(2, 1, 1, 0, 1.5, 3.5)
    assert played.read(standings.record_of, 4) == Record()


def test_rankings_go_by_mean_rating(played):
    ranked = played.read(standings.rankings, "wrestling")
    assert [(each.name, each.record.mean_rating, str(each.record)) for each in ranked] == [
        ("La Peña", 6.0, "0–1–0"),
        ("Tommy Vale", 3.0, "2–1–0"),
        ("Brick Mulligan", 1.5, "1–1–0"),
    ]


def test_without_ratings_merit_is_wins_less_losses():
    assert standings.merit(Record(3, 3)) > standings.merit(Record(9, 5, 4)) > standings.merit(Record(1, 1))


def test_partners_are_not_opponents(played):
    teams = Entrant(1, "Us"), Entrant(2, "Us"), Entrant(3, "Them"), Entrant(4, "Them")
    tag = wrestle(played, 3, 1, entrants=teams, finish=Finish(3))
    met = {each.person: str(each.record) for each in played.read(standings.opponents, 1)}
    assert met == {2: "1–1–0", 3: "1–1–0", 4: "0–1–0"}
    assert ids(played.read(records.between, 1, 2)) == [2, 1]
    assert [(line.id, line.verdict) for line in played.read(records.between, 3, 1)] == [
        (tag, "won"),
        (3, "lost"),
    ]


def test_a_statement_gives_each_change_its_reason(played):
    played.run(statement.award, GAME, 1, "Power", -5, "Skipped the gym")
    lines = [
        (each.account, each.amount, each.reason, each.bout_id) for each in played.read(statement.changes, 1)
    ]
    assert lines == [("Power", -5, "Skipped the gym", None), ("Aerial", 30, "The dive", 1)]


def test_the_dice_log_and_its_tally_agree(played):
    played.run(bouts.log_aside, GAME, None, [Rolled(0, "GM", "Weather", (6, 6, 1), 3, 6, typed=True)], "Roll")
    rolls = played.read(dice_log.rolls, Page(0, 1000))
    assert (rolls[0].entry.label, rolls[0].bout_id, rolls[-1].bout) == (
        "Weather",
        None,
        "Tommy Vale v Brick Mulligan",
    )
    thrown = log.faces_in(roll.entry for roll in rolls)
    assert played.read(dice_log.faces, False) == {10: [thrown[10, face, False] for face in range(1, 11)]}
    assert played.read(dice_log.faces, True) == {6: [1, 0, 0, 0, 0, 2]}
    assert list(played.read(dice_log.faces)) == [6, 10]


def test_the_finder_has_people_shows_and_bouts(played):
    assert [each.name for each in played.read(finder.anything, "armory", 1)] == [
        "Armory Night",
        "Brick Mulligan v Tommy Vale",
    ]
    assert [each.name for each in played.read(finder.people_named, "l")][:2] == [
        "La Peña",
        "<Big> 100% Daddy",
    ]


def test_the_journal_is_dated_searched_and_undone(campaign):
    first = campaign.run(journal.add, "\nLa Peña wants a rematch\nAsk the booker", "2001-05-01")
    second = campaign.run(journal.add, "Ring rental", "2001-04-01")
    assert [note.headline for note in campaign.read(journal.notes)] == [
        "La Peña wants a rematch",
        "Ring rental",
    ]
    note = campaign.read(journal.get, second)
    campaign.run(journal.save, replace(note, date="2001-06-01", text="Pena again"))
    assert ids(campaign.read(journal.notes, "peña")) == [second, first]
    with pytest.raises(Illegal, match="Friday"):
        campaign.run(journal.save, replace(note, date="Friday"))
    campaign.run(journal.delete, second)
    with pytest.raises(Gone):
        campaign.run(journal.save, note)
    campaign.undo()
    assert campaign.read(journal.get, second).text == "Pena again"


def plan_for(db, query, *args):
    """How SQLite answers the query's first statement."""
    sent, driver = [], driver_of(db.connection)
    driver.set_trace_callback(sent.append)
    query(db, *args)
    return " / ".join(detail for *_, detail in driver.execute(f"EXPLAIN QUERY PLAN {sent[0]}"))


@pytest.mark.parametrize(
    "call",
    [
        (records.find, BoutFilter("tom", "wrestling", (Status.FINAL,), (1, 5))),
        (records.find, BoutFilter("tom", recent=True)),
        (records.best, "wrestling"),
        (statement.changes, 1),
        (dice_log.rolls,),
        (journal.notes, "tom"),
    ],
)
def test_a_first_page_never_waits_for_a_whole_table_to_be_sorted(campaign, call):
    assert "TEMP B-TREE" not in campaign.read(plan_for, *call)


@pytest.mark.parametrize(
    "call",
    [
        (career.timeline, GAME, 1),
        (records.finalised_of, 1, 5),
        (records.between, 1, 2),
        (standings.record_of, 1),
        (standings.opponents, 1),
    ],
)
def test_a_persons_page_reads_only_his_own_bouts(campaign, call):
    plan = campaign.read(plan_for, *call)
    assert plan.startswith("SEARCH appearances USING INDEX")
    assert "SCAN" not in plan
