"""Pools as a sheet prints them before the bell: `4d 7+`, and in brackets while the crowd rejects him."""

from gm_companion.documents.model import Audience, Boxes, Quiet, Span, Strong, Text, joined
from gm_companion.documents.wrestling.knowledge import knows, knows_modifier, sees_dice
from gm_companion.rules.people import PersonId
from gm_companion.rules.values import Part
from gm_companion.rules.wrestling.match import Match, Mood, Reaction, Rejection
from gm_companion.rules.wrestling.plan import Calling
from gm_companion.rules.wrestling.rolls import Pool, pool_for
from gm_companion.rules.wrestling.spots import Call, Check

_MOST_BOXES = 8
_SECRET_BOXES = 1
"""The boxes for a secret pool: one for the net, since a box for each die would give the pool away."""


class Pools:
    """The pools of one match that one audience may see."""

    def __init__(self, match: Match, audience: Audience) -> None:
        self._match, self._audience = match, audience

    @property
    def without_calling(self) -> bool:
        """Whether the calling's modifier is a secret, so that it is left out of every pool."""
        return not knows_modifier(self._audience, self._match)

    def written(self, call: Call) -> tuple[Span, ...]:
        if not knows(self._audience, self._match.booking.person(call.person), self._match.rules):
            return (Quiet("the GM rolls"),)
        usual, rejected = (_short(self._pool(call, rejected=each)) for each in (False, True))
        can_be_rejected = call.check is not Check.ALIGNMENT and call.person in self._match.plan.competitors
        differs = can_be_rejected and rejected != usual
        return Strong(usual), Quiet(f"\N{NO-BREAK SPACE}({rejected})" if differs else "")

    def boxes(self, call: Call) -> Boxes:
        """The boxes in which to write a roll: one for each die, and one for a bonus die."""
        if not sees_dice(self._audience, self._match, call.person, call.check):
            return Boxes(_SECRET_BOXES)
        return Boxes(min(self._pool(call, rejected=False).dice + 1, _MOST_BOXES))

    def every_skill(self, person: PersonId) -> Text:
        """A wrestler's pool in every skill, with those that are alike listed together."""
        wrestler, rules = self._match.booking.person(person), self._match.rules
        alike: dict[tuple[Span, ...], list[str]] = {}
        for skill in dict.fromkeys((*rules.offered_skills, *wrestler.skills)):
            alike.setdefault(self.written(Call(Check.PERFORM, person, skill)), []).append(
                rules.skill_name(skill)
            )
        return joined((*pool, f"\N{NO-BREAK SPACE}{', '.join(skills)}") for pool, skills in alike.items())

    def _pool(self, call: Call, *, rejected: bool) -> Pool:
        match = self._match
        if self.without_calling:
            wrestler, stunt = match.booking.person(call.person), (Part("stunt", call.stunt),)
            return pool_for(wrestler, call.skill, match.rules, rejected=rejected, extra=stunt)
        rejections = (Rejection(call.person, Reaction.BORED),) if rejected else ()
        return match.pool(call, Mood(match.plan.calling is Calling.SCRIPT, rejections))


def _short(pool: Pool) -> str:
    return f"{pool.dice}d\N{NO-BREAK SPACE}{pool.target}+"
