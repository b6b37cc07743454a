"""The GM's public words around a show, a bout, a scene, a spot or a round. No rule reads them."""

from gm_companion.rules.values import Value

WHOLE = 0
"""The `turn` of narration that goes around a whole show, bout or scene."""


class Narration(Value):
    turn: int = WHOLE
    before: str = ""
    after: str = ""
    wording: str = ""
    """What happened in a played spot or round, which documents give in place of their own words."""
    is_posted: bool = False
    """Whether a post has carried it since it was last changed."""

    @property
    def is_empty(self) -> bool:
        return not (self.before or self.after or self.wording)


NO_NARRATION = Narration()
