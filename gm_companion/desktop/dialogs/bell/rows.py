"""The rows of the bell's two lists, and its boxes to tick."""

from collections.abc import Iterator
from functools import partial

from gm_companion.campaign.bouts import ticks
from gm_companion.campaign.bouts.consequences import Review
from gm_companion.campaign.bouts.finalising import DependentBout
from gm_companion.campaign.bouts.ticks import Tick
from gm_companion.desktop.widgets.chips import Chip
from gm_companion.desktop.widgets.row_list import Row
from gm_companion.desktop.workbench import Workbench
from gm_companion.rules.game import Status
from gm_companion.rules.log import Tone
from gm_companion.rules.words import date_words, listed


def line_rows(review: Review) -> Iterator[Row]:
    """Each row's key is its place in the review's lines."""
    for index, line in enumerate(review.lines):
        words = review.handler(line.consequence).wording(line.consequence, review)
        heading, detail = words.heading, words.remark
        ticked = None if review.head.status is Status.FINAL else not line.dropped
        alike = [at for at, each in enumerate(review.lines) if each.consequence == line.consequence]
        if len(alike) > 1:
            detail = " · ".join(filter(None, (f"{alike.index(index) + 1} of {len(alike)} alike", detail)))
        yield Row(
            index,
            words.sentence,
            detail,
            f"{heading}, edited" if line.edited else heading,
            words.tone,
            ticked,
        )


def tick_chip(tick: Tick, bench: Workbench) -> Chip:
    pressed = partial(bench.run_or_report, ticks.toggle, tick) if tick.toggle else None
    box, tone = ("☑", Tone.GOOD) if tick.ticked else ("☐", Tone.NOTABLE)
    return Chip(f"{box} {tick.text}", tone, tick.hint if pressed else "", pressed)


def dependent_row(review: Review, later: DependentBout) -> Row:
    began_with = listed(review.handler(each).as_carried(each, review) for each in later.on)
    return Row(later.id, later.name, f"began with {began_with}", date_words(later.date))
