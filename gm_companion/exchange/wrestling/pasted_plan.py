"""Turning a player's plan, one spot a line, into spots. Whatever had to be guessed is marked for the GM."""

import re
from collections import Counter
from difflib import get_close_matches

from gm_companion.exchange.wrestling.plan_lines import spot_lines
from gm_companion.exchange.wrestling.plan_roles import Roles, phrase, words_of
from gm_companion.rules.errors import Illegal
from gm_companion.rules.people import NOBODY
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.library import Library, LibraryMove
from gm_companion.rules.wrestling.plan import Author, Calling, MatchBooking, Spot, Timeline
from gm_companion.rules.wrestling.skills import NO_SKILL, SELLING, Contact, SkillId
from gm_companion.rules.wrestling.wrestler import NO_MOVE

_TAG = re.compile(r"[(\[]([^()\[\]]{1,60})[)\]]|(?:\s[-–—]|[:|,])\s([^-–—:|,()\[\]]{1,40})$")
_BETWEEN_SKILLS = re.compile(r"[/,+&]|\b(?:vs?|versus|against|and)\b\.?", re.IGNORECASE)
_TYPO = 0.8
_TELLING_WORDS = {
    "Aerial": "dive diving flying springboard moonsault splash crossbody plancha tope top-rope leap",
    "Power": "slam suplex powerbomb bomb throw thrown hurl toss press lift powerslam",
    "Striking": "punch kick chop strike stomp forearm clothesline uppercut headbutt brawl slap",
    "Technical": "hold lock armbar headlock submission takedown reversal counter grapple cradle",
    "Athleticism": "dodge duck leapfrog flip vault cartwheel",
    "Showmanship": "taunt pose mock promo showboat crowd",
}


class _Tagged(Value):
    """A line without its `(Aerial)` or `(Power v Power)`."""

    text: str
    skills: tuple[SkillId, ...] = ()
    doubt: str = ""


def read_plan(text: str, booking: MatchBooking, library: Library) -> Timeline:
    """Read a pasted plan.

    Numbered lines take those minutes, so the timeline has gaps where their numbers do.
    """
    if not booking.plan.in_the_ring:
        raise Illegal("Choose who is wrestling first.")
    reader = _Reader(booking, library)
    spots = {line.minute: reader.spot(line.text) for line in spot_lines(text)}
    return tuple(spots.get(minute) for minute in range(1, max(spots, default=0) + 1))


class _Reader:
    def __init__(self, booking: MatchBooking, library: Library) -> None:
        self._booking, self._rules, self._roles = booking, booking.rules, Roles(booking)
        longest_first = sorted(library, key=lambda move: -len(move.name))
        self._library = [(phrase(move.name), move) for move in longest_first]
        self._skills = _skill_spellings(booking.rules)

    def spot(self, line: str) -> Spot:
        tagged = self._untag(line)
        words = words_of(tagged.text)
        cast = self._roles.cast(words)
        stock = next((move for pattern, move in self._library if pattern.search(words)), None)
        best = cast.performer.best_skill(self._rules)
        skill, skill_doubt = self._skill(
            tagged, (cast.move.skill or best) if cast.move else NO_SKILL, stock, words
        )
        if not skill:
            skill, skill_doubt = best, "No skill was recognised."
        alone = stock.solo if stock else self._rules.skill(skill).contact is Contact.NONE
        solo = alone and not cast.receiver_named and len(tagged.skills) < 2
        doubts = (cast.performer_doubt, tagged.doubt, skill_doubt, "" if solo else cast.receiver_doubt)
        receiver_skill = (
            tagged.skills[1] if tagged.skills[1:] else stock.receiver_skill if stock else NO_SKILL
        )
        receiver = NOBODY if solo else cast.receiver
        return Spot(
            cast.performer.id,
            skill,
            tagged.text,
            receiver,
            receiver_skill if receiver and receiver_skill != SELLING else NO_SKILL,
            cast.move.id if cast.move else NO_MOVE,
            pinned=self._booking.plan.calling is Calling.PLANNED,
            author=Author.PLAYER,
            doubt=" ".join(filter(None, doubts)),
        )

    def _untag(self, line: str) -> _Tagged:
        for tag in reversed(list(_TAG.finditer(line))):
            written = [
                words_of(part).removesuffix(" roll") for part in _BETWEEN_SKILLS.split(tag[1] or tag[2])
            ]
            near = [get_close_matches(word, self._skills, 1, _TYPO) for word in written if word]
            if near and all(near):
                skills = tuple(self._skills[found[0]] for found in near)
                exact = all(word in self._skills for word in written if word)
                read_as = " and ".join(map(self._rules.skill_name, skills))
                doubt = "" if exact else f"“{(tag[1] or tag[2]).strip()}” was read as {read_as}."
                return _Tagged(" ".join(f"{line[: tag.start()]} {line[tag.end() :]}".split()), skills, doubt)
        lead, colon, rest = line.partition(":")
        if colon and words_of(lead) in self._skills:
            return _Tagged(rest.strip(), (self._skills[words_of(lead)],))
        return _Tagged(line)

    def _skill(
        self, tagged: _Tagged, own: SkillId, stock: LibraryMove | None, words: str
    ) -> tuple[SkillId, str]:
        """The skill, from the surest source that gives one, and any doubt about it."""
        if sure := (tagged.skills[0] if tagged.skills else own or (stock.skill if stock else NO_SKILL)):
            return sure, ""
        votes = Counter(
            SkillId(skill)
            for skill, telling in _TELLING_WORDS.items()
            for word in telling.split()
            if phrase(word).search(words)
        )
        # “Dropkick” is not in the library, but “Missile dropkick” is.
        votes.update(
            move.skill for _, move in self._library if phrase(move.name.rpartition(" ")[2]).search(words)
        )
        votes.update(skill for word, skill in self._skills.items() if phrase(word).search(words))
        if not votes:
            return NO_SKILL, ""
        skill = votes.most_common(1)[0][0]
        return skill, f"{self._rules.skill_name(skill)} is a guess from the wording."


def _skill_spellings(rules: HouseRules) -> dict[str, SkillId]:
    offered = [skill for skill in rules.skills if not skill.removed]
    spellings = {words_of(skill.id): skill.id for skill in offered if skill.is_standard}
    spellings |= {words_of(skill.name): skill.id for skill in offered}
    return {word: skill for word, skill in spellings.items() if word}
