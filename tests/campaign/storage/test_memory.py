"""A remembered answer is given again only while it is still true."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import func, select

from gm_companion.campaign.shows import shows
from gm_companion.campaign.storage import memory, schema
from gm_companion.campaign.storage.db import remembered
from gm_companion.campaign.story import journal
from gm_companion.rules.errors import Illegal
from gm_companion.rules.story import Subject


@pytest.fixture
def asked():
    return []


@pytest.fixture
def notes(asked):
    @remembered
    def query(db, _key=0):
        asked.append("notes")
        return tuple(db.scalars(select(schema.journal.c.text)))

    return query


def test_a_query_is_run_again_only_once_a_table_that_it_read_has_changed(campaign, notes, asked):
    campaign.run(shows.add_next)
    assert campaign.read(notes) == ()
    campaign.run(shows.add_next)
    assert (campaign.read(notes), asked) == ((), ["notes"])
    campaign.run(journal.add, "One")
    assert campaign.read(notes) == ("One",)
    campaign.undo()
    assert campaign.read(notes) == ()


@pytest.mark.parametrize("inner_is_known", [False, True])
def test_an_answer_that_was_made_from_another_is_forgotten_with_it(campaign, notes, inner_is_known):
    count = remembered(lambda db: len(notes(db)))
    if inner_is_known:
        campaign.read(notes)
    assert campaign.read(count) == 0
    campaign.run(journal.add, "One")
    assert campaign.read(count) == 1


def test_an_operation_reads_its_own_writes_and_a_refused_one_leaves_no_trace(campaign, notes):
    def add_and_think_again(db):
        assert notes(db) == ()
        journal.add(db, "One")
        assert notes(db) == ("One",)
        raise Illegal("No.")

    with pytest.raises(Illegal):
        campaign.run(add_and_think_again)
    assert campaign.read(notes) == ()


def test_a_deletion_is_followed_through_the_rows_that_go_with_it(campaign):
    links = remembered(lambda db: db.scalar(select(func.count()).select_from(schema.mentions)))
    show = campaign.run(shows.add_next)
    campaign.run(journal.add_about, Subject.SHOW, show)
    assert campaign.read(links) == 1
    campaign.run(shows.delete, show)
    assert campaign.read(links) == 0


def test_a_write_by_another_program_is_noticed(campaign, notes):
    campaign.run(journal.add, "One")
    assert campaign.read(notes) == ("One",)
    with closing(sqlite3.connect(campaign.path)) as other, other:
        other.execute("UPDATE journal SET text = 'Two'")
    assert campaign.read(notes) == ("Two",)


def test_only_so_many_answers_are_kept(campaign, notes, asked):
    for key in (*range(memory.MOST_ANSWERS + 1), memory.MOST_ANSWERS, 0):
        campaign.read(notes, key)
    assert len(asked) == memory.MOST_ANSWERS + 2
