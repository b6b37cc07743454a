"""JSON rosters, laid out as sheets so that they take the same road as a spreadsheet."""

from collections.abc import Iterator

from gm_companion.exchange.files import parse_json
from gm_companion.exchange.rosters.cells import Exact, cell_of
from gm_companion.exchange.rosters.headings import KEEP, NAME, Vocabulary, name_columns
from gm_companion.exchange.rosters.sheets import Sheet, check_extent, rows_of
from gm_companion.exchange.shapes import PersonShape
from gm_companion.rules.errors import Malformed

_DEEPEST = 3


def parse_records(text: str) -> object:
    """Parse a roster's JSON, which may also have one person a line."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) > 1 and all(line[0] + line[-1] == "{}" for line in lines):
        check_extent(len(lines), 0)
        return parse_json("[" + ",\n".join(lines) + "]")
    return parse_json(text)


def read_records(data: object, vocabulary: Vocabulary) -> tuple[Sheet, ...]:
    """Make sheets of a JSON roster.

    That is a list of people; an object that holds such lists, as a bout file does; or people by name.
    """
    sheets = tuple(_sheet(name, people, vocabulary) for name, people in _lists(data, "", _DEEPEST))
    if not sheets:
        raise Malformed("It holds no list of people.")
    return sheets


def _lists(data: object, name: str, depth: int) -> Iterator[tuple[str, list[object]]]:
    if isinstance(data, list):
        yield name, data
    elif isinstance(data, dict) and depth:
        holds_people = any(isinstance(value, list) and name_columns([key]) for key, value in data.items())
        if name_columns(list(data)) and not holds_people and not any(map(_is_table, data.values())):
            yield name, [data]
        elif data and all(_is_flat(value) for value in data.values()):
            yield (
                name,
                [each if name_columns(list(each)) else {NAME: key} | each for key, each in data.items()],
            )
        else:
            # A bout file's wrestlers come before its rolls.
            for key in sorted(data, key=lambda key: not name_columns([key])):
                yield from _lists(data[key], key, depth - 1)


def _is_table(value: object) -> bool:
    return isinstance(value, dict) and any(
        isinstance(each, list) and name_columns([key]) for key, each in value.items()
    )


def _is_flat(value: object) -> bool:
    """Whether this is one person, rather than a wrapper round a list of them."""
    return (
        isinstance(value, dict)
        and not _is_table(value)
        and not all(isinstance(each, list) for each in value.values() or [0])
    )


def _sheet(name: str, people: list[object], vocabulary: Vocabulary) -> Sheet:
    if people and all(isinstance(row, list) for row in people):
        return Sheet(name, rows_of(map(cell_of, row) for row in people if isinstance(row, list)))
    check_extent(len(people), 0)
    records = [_record(person, vocabulary) for person in people]
    keys = list(dict.fromkeys(key for record in records for key in record)) or [NAME]
    check_extent(0, len(keys))
    rows = ([record.get(key, "") for key in keys] for record in records)
    return Sheet(name, rows_of([keys], first=0) + rows_of(rows), keyed=True)


def _record(person: object, vocabulary: Vocabulary) -> dict[str, str]:
    if not isinstance(person, dict):
        return {NAME: cell_of(person)}
    # In a roster that we wrote, “NaN” is somebody's name and “&amp;” is what the GM typed.
    is_ours = all(key in person for key in PersonShape.__struct_fields__)
    record: dict[str, str] = {}
    for key, value in person.items():
        if isinstance(value, dict) and vocabulary.meaning(key) == KEEP:
            record |= {inner: cell_of(each) for inner, each in value.items() if inner not in person}
        else:
            record[key] = Exact(value) if is_ours and isinstance(value, str) else cell_of(value)
    return record
