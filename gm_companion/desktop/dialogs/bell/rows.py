"""The rows of the bell's two lists."""

from collections.abc import Iterator

from gm_companion.campaign.bouts.consequences import Review
from gm_companion.campaign.bouts.finalising import DependentBout
from gm_companion.desktop.widgets.date_field import date_words
from gm_companion.desktop.widgets.row_list import Row
from gm_companion.rules.game import Status
from gm_companion.rules.words import listed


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


def dependent_row(review: Review, later: DependentBout) -> Row:
    began_with = listed(review.handler(each).as_carried(each, review) for each in later.on)
    return Row(later.id, later.name, f"began with {began_with}", date_words(later.date))
