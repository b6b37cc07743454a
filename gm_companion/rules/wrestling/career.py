"""What a match leaves behind, and how a wrestler carries it."""

from collections import Counter
from collections.abc import Iterator

from gm_companion.rules import ledger as books
from gm_companion.rules.booking import Outcome
from gm_companion.rules.ids import PostingId
from gm_companion.rules.ledger import (
    BurnedTown,
    Consequence,
    EndedEarly,
    Ledger,
)
from gm_companion.rules.people import PersonId
from gm_companion.rules.stars import NEGATIVE
from gm_companion.rules.values import replace
from gm_companion.rules.words import listed
from gm_companion.rules.wrestling import establishing, growth
from gm_companion.rules.wrestling.beats import FINISH, checklist
from gm_companion.rules.wrestling.consequences import (
    FinishedWith,
    Injured,
    MoveUsed,
    NoteMissed,
    Overuse,
    Scouted,
    Turned,
    WorkedTogether,
)
from gm_companion.rules.wrestling.match import Match, overusers
from gm_companion.rules.wrestling.plan import finish_words, winning_side
from gm_companion.rules.wrestling.skills import SkillId
from gm_companion.rules.wrestling.wrestler import Injury, Wrestler, with_former_moves, with_retyped_moves


def outcome(match: Match) -> Outcome | None:
    if not match.is_over:
        return None
    if match.declared:
        booking = match.booking
        return Outcome(
            finish_words(booking) or "No contest", winning_side(booking), match.plan.finish.is_a_draw
        )
    winner = None if match.stopped else winning_side(match.booking)
    if match.stopped:
        text = "Stopped: no contest"
    elif any(beat.id == FINISH and not beat.hit for beat in checklist(match)):
        # The manner of the finish can be forgotten, but never the winner.
        text = f"{winner.name} won, but not as booked" if winner else "It did not end as booked"
    else:
        text = finish_words(match.booking) or "No contest"
    drawn = match.plan.finish.is_a_draw and not match.stopped
    return Outcome(text, winner, drawn, match.stars, match.total / match.star_factor)


def overuse_earned(match: Match) -> tuple[PersonId, ...]:
    return overusers(match.booking, (spot for _, spot, _ in match.played_spots()))


def consequences(match: Match) -> Iterator[Consequence]:
    booking = match.booking
    for hurt in match.injuries:
        shows = match.rules.grade(hurt.severity).shows
        yield Injured(hurt.person, shows, hurt.severity, hurt.part)
    for person in match.overused_before:
        yield Overuse(person, earned=False, text="Spent on this match’s doubled Star Factor")
    for person in overuse_earned(match):
        yield Overuse(person, text="Big moves in more than half of the spots")
    yield from growth.xp_earned(match)
    yield from _move_use(match)
    competitors = [each for each in booking.people if each.id not in booking.plan.outsiders]
    for wrestler in competitors:
        players = [other.name for other in competitors if other.player]
        if players and not wrestler.player:
            yield WorkedTogether(wrestler.id, text=listed(players))
    for beat in () if match.declared else checklist(match):
        if not beat.hit:
            booked = f": {finish_words(booking)}" if beat.id == FINISH else ""
            yield NoteMissed(beat.id, text=beat.text + booked)
    if match.stars == NEGATIVE and booking.setting.town:
        yield BurnedTown(booking.setting.town, text="A match below zero")


def _move_use(match: Match) -> Iterator[Consequence]:
    spots = [spot for _, spot, _ in match.played_spots()]
    uses = Counter((spot.performer, spot.move) for spot in spots if spot.move)
    for (person, move), times in uses.items():
        yield MoveUsed(person, move, times)
    last = spots[-1] if spots and not match.stopped and winning_side(match.booking) else None
    if last and last.move and last.performer in match.plan.competitors:
        yield FinishedWith(last.performer, last.move)


def carry(sheet: Wrestler, ledger: Ledger) -> Wrestler:
    overuse = [each.earned for each in books.of_kind(ledger, Overuse)]
    turns = [each.alignment for each in books.of_kind(ledger, Turned)]
    scoutings = [each.known for each in books.of_kind(ledger, Scouted)]
    together = sum(each.matches for each in books.of_kind(ledger, WorkedTogether))
    return replace(
        sheet,
        skills={SkillId(skill): xp for skill, xp in books.balances(sheet.skills, ledger).items() if xp},
        alignment=turns[-1] if turns else sheet.alignment,
        scouted=scoutings[-1] if scoutings else sheet.scouted,
        counters=growth.counter_totals(sheet.counters, ledger),
        moves=establishing.carried_moves(sheet, ledger),
        injuries=carried_injuries(ledger),
        overused=overuse[-1] if overuse else sheet.overused,
        matches_with_players=max(0, sheet.matches_with_players + together),
    )


def carried_injuries(ledger: Ledger) -> tuple[Injury, ...]:
    healed = {each.posting for each in books.of_kind(ledger, EndedEarly)}
    return tuple(
        Injury(hurt.severity, hurt.part, hurt.shows - posting.shows_since, posting.id)
        for posting in ledger
        if isinstance(hurt := posting.consequence, Injured)
        and posting.id not in healed
        and posting.shows_since <= hurt.shows
    )


def corrected_injuries(ledger: Ledger, edited: Wrestler) -> dict[PostingId, Injured]:
    """How each carried injury that the GM has rewritten should read in the books, by its posting."""
    carried, ages = carried_injuries(ledger), {posting.id: posting.shows_since for posting in ledger}
    postings = {injury.posting for injury in carried}
    return {
        new.posting: Injured(edited.id, new.shows_left + ages[new.posting], new.severity, new.part)
        for new in edited.injuries
        if new.posting in postings and new not in carried
    }


def reconcile(
    sheet: Wrestler, ledger: Ledger, edited: Wrestler, reason: str
) -> tuple[Wrestler, tuple[Consequence, ...]]:
    now, person, edited = carry(sheet, ledger), edited.id, with_retyped_moves(sheet, edited)
    postings = list(books.corrections(person, sheet.skills, ledger, edited.skills, reason))
    postings += (
        EndedEarly(person, injury.posting, text=reason)
        for injury in now.injuries
        if injury not in edited.injuries
    )
    postings += (
        Injured(person, injury.shows_left, injury.severity, injury.part)
        for injury in edited.injuries
        if injury not in now.injuries
    )
    if edited.overused != now.overused:
        postings.append(Overuse(person, edited.overused, text=reason))
    if more := edited.matches_with_players - now.matches_with_players:
        postings.append(WorkedTogether(person, more, text=reason))
    postings += growth.counter_corrections(now, edited, reason)
    # Until the ledger has a turn or a scouting, an edit to either only corrects the sheet.
    has_turned, was_scouted = any(books.of_kind(ledger, Turned)), any(books.of_kind(ledger, Scouted))
    if has_turned and edited.alignment is not now.alignment:
        postings.append(Turned(person, edited.alignment, text=reason))
    if was_scouted and edited.scouted != now.scouted:
        postings.append(Scouted(person, edited.scouted, text=reason))
    moves, established = establishing.reconcile_moves(sheet, ledger, edited, reason)
    opening = replace(
        with_former_moves(sheet, edited),
        moves=moves,
        alignment=(sheet if has_turned else edited).alignment,
        scouted=(sheet if was_scouted else edited).scouted,
        counters=sheet.counters,
        skills=sheet.skills,
        injuries=(),
        overused=sheet.overused,
        matches_with_players=sheet.matches_with_players,
    )
    return opening, (*postings, *established)
