import pytest

from gm_companion.rules.wrestling.finishes import Ending, ending_of
from gm_companion.rules.wrestling.plan import Finish


@pytest.mark.parametrize(
    ("method", "ending"),
    [
        ("", Ending.PINFALL),
        ("pinfall (no DQ or count-out)", Ending.PINFALL),
        ("no DQ/countout, pinfall", Ending.PINFALL),
        ("non-DQ pinfall", Ending.PINFALL),
        ("pinfall after the referee misses a DQ", Ending.PINFALL),
        ("clean submission", Ending.SUBMISSION),
        ("DQ (low blow to break a pin)", Ending.DISQUALIFICATION),
        ("counted out", Ending.COUNT_OUT),
        ("double countout", Ending.NO_WINNER),
        ("Draw (time limit)", Ending.NO_WINNER),
        ("escaping the cage", Ending.OTHER),
    ],
)
def test_a_method_in_the_gms_own_words_is_read_for_its_ending(method, ending):
    assert ending_of(Finish(method=method)) is ending
