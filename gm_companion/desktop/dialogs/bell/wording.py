"""Each consequence in plain words."""

from gm_companion.campaign.bouts.consequences import ALL_LOST, DRAW, NO_CONTEST, Review
from gm_companion.campaign.shows import titles
from gm_companion.desktop.widgets.naming import clipped
from gm_companion.registry import presenter_for
from gm_companion.rules.ledger import Consequence, Kind
from gm_companion.rules.log import Tone
from gm_companion.rules.stars import MAX_STARS
from gm_companion.rules.words import counted

_LONGEST_NAME = 32
NO_WINNER = {DRAW: "A draw", NO_CONTEST: "No contest", ALL_LOST: "Both sides lose"}

HEADINGS = {
    Kind.RESULT: ("Result", Tone.NOTABLE),
    Kind.TITLE: ("Title", Tone.NOTABLE),
    Kind.CHANGE: ("Award", Tone.GOOD),
    Kind.INJURY: ("Injury", Tone.BAD),
    Kind.OVERUSE: ("Overuse", Tone.BAD),
    Kind.MOVE_USE: ("Move use", Tone.PLAIN),
    Kind.FINISHED_WITH: ("Move use", Tone.PLAIN),
    Kind.WORKED_TOGETHER: ("Worked together", Tone.PLAIN),
    Kind.NOTE_MISSED: ("Missed", Tone.BAD),
    Kind.BURNED_TOWN: ("Burned town", Tone.BAD),
}


def stars(count: int | None) -> str:
    """Empty for a game that has none."""
    return "" if count is None else "Below zero" if count < 0 else "★" * count + "☆" * (MAX_STARS - count)


def heading(each: Consequence) -> tuple[str, Tone]:
    if each.amount < 0 and each.kind is Kind.CHANGE:
        return "Loss", Tone.BAD
    if each.amount < 0 and each.kind is Kind.OVERUSE:
        return "Overuse", Tone.GOOD
    return HEADINGS[each.kind]


def sentence(review: Review, each: Consequence) -> tuple[str, str]:
    """What happens, and a quieter remark."""
    who, noun = clipped(review.names.get(each.person, ""), _LONGEST_NAME), review.game.bout_noun
    match each.kind:
        case Kind.RESULT:
            return each.text or result_words(review, each), _against_the_booking(review, each)
        case Kind.TITLE:
            return title_words(review, each.subject), each.text
        case Kind.CHANGE:
            return f"{who}: {change_words(review, each)}", each.text
        case Kind.INJURY:
            more = f" and {each.amount} more" if each.amount else ""
            return f"{who}: {injury_words(review, each)}", f"Lasts this show{more}"
        case Kind.OVERUSE if each.amount > 0:
            return f"{who}’s next {noun} has a doubled Star Factor", each.text
        case Kind.OVERUSE:
            return f"{who}’s overuse is spent", each.text
        case Kind.MOVE_USE:
            return f"{who} used {each.subject} {'once' if each.amount == 1 else f'{each.amount} times'}", ""
        case Kind.FINISHED_WITH:
            return f"{who} ended the {noun} with {each.subject}", ""
        case Kind.WORKED_TOGETHER:
            more = counted(each.amount, "more match", "more matches")
            return f"{who} has worked {more} with {each.text}", "Towards the players knowing the exact skills"
        case Kind.BURNED_TOWN:
            return f"{each.subject} will not want them back", each.text
        case _:
            return each.text, "The booker wanted it"


def result_words(review: Review, result: Consequence) -> str:
    if not result.subject:
        return NO_WINNER[result.amount]
    return f"{result.subject} {_verb(review, result.subject, 'win')}"


def title_words(review: Review, holder: str) -> str:
    if not holder:
        return "The title falls vacant" if review.champion.name else "The title stays vacant"
    if titles.is_same_side(review.side(holder), review.champion):
        return f"{holder} {_verb(review, holder, 'retain')} the title"
    return f"{holder} {_verb(review, holder, 'win')} the title"


def change_words(review: Review, change: Consequence) -> str:
    return presenter_for(review.game).change_words(review.state, change)


def injury_words(review: Review, injury: Consequence) -> str:
    nouns = {option.key: option.label for option, _ in presenter_for(review.game).injuries(review.state)}
    return nouns[injury.subject] + (f" to the {injury.text}" if injury.text else "")


def leaned_words(review: Review, each: Consequence) -> str:
    """A consequence as something that a later bout began with."""
    who = review.names.get(each.person, "")
    match each.kind:
        case Kind.TITLE:
            return f"{each.subject} as champion" if each.subject else "the title vacant"
        case Kind.INJURY:
            return f"{who}’s {injury_words(review, each)}"
        case Kind.OVERUSE:
            return f"{who}’s doubled Star Factor"
        case _:
            return f"{who}’s {change_words(review, each)}"


def _against_the_booking(review: Review, result: Consequence) -> str:
    booked = presenter_for(review.game).booked_finish(review.state)
    # The words of a finish may name a winner whom the books know nothing of.
    counts = "" if result.subject else f"In the records: {NO_WINNER[result.amount].lower()}"
    against = booked and ("As booked" if booked == result.text else f"Booked: {booked}")
    return " · ".join(filter(None, (counts, against)))


def _verb(review: Review, side: str, verb: str) -> str:
    return verb if len(review.side(side).members) > 1 else f"{verb}s"
