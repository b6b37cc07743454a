import pytest

from gm_companion.campaign.wrestling.library import set_move_library
from gm_companion.desktop.games.wrestling.advice.fill_button import FillButton
from gm_companion.rules.values import replace
from gm_companion.rules.wrestling.library import LibraryMove, Phase
from tests.builders import SLAM, match_of


@pytest.fixture
def filler(qtbot, bench):
    """Wired as the screen wires it: a chosen plan comes back as the match on show."""
    filler = FillButton(bench)
    qtbot.addWidget(filler)
    filler.steps = []

    def adopt(plan, label):
        filler.steps.append((plan.spots, label))
        filler.show_match(match_of(*plan.spots, minutes=12))

    filler.plan_chosen.connect(adopt)
    filler.show_match(match_of(SLAM, minutes=12))
    return filler


def test_filling_is_one_step(filler):
    assert not filler.another_button.isEnabled()
    filler.fill_button.click()
    ((spots, label),) = filler.steps
    assert (spots[0], len(list(filter(None, spots))), label) == (SLAM, 12, "Fill 11 empty minutes")
    assert not filler.fill_button.isEnabled()


def test_another_spares_what_the_gm_wrote_or_pinned(filler):
    filler.fill()
    first = filler.steps[0][0]
    pinned = replace(first[3], pinned=True)
    before = (*first[:3], pinned, *first[4:])
    filler.show_match(match_of(*before))
    filler.another_button.click()
    second = filler.steps[1][0]
    assert (second[0], second[3]) == (SLAM, pinned)
    assert second != before


def test_another_follows_undo_and_stays_with_its_own_match(filler, bench):
    filler.fill()
    filler.another()
    filler.show_match(match_of(*filler.steps[0][0]))
    assert filler.another_button.isEnabled()
    bench.set_bout(7)
    filler.show_match(match_of(*filler.steps[0][0]))
    assert not filler.another_button.isEnabled()


def test_it_draws_on_the_campaigns_library(filler, campaign):
    campaign.run(set_move_library, (LibraryMove("Noogie", "Striking", Phase.CONTROL),))
    filler.fill()
    assert {spot.text.partition(":")[0] for spot in filler.steps[0][0][1:] if not spot.move} == {"Noogie"}


def test_the_style_is_remembered(qtbot, filler, bench):
    filler.style_box.setCurrentText("All-out")
    later = FillButton(bench)
    qtbot.addWidget(later)
    assert later.style_box.currentText() == "All-out"


def test_with_nothing_to_fill_the_key_explains_itself(qtbot, filler, bench):
    filler.show_match(match_of(SLAM))
    with qtbot.waitSignal(bench.noticed) as notice:
        filler.fill()
    assert "no empty minutes" in notice.args[0]
    assert filler.steps == []
