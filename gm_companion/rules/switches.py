"""House rules, described in plain words for the settings page and the rules card."""

from collections.abc import Iterable

from gm_companion.rules.booking import RulesT
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.steps import Option
from gm_companion.rules.values import Value, replace


class Switch(Value):
    """One field of a game's house rules: a choice among `options` or, without any, a whole number."""

    field: str
    question: str
    options: tuple[Option, ...] = ()
    least: int = 1
    most: int = MAX_NUMBER
    usual: str = ""
    """The key of the option that a new campaign starts on, if that is not the field's default."""
    about: str = ""
    """A remark to show under the switch, such as where its usual option comes from."""

    def setting(self, rules: Value) -> str:
        """How these rules answer the question."""
        value = str(getattr(rules, self.field))
        return next((option.label for option in self.options if option.key == value), value)


def usual_rules(defaults: RulesT, switches: Iterable[Switch]) -> RulesT:
    """Return the rules that a new campaign starts with, given those of a bout file that names no switch."""
    changed = {each.field: type(getattr(defaults, each.field))(each.usual) for each in switches if each.usual}
    return replace(defaults, **changed)
