import random
import zipfile
import zlib
from pathlib import Path

import msgspec
import pytest
from sqlalchemy import select

from gm_companion import entropy
from gm_companion.campaign.bouts import bouts, log
from gm_companion.campaign.people import people, roster
from gm_companion.campaign.reports import records
from gm_companion.campaign.storage import schema, undo
from gm_companion.campaign.storage.db import Place
from gm_companion.campaign.storage.errors import Damaged
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import journal
from gm_companion.registry import game_named
from gm_companion.rules.errors import Illegal
from gm_companion.rules.free_roll import free_roll
from gm_companion.rules.game import Status
from gm_companion.rules.log import Drawn, Rolled, Ruling
from gm_companion.rules.play import advance, advance_turn
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.game import GAME
from gm_companion.rules.wrestling.wrestler import Wrestler
from tests.builders import DIVE, SLAM, TAUNT, book, contents
from tests.careers import play_out, tamper


def roll(campaign, bout, seed=1, how=advance_turn):
    campaign.run(bouts.play, GAME, bout, lambda state: how(GAME, state, entropy.chance(seed)), "Roll")


def test_undo_and_redo_pass_through_every_state_even_after_a_restart(campaign):
    bout = book(campaign, SLAM, DIVE, SLAM, star_factor=7)
    states = [contents(campaign)]
    for step in (
        lambda: roll(campaign, bout),
        lambda: roll(campaign, bout, how=advance),
        lambda: campaign.run(roster.set_portrait, 1, b"\x00\xff"),
        lambda: campaign.run(roster.delete, GAME, 1),
        lambda: campaign.run(bouts.delete, bout),
    ):
        step()
        states.append(contents(campaign))
    campaign.close()
    with Campaign(campaign.path) as reopened:
        for state in reversed(states[:-1]):
            reopened.undo()
            assert contents(reopened) == state
        for state in states[1:]:
            reopened.redo()
            assert contents(reopened) == state
        assert reopened.redo() is None


def test_a_step_that_lists_a_row_before_the_one_that_it_refers_to_is_undone_and_redone(campaign):
    """An upgrade rewrites each step with every row once, and so cannot always keep their order."""
    campaign.run(roster.add_all, GAME, [Wrestler("Ana")])
    campaign.run(roster.set_portrait, 1, b"\x00\xff")
    before = contents(campaign)
    campaign.run(roster.delete, GAME, 1)
    after = contents(campaign)
    step = campaign.read(lambda db: db.execute(select(schema.history)).all()[-1])
    backwards = zlib.compress(msgspec.json.encode(undo.unpacked(step.changes)[::-1]))
    tamper(campaign.path, "UPDATE history SET changes = ? WHERE id = ?", backwards, step.id)
    campaign.undo()
    assert contents(campaign) == before
    campaign.redo()
    assert contents(campaign) == after


def test_a_step_is_announced_once_with_its_place(campaign):
    heard = []
    campaign.listeners.append(heard.append)
    person = campaign.run(roster.add, GAME, Wrestler("Ana"))
    campaign.undo()
    assert heard == [undo.Change("Add Ana", Place("roster", person), frozenset({"people"}))] * 2
    assert campaign.read(undo.labels) == (None, "Add Ana")


def test_an_operation_that_fails_half_way_leaves_nothing(campaign):
    def add_twice(db):
        roster.add(db, GAME, Wrestler("Ana"))
        roster.add(db, GAME, Wrestler(" ANA "))

    with pytest.raises(Illegal, match="already a wrestler called"):
        campaign.run(add_twice)
    campaign.run(roster.add, GAME, Wrestler("Bo"))
    campaign.undo()
    campaign.redo()
    assert [person.name for person in campaign.read(people.listing, GAME)] == ["Bo"]


def test_an_edit_that_changes_nothing_is_no_step_and_keeps_redo(campaign):
    book(campaign)
    campaign.undo()
    campaign.run(roster.save, GAME, campaign.read(people.get, GAME, 1))
    assert campaign.read(undo.labels) == ("Add 2 wrestlers", "Book a match")


def test_only_the_latest_steps_are_kept(campaign, monkeypatch):
    monkeypatch.setattr(undo, "STEPS_KEPT", 3)
    for name in "ABCDE":
        campaign.run(roster.add, GAME, Wrestler(name))
    while campaign.undo():
        pass
    assert [person.name for person in campaign.read(people.listing, GAME)] == ["A", "B"]


def afresh(campaign, bout):
    return [entry for entry in campaign.read(log.of_bout, bout) if entry == Ruling(0, log.AFRESH, log.AFRESH)]


def test_rolling_afresh_is_logged_even_with_an_edit_in_between(campaign):
    bout = book(campaign, SLAM)
    roll(campaign, bout)
    campaign.undo()
    campaign.run(roster.save, GAME, replace(campaign.read(people.get, GAME, 1), notes="edited"))
    roll(campaign, bout, seed=2)
    assert len(afresh(campaign, bout)) == 1


def test_redo_is_not_rolling_afresh(campaign):
    bout = book(campaign, SLAM)
    roll(campaign, bout)
    campaign.undo()
    campaign.redo()
    roll(campaign, bout)
    assert log.AFRESH not in [getattr(entry, "text", "") for entry in campaign.read(log.of_bout, bout)]


def roll_freely(campaign, bout):
    campaign.run(bouts.log_aside, GAME, bout, [free_roll("2d6", random.Random(1))], "Free roll")


def test_a_roll_after_an_undone_free_roll_is_not_rolled_afresh(campaign):
    bout = book(campaign, SLAM)
    roll_freely(campaign, bout)
    campaign.undo()
    roll(campaign, bout)
    assert afresh(campaign, bout) == []


def test_a_free_roll_leaves_the_notice_to_the_roll_that_is_made_afresh(campaign):
    bout = book(campaign, SLAM)
    roll(campaign, bout)
    campaign.undo()
    roll_freely(campaign, bout)
    assert afresh(campaign, bout) == []
    roll(campaign, bout)
    assert len(afresh(campaign, bout)) == 1


def notices(campaign, bout):
    """Each notice of rolling afresh, as its turn and whether players are told."""
    entries = campaign.read(log.of_bout, bout)
    return [(each.turn, bool(each.told)) for each in entries if getattr(each, "text", "") == log.AFRESH]


def log_roll(campaign, bout, turn, *, hidden):
    rolled = Rolled(turn, "Tommy", "Face", (7,), 1, 10, check="perform", hidden=hidden)
    campaign.run(log.append_play, bout, [rolled])


@pytest.mark.parametrize(
    ("undone", "then", "expected"),
    [(True, [False], [(1, False)]), (True, [True], [(1, False)]), (False, [True, False], [(2, True)])],
    ids=["hidden, then seen", "hidden twice", "seen, then hidden and seen"],
)
def test_players_are_told_of_an_undo_only_between_rolls_that_they_see(campaign, undone, then, expected):
    bout = book(campaign, SLAM)
    log_roll(campaign, bout, 1, hidden=undone)
    campaign.undo()
    for turn, hidden in enumerate(then, 1):
        log_roll(campaign, bout, turn, hidden=hidden)
    assert notices(campaign, bout) == expected


def test_a_roll_after_an_undone_free_draw_is_not_rolled_afresh(campaign):
    bout = book(campaign, SLAM)
    campaign.run(bouts.log_aside, GAME, bout, [Drawn(0, "Sal", "Rep", ("K♠",))], "Draw")
    campaign.undo()
    roll(campaign, bout)
    assert notices(campaign, bout) == []


def test_a_match_ten_times_as_long_grows_the_file_at_most_twelve_times_as_much(tmp_path):
    def growth(spots):
        with Campaign.create(tmp_path / f"{spots}.gmc") as campaign:
            bout = book(campaign, *[TAUNT, replace(TAUNT, text="Pose")] * (spots // 2), minutes=spots)
            before = campaign.path.stat().st_size
            for spot in range(spots + 1):
                roll(campaign, bout, seed=spot)
            assert len(campaign.read(bouts.state_of, GAME, bout).played) == spots
            return campaign.path.stat().st_size - before

    assert growth(600) <= 12 * growth(60)


def test_a_long_text_that_one_step_edits_twice_is_undone_and_redone_exactly(campaign):
    def edit_twice(db):
        db.update(schema.journal, 1, text=f"Ñ {text}")
        db.update(schema.journal, 1, text=f"Ñ {text} 😀")

    text = "The crowd roars. " * 50
    campaign.run(journal.add, text)
    before = contents(campaign)
    campaign.run(edit_twice)
    after = contents(campaign)
    campaign.undo()
    assert contents(campaign) == before
    campaign.redo()
    assert contents(campaign) == after
    tamper(campaign.path, "UPDATE journal SET text = 'Changed by another program'")
    with pytest.raises(Damaged):
        campaign.undo()


def test_a_step_made_after_an_upgrade_is_redone_exactly_on_top_of_the_old_steps(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[2] / "examples" / "formats" / "1.zip") as stored:
        path = Path(stored.extract("campaign.gmc", tmp_path))
    with Campaign(path) as campaign:
        under_way = campaign.read(records.find, records.BoutFilter(statuses=(Status.LIVE,)))
        assert under_way
        for bout in under_way:
            play_out(campaign, bout.id, game_named(bout.game))
        played = contents(campaign)
        while campaign.undo():
            pass
        while campaign.redo():
            pass
        assert contents(campaign) == played
