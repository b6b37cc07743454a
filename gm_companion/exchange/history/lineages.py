"""Reading a sheet of title reigns."""

from collections import defaultdict
from collections.abc import Iterator

from gm_companion.exchange.columns import is_yes, whole_number
from gm_companion.exchange.files import parse_json
from gm_companion.exchange.history.dates import DateOrder
from gm_companion.exchange.history.layout import Holds
from gm_companion.exchange.history.rows import Line, lines_of
from gm_companion.exchange.rosters.cells import cell_of, is_vacancy, tidy
from gm_companion.exchange.rosters.headings import is_total
from gm_companion.exchange.rosters.layout import Layout
from gm_companion.exchange.rosters.merging import Remark
from gm_companion.exchange.rosters.numbers import plain_digits
from gm_companion.exchange.rosters.sheets import Question
from gm_companion.rules.errors import Malformed, Refusal
from gm_companion.rules.history import Lineage, PastReign
from gm_companion.rules.words import name_key

MAX_DEFENCES = 999


def read_lineages(
    layout: Layout, file_name: str, order: DateOrder | None
) -> tuple[list[Lineage], list[Remark]]:
    """Read the reigns. With no column of titles, the sheet's heading or its name is the title."""
    above = (tidy(row.cells[0]) for row in layout.sheet.rows[: max(0, layout.first - 1)])
    title = next(filter(None, above), "") or _title_from(layout.sheet.name, file_name)
    names: dict[str, str] = {}
    reigns: dict[str, list[PastReign]] = defaultdict(list)
    retired, remarks = set(), []
    for line in lines_of(layout, order):
        if is_total(line.cells[0]) and not line[Holds.DATE]:
            continue
        is_heading = (
            line.lone_cell and not line[Holds.DATE] and not (line[Holds.HOLDER] and line.cells[0] == "")
        )
        title = " ".join((line[Holds.TITLE] or (line.lone_cell if is_heading else title)).split())
        key = name_key(title)
        try:
            reigns[key] += [] if is_heading else list(_reigns(line))
        except Question as question:
            raise Question(f"row {line.number}: {question}", question.topic) from question
        except Refusal as refusal:
            remarks.append(Remark(line.number, f"Skipped. {refusal}"))
            continue
        if line[Holds.TITLE] or not is_heading:
            names.setdefault(key, title)
        retired |= {key} if is_yes(line[Holds.RETIRED]) else set()
    return [Lineage(name, _oldest_first(reigns[key]), key in retired) for key, name in names.items()], remarks


def _title_from(sheet: str, file_name: str) -> str:
    is_named = sheet and not sheet.casefold().rstrip("0123456789 ").endswith(("sheet", "tabelle", "feuil"))
    return sheet if is_named else file_name.rpartition(".")[0].replace("_", " ") or "Imported title"


def _reigns(line: Line) -> Iterator[PastReign]:
    if nested := line[Holds.REIGNS]:
        listed = parse_json(nested)
        for each in listed if isinstance(listed, list) else [listed]:
            if not isinstance(each, dict):
                raise Malformed("Each reign is an object, with “holder” and “from”.")
            yield _reign(line, *(cell_of(each.get(key)) for key in ("holder", "from", "defences", "note")))
    elif line[Holds.HOLDER] or line[Holds.DATE]:
        yield _reign(line, *(line[each] for each in (Holds.HOLDER, Holds.DATE, Holds.DEFENCES, Holds.NOTE)))


def _reign(line: Line, holder: str, since: str, defences: str, note: str) -> PastReign:
    if not since:
        raise Malformed("It does not say when the reign began.")
    is_held = holder and not is_vacancy(holder)
    count = whole_number(plain_digits(defences, "", True), most=MAX_DEFENCES) if defences and is_held else 0
    return PastReign(" ".join(holder.split()) if is_held else None, line.date_in(since), count, str(note))


def _oldest_first(reigns: list[PastReign]) -> tuple[PastReign, ...]:
    """Sort by date. Reigns of one day keep their order, reversed if the sheet has the latest first."""
    in_order = reigns[::-1] if reigns and reigns[0].since > reigns[-1].since else reigns
    return tuple(sorted(in_order, key=lambda reign: reign.since))
