import pytest

from gm_companion.rules.ledger import Change, EndedEarly, Posting
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.career import carry
from gm_companion.rules.wrestling.consequences import FinishedWith, Injured, MoveUsed
from gm_companion.rules.wrestling.establishing import establish, move_uses
from gm_companion.rules.wrestling.house_rules import Severity
from gm_companion.rules.wrestling.progress import injury_history, level_changes
from gm_companion.rules.wrestling.wrestler import Move, MoveKind
from tests.builders import TOMMY


def use_of(kind, used, ended=(), established=False):
    """After matches 1 to 7."""
    ledger = [Posting(0, MoveUsed(1, "Lariat", 2), bout=bout) for bout in used]
    ledger += [Posting(0, FinishedWith(1, "Lariat"), bout=bout) for bout in ended]
    wrestler = replace(TOMMY, moves=(Move("Lariat", kind, established),))
    return move_uses(wrestler, tuple(ledger), range(1, 8))[0]


@pytest.mark.parametrize(
    ("kind", "used", "ended", "suggested"),
    [
        (MoveKind.SIGNATURE, [3, 5, 7], [], True),
        (MoveKind.SIGNATURE, [1, 2, 6, 7], [], False),
        (MoveKind.FINISHER, [3, 4, 5, 6, 7], [6, 7], False),
        (MoveKind.FINISHER, [3, 6, 7], [3, 6, 7], True),
        (MoveKind.REGULAR, [3, 4, 5, 6, 7], [], False),
    ],
)
def test_three_of_the_last_five_suggest_a_move(kind, used, ended, suggested):
    assert use_of(kind, used, ended).suggested is suggested


def test_use_is_counted_and_an_established_move_is_not_suggested_again():
    use = use_of(MoveKind.SIGNATURE, [1, 4, 5, 7], [7], established=True)
    assert (use.times, use.matches) == (8, 4)
    assert (use.lately, use.suggested) == ((False, True, True, False, True), False)


def test_establishing_changes_one_move():
    wrestler = replace(TOMMY, moves=tuple(replace(move, established=False) for move in TOMMY.moves))
    assert [move.multiplier for move in establish(wrestler, "Comet Splash").moves] == [1, 3]


def test_a_level_changes_at_the_posting_that_crosses_its_bar():
    awards = ("Aerial", 249), ("Power", 1), ("Aerial", 1), ("Aerial", 2000), ("Power", -2), ("Juggling", 1)
    ledger = tuple(Posting(at, Change(1, *award)) for at, award in enumerate(awards))
    changes = {at: (each.after.name, each.is_up) for at, each in level_changes(TOMMY, ledger).items()}
    assert changes == {
        2: ("Impressive", True),
        3: ("Legendary", True),
        4: ("Mediocre", False),
        5: ("Horrendous", True),
    }


def test_carried_injuries_come_before_healed_ones():
    ledger = (
        Posting(1, Injured(1, 3, Severity.MAJOR, "knee"), shows_since=2),
        Posting(2, Injured(1, 1, Severity.MINOR, "ribs"), shows_since=2),
        Posting(3, Injured(1, 1, Severity.MINOR, "back")),
        Posting(4, EndedEarly(1, 3)),
    )
    history = injury_history(carry(TOMMY, ledger), ledger)
    assert [(each.injury.part, each.carried, each.healed_early) for each in history] == [
        ("knee", True, False),
        ("back", False, True),
        ("ribs", False, False),
    ]
    assert history[0].injury.shows_left == 1
