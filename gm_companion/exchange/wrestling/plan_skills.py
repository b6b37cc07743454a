"""The skills that a line of a plan names in brackets, or suggests by its wording."""

import re
from collections import Counter
from difflib import get_close_matches

from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.library import Library
from gm_companion.rules.wrestling.reading.vocabulary import phrase, words_of
from gm_companion.rules.wrestling.skills import NO_SKILL, SkillId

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


class Tagged(Value):
    """A line without its `(Aerial)` or `(Power v Power)`."""

    text: str
    skills: tuple[SkillId, ...] = ()
    doubt: str = ""


class SkillReader:
    def __init__(self, rules: HouseRules, library: Library) -> None:
        self._rules, self._library, self._skills = rules, library, _skill_spellings(rules)

    def untag(self, line: str) -> Tagged:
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
                return Tagged(" ".join(f"{line[: tag.start()]} {line[tag.end() :]}".split()), skills, doubt)
        lead, colon, rest = line.partition(":")
        if colon and words_of(lead) in self._skills:
            return Tagged(rest.strip(), (self._skills[words_of(lead)],))
        return Tagged(line)

    def guess(self, words: str) -> SkillId:
        """Return the skill that some words suggest, or no skill."""
        votes = Counter(
            SkillId(skill)
            for skill, telling in _TELLING_WORDS.items()
            for word in telling.split()
            if phrase(word).search(words)
        )
        # “Dropkick” is not in the library, but “Missile dropkick” is.
        votes.update(
            move.skill for move in self._library if phrase(move.name.rpartition(" ")[2]).search(words)
        )
        votes.update(skill for word, skill in self._skills.items() if phrase(word).search(words))
        offered = (skill for skill, _ in votes.most_common() if skill in self._rules.offered_skills)
        return next(offered, NO_SKILL)


def _skill_spellings(rules: HouseRules) -> dict[str, SkillId]:
    offered = [skill for skill in rules.skills if not skill.removed]
    spellings = {words_of(skill.id): skill.id for skill in offered if skill.is_standard}
    spellings |= {words_of(skill.name): skill.id for skill in offered}
    return {word: skill for word, skill in spellings.items() if word}
