import pytest

from gm_companion.desktop.games.wrestling.advice.advice_dialog import AdviceDialog
from gm_companion.rules.values import replace
from gm_companion.rules.words import percent
from gm_companion.rules.wrestling.odds.exact import exact_odds
from gm_companion.rules.wrestling.plan import Calling
from tests.builders import DIVE, SLAM, TAUNT, match_of, played

SPOTS = (SLAM, DIVE) * 5
MATCH = match_of(*SPOTS, star_factor=9)


@pytest.fixture
def advise(qtbot, bench):
    def opened(match):
        dialog = AdviceDialog(bench, match, None)
        qtbot.addWidget(dialog)
        dialog.chosen = []
        dialog.plan_chosen.connect(lambda plan, _label: dialog.chosen.append(plan))
        dialog.show()
        qtbot.waitUntil(lambda: not bench.runner.is_busy(dialog), timeout=20_000)
        return dialog

    return opened


def test_it_compares_the_callings_and_books_the_one_chosen(advise):
    dialog = advise(MATCH)
    for calling, card in dialog.cards.items():
        assert card.ui.chart.stars == exact_odds(match_of(*SPOTS, star_factor=9, calling=calling)).stars
        assert card.ui.choose.isEnabled() == (calling is not Calling.SCRIPT)
        assert ("highest" in card.ui.total.text()) == (calling is not Calling.SCRIPT)
    dialog.cards[Calling.CALLED].ui.choose.click()
    assert dialog.chosen == [replace(MATCH.plan, calling=Calling.CALLED)]
    assert not dialog.isVisible()


def test_the_star_factor_that_it_sets_gives_the_chance_that_it_promised(advise):
    dialog = advise(MATCH)
    dialog.ui.rating.setCurrentText("2 stars")
    dialog.ui.use_factor.click()
    factor = dialog.chosen[0].star_factor
    chance = percent(exact_odds(match_of(*SPOTS, star_factor=factor)).stars[2])
    assert dialog.ui.suggestion.text().startswith(f"Star Factor {factor} gives 2 stars {chance} of the time.")


def test_the_calling_cannot_change_once_dice_are_rolled(advise):
    dialog = advise(played(MATCH, "7 7")[0])
    assert not any(card.ui.choose.isEnabled() for card in dialog.cards.values())
    assert "fixed" in dialog.ui.callings_note.text()


def test_an_empty_match_gets_no_advice(advise):
    dialog = advise(match_of(minutes=5))
    assert "Add a spot" in dialog.ui.suggestion.text()
    assert not dialog.ui.use_factor.isEnabled()


def test_after_the_bell_the_suggestion_goes_with_the_charts(advise):
    booked = match_of(TAUNT)
    over, _ = played(booked, "7 7", "7 7", "7 7 7")
    assert over.is_over
    before, after = (advise(match).ui.suggestion.text() for match in (booked, over))
    assert after == f"Before the bell, {before}"
