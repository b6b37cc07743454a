"""Turning a player's plan, one spot a line, into spots. Whatever had to be guessed is marked for the GM."""

import re

from gm_companion.exchange.wrestling.plan_lines import Line, posted_plans
from gm_companion.exchange.wrestling.plan_minutes import minutes_of
from gm_companion.exchange.wrestling.plan_skills import SkillReader, Tagged
from gm_companion.rules.errors import Illegal
from gm_companion.rules.people import NOBODY, PersonId
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import clipped, counted
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.plan import Author, Calling, MatchBooking, Spot, Timeline, type_of
from gm_companion.rules.wrestling.reading.clauses import Voice
from gm_companion.rules.wrestling.reading.deeds import Deed, deed_in
from gm_companion.rules.wrestling.reading.roles import UNSETTLED, RoleReader, Roles
from gm_companion.rules.wrestling.reading.vocabulary import SUFFERING, words_of
from gm_companion.rules.wrestling.skills import NO_SKILL, SELLING, TOUGHNESS, Contact, SkillId
from gm_companion.rules.wrestling.wrestler import NO_MOVE

_ROLLED_BY_THE_TAKER = (SELLING, TOUGHNESS, SkillId("Resilience"))
_NO_SKILL_FOUND = "No skill was recognised."


class PastedPlan(Value):
    title: str
    spots: Timeline

    @property
    def summary(self) -> str:
        """The plan in a line, by which the GM can tell it from the others in its post."""
        texts = [spot.text for spot in self.spots if spot]
        title = clipped(self.title or "No title", 40)
        return f"{title} · {counted(len(texts), 'spot')} · {clipped(', '.join(texts), 50)}"


def read_plans(text: str, booking: MatchBooking, library: Library) -> list[PastedPlan]:
    """Read each plan in a post. A timeline has gaps where its lines ask for later minutes."""
    reader, plans = _Reader(booking, library), []
    for posted in posted_plans(text, reader.is_action):
        minutes = minutes_of(posted.lines, len(booking.plan.timeline))
        spots = dict(zip(minutes, map(reader.spot, posted.lines), strict=True))
        plans.append(
            PastedPlan(posted.title, tuple(spots.get(minute) for minute in range(1, max(spots) + 1)))
        )
    return plans


def read_plan(text: str, booking: MatchBooking, library: Library) -> Timeline:
    """Read a post with nobody to ask. Of several plans the first is taken, and each of its spots says so."""
    first, *others = read_plans(text, booking, library) or [PastedPlan("", ())]
    doubt = f"The post has {len(others) + 1} plans, and this is from the first." if others else ""
    return tuple(spot and replace(spot, doubt=_joined(doubt, spot.doubt)) for spot in first.spots)


class _Reader:
    def __init__(self, booking: MatchBooking, library: Library) -> None:
        if not (ring := booking.plan.in_the_ring):
            raise Illegal("Choose who is wrestling first.")
        library = (*library, *type_of(booking).moves)
        self._booking, self._rules = booking, booking.rules
        self._players = tuple(person for person in ring if booking.person(person).player)
        self._roles = RoleReader(booking, library, self._players)
        self._skills = SkillReader(booking.rules, library)

    def is_action(self, text: str) -> bool:
        return bool(self._skills.untag(text).skills) or self._roles.names_a_move(text)

    def spot(self, line: Line) -> Spot:
        tagged = self._skills.untag(line.text)
        if line.task and not tagged.skills:
            tagged = replace(self._skills.untag(f"({line.task})"), text=tagged.text)
        roles, own_skill, receiver_skill = self._read(line, tagged)
        performer, performer_doubt = self._performer(roles)
        skill, skill_doubt = self._skill(roles, performer, own_skill)
        stock = None if roles.move else roles.stock
        is_alone = stock.solo if stock else self._rules.skill(skill).contact is Contact.NONE
        if is_alone and not roles.takers and not receiver_skill:
            receiver, receiver_doubt = NOBODY, ""
        else:
            receiver, receiver_doubt = self._receiver(roles, performer)
        receiver_skill = receiver_skill or (stock.receiver_skill if stock else NO_SKILL)
        partner = next((each for each in roles.partners if each not in (performer, receiver)), NOBODY)
        is_out = type_of(self._booking).eliminations and deed_in(tagged.text) is Deed.ELIMINATES
        # A line in which nothing at all was understood needs saying so only once.
        is_blank = roles.voice is Voice.UNKNOWN and roles.is_assumed and skill_doubt == _NO_SKILL_FOUND
        role_doubt = "" if is_blank else roles.doubt
        span = f"It covers minutes {line.minute} to {line.last_minute}, and a spot takes one." * bool(
            line.last_minute
        )
        return Spot(
            performer,
            skill,
            tagged.text,
            receiver,
            receiver_skill if receiver and receiver_skill != SELLING else NO_SKILL,
            roles.move.id if roles.move else NO_MOVE,
            pinned=self._booking.plan.calling is Calling.PLANNED,
            author=Author.PLAYER,
            doubt=_joined(performer_doubt or role_doubt, tagged.doubt, skill_doubt, receiver_doubt, span),
            partner=partner,
            stunt=stock.stunt if stock else 0,
            eliminates=receiver
            if is_out and not roles.doubt and receiver in self._booking.plan.in_the_ring
            else NOBODY,
        )

    def _read(self, line: Line, tagged: Tagged) -> tuple[Roles, SkillId, SkillId]:
        """Return the line's roles, and the skills that it gives its performer and its receiver."""
        roles = self._roles.read(tagged.text)
        first, second, *_ = (*tagged.skills, NO_SKILL, NO_SKILL)
        is_sold = first == SELLING or (roles.voice is Voice.TAKES and first in _ROLLED_BY_THE_TAKER)
        if is_sold:
            first, second = second, first
        is_only_assumed = (
            roles.is_assumed and self._players and roles.givers == self._players and not roles.move
        )
        if is_only_assumed and (is_sold or any(map(self._is_the_opponents, (line.heading, line.task)))):
            roles = replace(roles, givers=(), takers=roles.givers, doubt=UNSETTLED)
        return roles, first, second

    def _is_the_opponents(self, heading: str) -> bool:
        """Say whether a heading, such as “Osric in control”, suggests that the writer takes what follows."""
        if not heading:
            return False
        is_named = set(self._roles.people_in(heading)[:1]) - set(self._players)
        is_taken = self._roles.read(heading).voice is Voice.TAKES
        return bool(is_named or is_taken or re.search(SUFFERING, words_of(heading)))

    def _performer(self, roles: Roles) -> tuple[PersonId, str]:
        ring = self._booking.plan.in_the_ring
        possible = roles.givers or self._roles.opponents(roles.takers[:1]) or ring
        return possible[0], "It does not say who performs it." * (len(possible) > 1)

    def _receiver(self, roles: Roles, performer: PersonId) -> tuple[PersonId, str]:
        opponents = self._roles.opponents((performer,))
        named = [person for person in roles.takers if person != performer]
        possible = named or opponents
        if len(possible) > 1:
            likeliest = next((person for person in self._players if person in possible), possible[0])
            return likeliest, "It does not say who takes it."
        if named and named[0] not in opponents and named[0] in self._booking.plan.in_the_ring:
            return named[0], "It has a partner on the receiving end."
        return next(iter(possible), NOBODY), ""

    def _skill(self, roles: Roles, performer: PersonId, tagged: SkillId) -> tuple[SkillId, str]:
        """Return the performer's skill, from the surest source that gives one, and any doubt about it."""
        best = self._booking.person(performer).best_skill(self._rules)
        own = (roles.move.skill or best) if roles.move else NO_SKILL
        if sure := tagged or own or (roles.stock.skill if roles.stock else NO_SKILL):
            return sure, ""
        if (guess := self._skills.guess(roles.words)) and guess != SELLING:
            return guess, f"{self._rules.skill_name(guess)} is a guess from the wording."
        return best, _NO_SKILL_FOUND


def _joined(*doubts: str) -> str:
    return " ".join(filter(None, doubts))
