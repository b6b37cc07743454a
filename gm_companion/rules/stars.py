"""Star ratings, which shows and records use for any bout that a crowd rates."""

import math

MAX_STARS = 5
NEGATIVE = -1
BANDS = tuple(range(NEGATIVE, MAX_STARS + 1))
USUAL_STAR_FACTOR = 4
"""Our Star Factor for a match that has neither a show nor one of its own. The game gives no usual one."""

RECEPTIONS = {
    NEGATIVE: "A disaster: this town will not want them back",
    0: "A dud",
    1: "Barely tolerable",
    2: "Liked, then forgotten",
    3: "Really good",
    4: "Loved: likely the best thing on the show",
    5: "The crowd is speechless",
}


def stars_for(total: int, star_factor: int) -> int:
    return NEGATIVE if total < 0 else min(MAX_STARS, total // star_factor)


def stars_at(rating: float) -> int:
    """The whole stars of an exact or a mean rating."""
    return NEGATIVE if rating < 0 else min(MAX_STARS, int(rating))


def rating_text(rating: float | None) -> str:
    """A rating to two places, rounded down like the stars, so that 2.999 never reads as a 3."""
    return "–" if rating is None else f"{math.floor(round(rating * 100, 6)) / 100:.2f}".replace("-", "−")


def to_next_star(total: int, star_factor: int) -> int | None:
    """The successes still wanted for one more star; None at five."""
    stars = max(0, stars_for(total, star_factor))
    return None if stars == MAX_STARS else (stars + 1) * star_factor - total


def stars_words(stars: int) -> str:
    return "Negative stars" if stars == NEGATIVE else f"{stars} star{'' if stars == 1 else 's'}"


def star_marks(stars: int | None) -> str:
    """Draw a rating as `★★★☆☆`. A bout that is not rated gives an empty text."""
    return "" if stars is None else "Below zero" if stars < 0 else "★" * stars + "☆" * (MAX_STARS - stars)
