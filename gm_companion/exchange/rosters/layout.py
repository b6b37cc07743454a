"""Choosing the sheet, and what each of its columns holds."""

from collections.abc import Mapping, Sequence

from gm_companion.exchange.places import quoted, unknown
from gm_companion.exchange.rosters.cells import tidy
from gm_companion.exchange.rosters.header import below_header, first_person, has_letters, headings_of
from gm_companion.exchange.rosters.headings import (
    DESCRIPTION,
    KEEP,
    NAME,
    Vocabulary,
    heading_key,
    name_columns,
)
from gm_companion.exchange.rosters.sheets import HEADER_WITHIN, Question, Sheet
from gm_companion.registry import game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.values import Value
from gm_companion.rules.words import listed

_SAMPLE = 200
_COLUMNS_QUOTED = 8


class Layout(Value):
    sheet: Sheet
    first: int
    """The position in `sheet.rows` of the first person. Any header is just above."""
    headings: tuple[str, ...]
    meanings: tuple[str, ...]
    """The meaning of each column: `NAME`, `NOTES`, `KEEP`, `LEAVE_OUT` or one of the vocabulary's columns."""
    name_order: tuple[int, ...] = ()
    """The order in which name columns are joined: a given name before a surname, whichever column is first.
    """

    @property
    def name_columns(self) -> tuple[int, ...]:
        """The columns that hold the name. If there are several, they are joined in this order."""
        chosen = tuple(column for column, meaning in enumerate(self.meanings) if meaning == NAME)
        return self.name_order if set(self.name_order) == set(chosen) else chosen

    def label(self, column: int) -> str:
        return self.headings[column] or f"Column {column + 1}"

    def in_words(self) -> str:
        """What was guessed about the layout, in words, for the command line, which has no preview."""
        where = f"sheet {quoted(self.sheet.name)}, " if self.sheet.name else ""
        header = (
            f"headings in row {self.sheet.rows[self.first - 1].number}"
            if any(self.headings)
            else "no headings"
        )
        names = listed(quoted(self.label(column)) for column in self.name_columns)
        return f"Read {where}{'' if self.sheet.keyed else header + ', '}names from {names}."

    def check(self) -> None:
        """Raise a `Question` if it is not clear where the names are."""
        if self.name_columns:
            return
        rivals = [columns[0] for columns in name_columns(self.headings)]
        columns = (rivals if len(rivals) > 1 else list(range(len(self.headings))))[:_COLUMNS_QUOTED]
        sample = self.sheet.rows[max(0, self.first - 1)]
        options = (f"{each + 1} ({quoted(self.headings[each] or sample.cell(each))})" for each in columns)
        raise Question(f"Which column holds the names: {listed(options, 'or')}?", "name_column")


def guess_layout(sheets: Sequence[Sheet], vocabulary: Vocabulary, name_column: str = "") -> Layout:
    """Guess the layout of the first sheet with a heading for names, or else in which they can be told."""
    if name_column:
        return _with_names_in(name_column, sheets, vocabulary)
    layouts = [lay_out(sheet, vocabulary) for sheet in sheets]
    return min(layouts, key=lambda each: (not name_columns(each.headings), not each.name_columns))


def lay_out(
    sheet: Sheet, vocabulary: Vocabulary, first: int | None = None, names: tuple[int, ...] = ()
) -> Layout:
    if first is None:
        first = first_person(sheet, vocabulary)
    headings = headings_of(sheet, first, vocabulary)
    sample = sheet.rows[first : first + _SAMPLE]
    values = [[text for row in sample if (text := tidy(row.cell(each)))] for each in range(len(headings))]
    meanings = _meanings(headings, vocabulary)
    if not any(headings):
        meanings = [vocabulary.only_column_for(column) for column in values]
    for column, cells in enumerate(values):
        # A column of nothing but alignments is the alignment, even under “Persona” or “Gimmick”.
        if meanings[column] in (KEEP, DESCRIPTION) and (told := vocabulary.only_column_for(cells)) != KEEP:
            is_free = vocabulary.columns[told].known_by_its_cells and told not in meanings
            meanings[column] = told if is_free else meanings[column]
    names = names or _names(headings, meanings, values, vocabulary)
    meanings = [NAME if column in names else meaning for column, meaning in enumerate(meanings)]
    return Layout(sheet, first, headings, tuple(meanings), names)


def _with_names_in(wanted: str, sheets: Sequence[Sheet], vocabulary: Vocabulary) -> Layout:
    key = heading_key(wanted) or wanted
    for sheet in sheets:
        for position, row in enumerate(sheet.rows[: 1 if sheet.keyed else HEADER_WITHIN]):
            keys = [heading_key(tidy(cell)) or cell for cell in row.cells]
            if key in keys and not wanted.isdecimal():
                return lay_out(
                    sheet,
                    vocabulary,
                    below_header(sheet, position, keys.index(key), vocabulary),
                    (keys.index(key),),
                )
    guess = guess_layout(sheets, vocabulary)
    if not wanted.isdecimal():
        seen = guess.headings if guess.first else guess.sheet.rows[0].cells
        raise unknown("column", wanted, filter(None, seen))
    if not (len(wanted) < 9 and 1 <= int(wanted) <= len(guess.headings)):
        raise Refusal(f"There is no column {quoted(wanted)}: they run from 1 to {len(guess.headings)}.")
    return lay_out(guess.sheet, vocabulary, guess.first, (int(wanted) - 1,))


def _meanings(headings: tuple[str, ...], vocabulary: Vocabulary) -> list[str]:
    """The meaning of each heading.

    Of two columns for one value the first has it, unless the other has a plainer heading. The one that does
    not is kept in the notes.
    """
    meanings = list(map(vocabulary.meaning, headings))
    for heading, meant in vocabulary.columns.items():
        rivals = [column for column, meaning in enumerate(meanings) if meaning == heading]
        rivals.sort(key=lambda column: vocabulary.vagueness(headings[column]))
        for column in () if meant.adds else rivals[1:]:
            meanings[column] = KEEP
    return meanings


def _names(
    headings: tuple[str, ...], meanings: list[str], values: list[list[str]], vocabulary: Vocabulary
) -> tuple[int, ...]:
    """The columns that hold the name, or none if more than one reading is possible."""
    if headed := name_columns(headings):
        usable = [each for each in headed if len(headed) == 1 or values[each[0]]]
        # Row numbers under “Name”, and a last column with no heading: the header has slipped by one.
        if not headings[-1] and values[-1] and all(map(str.isdigit, values[headed[0][0]])):
            return ()
        return usable[0] if len(usable) == 1 else ()
    if len(headings) == 1:
        return (0,)
    if any(headings):
        return ()
    wordy = [
        column
        for column, texts in enumerate(values)
        if meanings[column] == KEEP
        and any(map(has_letters, texts))
        and not all(map(vocabulary.is_value, set(texts)))
    ]
    return (wordy[0],) if len(wordy) == 1 else ()


def likeliest_game(sheets: Sequence[Sheet], vocabularies: Mapping[str, Vocabulary]) -> str:
    """The game that knows the most columns of these sheets; the first, if that does not decide it."""

    def known(game: str) -> int:
        layout = guess_layout(sheets, vocabularies[game])
        is_named = any(heading_key(each).startswith(game_named(game).person_noun) for each in layout.headings)
        return sum(meaning != KEEP for meaning in layout.meanings) + is_named

    return max(vocabularies, key=known)
