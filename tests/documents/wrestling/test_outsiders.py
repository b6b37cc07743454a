"""Players hear nothing of an outsider before his spot, and never read a secret note."""

import pytest

from gm_companion.documents.model import Audience
from gm_companion.documents.wrestling.game_documents import DOCUMENTS
from gm_companion.rules.game import Bout
from gm_companion.rules.steps import Replan
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.house_rules import HouseRules, Severity
from gm_companion.rules.wrestling.match import Hurt
from gm_companion.rules.wrestling.notes import Note
from gm_companion.rules.wrestling.plan import Calling, Entrant, Finish, Role, Spot
from gm_companion.rules.wrestling.rulings import ExtraDice, SetInjury
from gm_companion.rules.wrestling.wrestler import all_at
from tests.builders import BRICK, DIVE, SLAM, TOMMY, match_of, played
from tests.documents.leaks import documents_of, in_every_format

PEOPLE = replace(TOMMY, player=True), replace(BRICK, scouted=True)
# He shares a first name, which must not make the sheet spell out Brick Mulligan's.
INTRUDER = replace(all_at("Brick Zzyzx", HouseRules()), id=3)
OUTSIDER = Entrant(3, role=Role.OUTSIDER)
RUN_IN = Spot(3, "Power", "Chair shot", 1)
FIRST_SPOT = "7 7", "7 7", "8 2", "7 2"


def bout_of(*answers, outsider=None, intruder=INTRUDER, spots=(SLAM, DIVE), **brief):
    entrants = Entrant(1), Entrant(2), *[outsider] * bool(outsider)
    people = PEOPLE + (intruder,) * bool(outsider)
    start = match_of(*spots, people=people, entrants=entrants, calling=Calling.CALLED, **brief)
    match, log = played(start, *answers)
    return Bout("wrestling", match, entries=tuple(log))


def told(bout, audience=Audience.PLAYER):
    """All that is said of the match. The roster and its sheets are the campaign's, and list everybody."""
    documents = [
        each for each in documents_of(bout, audience) if not each.kind.startswith(("Character", "Roster"))
    ]
    texts = (text for each in documents for text in in_every_format(each))
    return "\n".join((*texts, repr(DOCUMENTS.account(bout, audience))))


@pytest.mark.parametrize("answers", [(), FIRST_SPOT])
def test_a_match_with_a_run_in_to_come_reads_as_one_without(answers):
    notes = Note("Zzyzx appears"), Note("A shock", who=3)
    finish = Finish(2, "pinfall", text="Zzyzx holds his foot")
    booked = bout_of(*answers, outsider=OUTSIDER, spots=(SLAM, RUN_IN), notes=notes, finish=finish)
    assert "Brick Zzyzx" in told(booked, Audience.GM)
    assert told(booked) == told(bout_of(*answers, finish=Finish(2, "pinfall")))


def test_adding_and_ruling_on_an_outsider_mid_match_is_secret():
    plain = bout_of(*FIRST_SPOT)
    plan = replace(plain.state.plan, entrants=(*plain.state.plan.entrants, OUTSIDER), spots=(SLAM, RUN_IN))
    known = replace(INTRUDER, scouted=True)
    rulings = Replan(plan, (known,)), ExtraDice(3, 1), SetInjury(None, Hurt(1, 3, Severity.MINOR))
    assert told(bout_of(*FIRST_SPOT, *rulings)) == told(plain)


def test_players_hear_of_an_outsider_who_is_announced_or_has_had_a_spot():
    assert "Not competing: Brick Zzyzx" in told(bout_of(outsider=replace(OUTSIDER, announced=True)))
    assert "Not competing: Brick Zzyzx" in told(bout_of(*FIRST_SPOT, outsider=OUTSIDER, spots=(RUN_IN, SLAM)))


def test_a_secret_note_is_not_even_in_the_players_own_brief():
    secret = bout_of(notes=("Work the leg", Note("Tommy loses the title", secret=True)))
    assert "Tommy loses the title (secret)" in told(secret, Audience.GM)
    assert told(secret) == told(bout_of(notes=("Work the leg",)))


@pytest.mark.parametrize("name", ["Peñalba", "Penalba", "Hammer", "the hammer", "Dex"])
def test_a_note_that_calls_a_hidden_outsider_by_any_of_his_names_is_secret(name):
    intruder = replace(INTRUDER, name="Dex “The Hammer” Peñalba")
    notes = Note(f"{name} distracts the referee"), Note("Work the leg")
    booked = bout_of(outsider=OUTSIDER, intruder=intruder, notes=notes)
    assert told(booked) == told(bout_of(notes=notes[1:]))
