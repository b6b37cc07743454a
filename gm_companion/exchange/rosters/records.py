"""JSON rosters, laid out as sheets so that they take the same road as a spreadsheet."""

from collections.abc import Iterator

from gm_companion.exchange.files import parse_json
from gm_companion.exchange.rosters.cells import Exact, cell_of
from gm_companion.exchange.rosters.headings import NAME, PATH, Vocabulary, heading_key, name_columns
from gm_companion.exchange.rosters.sheets import Sheet, check_extent, rows_of
from gm_companion.exchange.shapes import PersonShape
from gm_companion.rules.errors import Malformed
from gm_companion.rules.history import Lineage, Result

_DEEPEST = 3
_LONGEST_PATH = 5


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
    found = sorted(_lists(data, "", _DEEPEST), key=lambda each: _unlikeness(*each))
    sheets = tuple(_sheet(name, people, vocabulary) for name, people in found)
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
            people = {key: each for key, each in data.items() if _is_flat(each) and name_columns(list(each))}
            for key in (key for key in data if key not in people):
                yield from _lists(data[key], key, depth - 1)
            if people:
                yield name or next(iter(people)), list(people.values())


def _unlikeness(name: str, items: list[object]) -> tuple[bool, bool, int]:
    """Rank a list: one named for people first, and one of bare words, such as tags, after any of objects."""
    objects = sum(isinstance(each, dict) for each in items)
    return not name_columns([name]), not objects, -objects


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
    is_ours = any(
        person.keys() >= set(shape.__struct_encode_fields__) for shape in (PersonShape, Result, Lineage)
    )
    if is_ours:
        return {
            key: Exact(value) if isinstance(value, str) else cell_of(value) for key, value in person.items()
        }
    record = dict(_cells(person, "", vocabulary, is_named=bool(name_columns(list(person)))))
    inner_names = [path for path in record if PATH in path and name_columns([path.rpartition(PATH)[2]])]
    if inner_names and not name_columns(list(record)):
        record[NAME] = record.pop(min(inner_names, key=lambda path: path.count(PATH)))
    return record


def _cells(
    table: dict[str, object], path: str, vocabulary: Vocabulary, *, is_named: bool
) -> Iterator[tuple[str, str]]:
    """Flatten an object, heading each cell with its whole path so that no two can be confused."""
    for key, value in table.items():
        heading, meaning = path + key, vocabulary.meaning(path + key)
        column = vocabulary.columns.get(meaning)
        if (
            column
            and column.adds
            and not vocabulary.takes(meaning, cell_of(value))
            and (names := _names_in(value))
        ):
            yield heading, cell_of(names)
            yield f"Details of {heading.replace(PATH, ' ')}", cell_of(value)
        elif (
            not isinstance(value, dict)
            or path.count(PATH) >= _LONGEST_PATH
            or (
                column
                and (column.adds or ("value" not in value and vocabulary.takes(meaning, cell_of(value))))
            )
        ):
            yield heading, cell_of(value)
        elif is_named and not column and "name" in map(heading_key, value):
            # It is a thing of its own, such as a weapon or a manager, whose figures are not the person's.
            yield heading, cell_of(value)
        else:
            yield from _cells(value, heading + PATH, vocabulary, is_named=is_named)


def _names_in(value: object) -> list[object]:
    """Return the names of things that are given as objects: one, a list of them, or several by name."""
    items = value if isinstance(value, list) else [value]
    names = [
        next((name for key, name in item.items() if heading_key(key) == "name"), None)
        if isinstance(item, dict)
        else item
        for item in items
    ]
    if isinstance(value, dict) and names == [None] and all(isinstance(each, dict) for each in value.values()):
        return list(value)
    return (
        names
        if any(isinstance(item, dict) for item in items) and all(isinstance(each, str) for each in names)
        else []
    )
