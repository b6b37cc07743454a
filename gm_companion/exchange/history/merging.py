"""Working out what importing a history would add to a campaign. Nothing that it holds is repeated."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable

from gm_companion.exchange.history.dates import DateOrder
from gm_companion.exchange.history.layout import Contents, has_enough
from gm_companion.exchange.history.lineages import read_lineages
from gm_companion.exchange.history.lineups import Cast
from gm_companion.exchange.history.results import read_results
from gm_companion.exchange.places import quoted
from gm_companion.exchange.rosters.headings import LEAVE_OUT
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.merging import Remark
from gm_companion.rules.errors import Malformed, Refusal
from gm_companion.rules.history import History, HistoryImport, Lineage, PastReign, Result
from gm_companion.rules.values import Value, replace
from gm_companion.rules.words import counted, listed, name_key

_NEEDS = {
    Contents.RESULTS: "No columns say who fought whom. Results need Winner and Loser, two sides, "
    "or one cell such as “A def. B”.",
    Contents.TITLES: "No columns say who held a title. A lineage needs a Champion and the Date won.",
}
_REIGN_NUMBER = re.compile(r" ?\((?:\d+|c)\)$")


class HistoryMerge(Value):
    """What an import would do, with what the GM should know first."""

    additions: HistoryImport
    summary: str
    cautions: tuple[str, ...]
    remarks: tuple[Remark, ...]


def merge_history(
    layout: Layout, contents: Contents, known: History, file_name: str, order: DateOrder | None = None
) -> HistoryMerge:
    if not has_enough(layout, contents):
        raise Malformed(_NEEDS[contents])
    cast, cautions = Cast(known.people, known.teams), []
    if contents is Contents.RESULTS:
        read, remarks = read_results(layout, cast, order)
        new = _new_results(read, known)
        additions = HistoryImport(
            results=tuple(sorted((_dated(each, known) for each in new), key=lambda each: each.date))
        )
        names = [name for each in new for side in each.sides for name in side]
        noun, found, added = "result", len(read), len(new)
        if undated := sum(not each.date for each in new):
            cautions.append(
                f"With no date, {counted(undated, 'result')} will have its show’s, or the story date."
            )
        latest = max((each.date for each in additions.results if each.show), default="")
        if known.show_dates and latest > known.today:
            cautions.append(
                f"The story date moves on from {known.today} to {latest}. "
                "The shows up to then count as held, so injuries heal and counters take their step."
            )
    else:
        lineages, remarks = read_lineages(layout, file_name, order)
        additions = _new_reigns(lineages, known, cast)
        names = [name for members in additions.holders.values() for name in members]
        noun, found = "reign", sum(len(each.reigns) for each in lineages)
        added = sum(len(each.reigns) for each in additions.lineages)
    skipped = sum(each.text.startswith("Skipped") for each in remarks)
    if skipped and not found:
        raise Malformed(f"Nothing could be read. {remarks[0]}")
    additions = replace(additions, people=_not_among(names, known.people))
    titles = [
        *(each.championship or "" for each in additions.results),
        *(each.name for each in additions.lineages),
    ]
    unread = (
        layout.label(at)
        for at, each in enumerate(layout.meanings)
        if each == LEAVE_OUT and layout.headings[at]
    )
    lists = {
        "New to the roster": additions.people,
        "New titles": _not_among(titles, (each.name for each in known.lineages)),
        "Left out": tuple(map(quoted, unread)),
    }
    cautions[:0] = (f"{what}: {listed(items)}." for what, items in lists.items() if items)
    counts = [f"{counted(added, noun)} added"] + [f"{found - added} already there"] * (found > added)
    counts += [f"{counted(skipped, 'row')} skipped"] * bool(skipped)
    return HistoryMerge(additions, f"{', '.join(counts)}.", tuple(cautions), tuple(remarks))


def _not_among(names: Iterable[str], known: Iterable[str]) -> tuple[str, ...]:
    taken = {"", *map(name_key, known)}
    spellings = {name_key(name): name for name in reversed(list(names))}
    return tuple(sorted(name for key, name in spellings.items() if key not in taken))


def _new_results(read: list[Result], known: History) -> list[Result]:
    """Keep those that the campaign lacks. Two alike on one day are two results, so they are counted."""

    def key(result: Result, date: str) -> Hashable:
        sides = frozenset(frozenset(map(name_key, side)) for side in result.sides)
        return (
            date,
            sides,
            frozenset(map(name_key, result.winners)),
            "" if date else name_key(result.show or ""),
        )

    there = Counter(key(each, date) for each in known.results for date in {each.date, ""})
    new = []
    for each in read:
        there[key(each, each.date)] -= 1
        new += [each] * (there[key(each, each.date)] < 0)
    return new


def _dated(result: Result, known: History) -> Result:
    return replace(result, date=result.date or known.show_dates.get(name_key(result.show or ""), known.today))


def _new_reigns(lineages: list[Lineage], known: History, cast: Cast) -> HistoryImport:
    """Keep the reigns that the campaign lacks, and those of which it has fewer defences."""
    there = {name_key(each.name): each for each in known.lineages}
    new, holders = [], dict[str, tuple[str, ...]]()
    for title in lineages:
        old = there.get(name_key(title.name))
        defences = (
            {(each.since, name_key(each.holder or "")): each.defences for each in old.reigns} if old else {}
        )
        reigns = tuple(
            each
            for each in map(_without_its_number, title.reigns)
            if defences.get((each.since, name_key(each.holder or "")), -1) < each.defences
        )
        holders |= {each.holder: _members(each.holder, cast) for each in reigns if each.holder}
        new += [replace(title, reigns=reigns)] * bool(reigns or not old)
    return HistoryImport(lineages=tuple(new), holders=holders)


def _without_its_number(reign: PastReign) -> PastReign:
    """Read `Nell Tarrow (2)`, her second reign, as `Nell Tarrow`."""
    return replace(reign, holder=reign.holder and _REIGN_NUMBER.sub("", reign.holder))


def _members(holder: str, cast: Cast) -> tuple[str, ...]:
    try:
        return cast.side(holder)
    except Refusal:
        # A lineage can name a holder who is nobody on the roster.
        return ()
