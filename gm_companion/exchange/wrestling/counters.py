"""A wrestler's counters in a roster file: a column each in a spreadsheet, and one table in JSON."""

from collections.abc import Iterable, Iterator

from gm_companion.exchange.columns import COUNTER_MARK, Column, whole_number
from gm_companion.exchange.files import parse_json
from gm_companion.exchange.shapes import convert
from gm_companion.rules.errors import Illegal
from gm_companion.rules.limits import MAX_NUMBER
from gm_companion.rules.values import replace
from gm_companion.rules.words import name_key
from gm_companion.rules.wrestling.counters import Counter, CounterId, unused_id
from gm_companion.rules.wrestling.house_rules import HouseRules
from gm_companion.rules.wrestling.wrestler import Wrestler


def heading_of(counter: Counter) -> str:
    """Return a counter's heading, by which a campaign that lacks it knows to add it."""
    return f"{counter.name} {COUNTER_MARK}"


def with_counter(rules: HouseRules, name: str) -> tuple[HouseRules, Counter]:
    """Return the rules with a counter of this name in sight, and that counter."""
    if (counter := _called(rules, name)) is None:
        counter = _newcomer(" ".join(name.split()), unused_id(rules.counters, name))
        return replace(rules, counters=(*rules.counters, counter)), counter
    restored = replace(counter, removed=False)
    return replace(
        rules, counters=tuple(restored if each is counter else each for each in rules.counters)
    ), restored


def with_counters_of(people: Iterable[Wrestler], rules: HouseRules) -> HouseRules:
    """Return the rules with each counter added that these people hold and the rules lack."""
    known = {counter.id for counter in rules.counters}
    wanted = dict.fromkeys(key for each in people for key in each.counters if key not in known)
    return replace(rules, counters=(*rules.counters, *(_newcomer(key, key) for key in wanted)))


def filed(wrestler: Wrestler, rules: HouseRules) -> dict[str, int] | None:
    """Return a wrestler's counters by name, or None in a campaign that has none."""
    return {each.name: wrestler.counters.get(each.id, 0) for each in rules.kept_counters} or None


def columns(rules: HouseRules) -> Iterator[Column[Wrestler]]:
    new: dict[str, CounterId] = {}

    def read_table(wrestler: Wrestler, cell: str) -> Wrestler:
        for name, amount in convert(parse_json(cell), dict[str, int]).items():
            if not name_key(name):
                raise Illegal("A counter needs a name.")
            counter = _called(rules, name)
            key = (
                counter.id
                if counter
                else new.setdefault(name_key(name), unused_id(rules.counters, " ".join(name.split())))
            )
            wrestler = wrestler.with_counter(key, whole_number(str(amount), _least(counter)))
        return wrestler

    yield Column("Counters", read_table, None)
    yield from map(column, rules.kept_counters)


def column(counter: Counter) -> Column[Wrestler]:
    return Column(
        heading_of(counter),
        lambda wrestler, cell: wrestler.with_counter(counter.id, whole_number(cell, _least(counter))),
        lambda wrestler: str(wrestler.counters.get(counter.id, 0)),
        (counter.name,),
        numeric=True,
    )


def _least(counter: Counter | None) -> int:
    return -MAX_NUMBER if counter is None or counter.below_zero else 0


def _called(rules: HouseRules, name: str) -> Counter | None:
    return next((each for each in rules.counters if name_key(each.name) == name_key(name)), None)


def _newcomer(name: str, key: CounterId) -> Counter:
    """Make a counter for an import. It is secret until the GM says otherwise, and takes any number."""
    return Counter(name, key, secret=True, below_zero=True)
