"""House rules, described in plain words for the settings page and the rules card."""

from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.steps import Option
from gm_companion.rules.values import Value


class Switch(Value):
    """One field of a game's house rules: a choice among `options` or, without any, a whole number."""

    field: str
    question: str
    options: tuple[Option, ...] = ()
    least: int = 1
    most: int = MAX_NUMBER

    def setting(self, rules: Value) -> str:
        """How these rules answer the question."""
        value = str(getattr(rules, self.field))
        return next((option.label for option in self.options if option.key == value), value)
