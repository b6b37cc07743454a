"""Any run of operations, in any game, can be undone, redone and reopened, and keeps the books right."""

import ast
import inspect
import random
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from sqlalchemy import select

from gm_companion.campaign.backup import check
from gm_companion.campaign.bouts import finalising
from gm_companion.campaign.grappling import booth
from gm_companion.campaign.people import people
from gm_companion.campaign.reports import standings
from gm_companion.campaign.shows import cards, shows, titles
from gm_companion.campaign.storage import schema, undo
from gm_companion.campaign.storage.db import Db
from gm_companion.campaign.storage.file import Campaign
from gm_companion.campaign.story import clock
from gm_companion.campaign.wrestling import injuries
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import Status
from tests.builders import contents
from tests.durability.length import IS_LONG
from tests.durability.operations import GAMES, any_operation
from tests.durability.operations.register import OPERATIONS

SEEDS = st.integers(0, 2**32)


def everyone(db):
    """With their records and titles."""
    return (
        [people.everyone(db, game) for game in GAMES],
        [standings.rankings(db, game.name) for game in GAMES],
        [titles.lineage(db, title.id) for title in titles.listing(db)],
    )


def every_card(db):
    days = [booth.load(db, day) for day, _ in booth.days(db)]
    return days, [cards.card(db, show) for show in (None, *(each.id for each in shows.listing(db)))]


def check_what_is_remembered(db):
    def on_screen(db):
        return every_card(db), clock.today(db), injuries.carried(db), standings.record_of(db, 1)

    assert on_screen(db) == on_screen(Db(db.connection))


def waiting_at_the_bell(db):
    return db.scalars(select(schema.bouts.c.id).where(schema.bouts.c.status == Status.OVER)).all()


class Game(RuleBasedStateMachine):
    """The model is the list of everything that the file has held, and a place in it."""

    def __init__(self, sample, folder):
        super().__init__()
        self.sample, self.path = sample, Path(mkdtemp(dir=folder)) / "Test.gmc"
        self.campaign = None

    @initialize(is_empty=st.sampled_from((False, False, True)))
    def begin(self, is_empty):
        self.campaign = (
            Campaign.create(self.path) if is_empty else Campaign(shutil.copy(self.sample, self.path))
        )
        self.held, self.at = [contents(self.campaign)], 0

    def do(self, operation, *args):
        changes = []
        self.campaign.listeners[:] = [changes.append]
        with suppress(Refusal):
            self.campaign.run(operation, *args)
        if changes:
            self.at += 1
            self.held[self.at :] = [contents(self.campaign)]
        else:
            assert contents(self.campaign) == self.held[self.at]
        return bool(changes)

    def travel(self, to):
        while self.at != to:
            back = to < self.at
            assert self.campaign.undo() if back else self.campaign.redo()
            self.at += -1 if back else 1
            assert contents(self.campaign) == self.held[self.at]

    @rule(seed=SEEDS)
    def operate(self, seed):
        # Hypothesis repeats its numbers, which alone would repeat the operations.
        rng = random.Random(f"{seed} {self.at}")
        for _ in range(15):
            self.do(any_operation, rng)
            self.campaign.read(check_what_is_remembered)

    @rule(seed=SEEDS, steps=st.integers(-6, 6))
    def undo_or_redo_and_go_on(self, seed, steps):
        self.travel(max(0, min(len(self.held) - 1, self.at + steps)))
        self.operate(seed)

    @rule(steps=st.integers(0, 3))
    def reopen_the_file(self, steps):
        self.travel(max(0, self.at - steps))
        labels = self.campaign.read(undo.labels)
        self.campaign.close()
        written = self.path.read_bytes()
        self.campaign = Campaign(self.path)
        assert contents(self.campaign) == self.held[self.at]
        assert self.campaign.read(undo.labels) == labels
        assert self.campaign.read(check.problems) == []
        assert self.path.read_bytes() == written

    @rule()
    def finalise_and_take_it_back(self):
        for bout in self.campaign.read(waiting_at_the_bell)[:2]:
            before = self.campaign.read(everyone)
            assert self.do(finalising.finalise, bout)
            assert self.do(finalising.reopen, bout)
            assert self.campaign.read(everyone) == before

    def teardown(self):
        if self.campaign is None:
            return
        with self.campaign:
            if sys.exception() is None:
                self.travel(0)
                assert self.campaign.undo() is None
                self.travel(len(self.held) - 1)
                assert self.campaign.redo() is None
                assert self.campaign.read(check.problems) == []


def test_any_run_of_operations_keeps_the_campaign_whole(sample_file, tmp_path):
    # A seed has nothing to shrink to, and the search for a shorter run would take many minutes.
    examples, steps = (100, 20) if IS_LONG else (3, 8)
    size = settings(max_examples=examples, stateful_step_count=steps, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Game(sample_file, tmp_path), settings=size)


def test_those_runs_can_reach_every_operation(path, monkeypatch):
    """An operation is whatever names an undo step, so a new one fails this until `operations/` uses it."""
    untried = {
        (source.stem, function.name)
        for source in Path(schema.__file__).parents[1].rglob("*.py")
        for function in ast.parse(source.read_text(encoding="utf-8")).body
        if isinstance(function, ast.FunctionDef) and "db.describe(" in ast.unparse(function)
    }
    assert ("finalising", "reopen") in untried
    describe = Db.describe

    def note(db, *args):
        code = sys._getframe(1).f_code
        untried.discard((Path(code.co_filename).stem, code.co_name))
        describe(db, *args)

    monkeypatch.setattr(Db, "describe", note)
    rng = random.Random(0)
    sources = {function: inspect.getsource(function) for function, _ in OPERATIONS.values()}

    def run(db):
        """Try what names an untried operation, after anything at all, which may prepare the ground."""
        likely = [
            each for each, source in sources.items() if any(f".{name}" in source for _, name in untried)
        ]
        modules = {each.__module__ for each in likely}
        nearby = [each for each in sources if each.__module__ in modules]
        for function in (any_operation, *rng.choices(nearby + likely or [any_operation], k=6)):
            with suppress(Refusal), db.connection.begin_nested():
                function(db, rng)

    with Campaign(path) as campaign:
        for _ in range(1000):
            # A read is rolled back, so the sample lasts.
            campaign.read(run)
            if not untried:
                break
    assert untried == set()
