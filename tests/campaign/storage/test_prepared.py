import pytest
from sqlalchemy import bindparam, select
from sqlalchemy.exc import InvalidRequestError

from gm_companion.campaign.storage.db import bound_list
from gm_companion.campaign.storage.prepared import Prepared
from gm_companion.campaign.storage.schema import shows
from gm_companion.campaign.story import clock

STARTED_AMONG = (
    select(shows)
    .where(shows.c.name.in_(bound_list("names")), shows.c.kind.in_(("show", "booth")))
    .order_by(shows.c.id)
).where(shows.c.started == bindparam("on"))


def add_shows(db):
    db.insert(shows, name="O'Neil; --", date="1987-03-29", started=True)
    db.insert_each(shows, [{"name": name, "date": "1987-04-05"} for name in ("Two", "Three")])
    db.insert(shows, name="Four", date="1987-04-12", kind="other", started=True)


@pytest.mark.parametrize("on", [True, False])
def test_it_answers_as_sqlalchemy_does_with_defaults_lists_and_truth_values(campaign, on):
    campaign.run(add_shows)
    prepared, values = Prepared(STARTED_AMONG), {"names": ["O'Neil; --", "Three", "Four"], "on": on}
    campaign.read(lambda db: db.rows(prepared, names=[], on=not on))
    (row,) = campaign.read(lambda db: db.rows(prepared, **values))
    assert [row] == campaign.read(lambda db: db.execute(STARTED_AMONG, values).all())
    assert (row.name, row.kind, row.details) == ("O'Neil; --" if on else "Three", "show", "{}")
    assert row.started is on


def test_a_value_that_is_left_out_is_an_error_and_not_a_null(campaign):
    with pytest.raises(InvalidRequestError, match="'on'"):
        campaign.read(lambda db: db.rows(Prepared(STARTED_AMONG), names=[]))


def test_a_step_taken_amid_shared_reads_is_stored_and_then_read(campaign):
    with campaign.reading():
        campaign.read(clock.today)
        campaign.run(clock.set_today, "1987-03-29")
        assert campaign.read(clock.today) == "1987-03-29"
    with type(campaign)(campaign.path, lock=False) as other:
        assert other.read(clock.today) == "1987-03-29"
        # The shared reading has let go of the file, or this commit would be refused.
        other.run(clock.set_today, "1988-01-01")
    assert campaign.read(clock.today) == "1988-01-01"
