import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.exchange.rosters.sheets import MAX_BYTES, MAX_ROWS
from gm_companion.exchange.rosters.sources import Source, encoding_caution, from_file
from gm_companion.registry import game_named
from gm_companion.rules.errors import Refusal
from tests.rosters import aerial, imported, names
from tests.workbooks import ods, xlsx, zipped

TABLE = [["Name", "Aerial"], ["La Peña", 1500], ["Tommy Vale", "Average"]]
READ = {"La Peña": 1500, "Tommy Vale": 250}


def text(separator=",", newline="\n"):
    return newline.join(separator.join(map(str, row)) for row in TABLE) + newline


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_ordinary_encoding_and_line_ending(encoding, newline):
    assert aerial(text(newline=newline).encode(encoding)) == READ


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|", " | ", ":", "~", "    "])
def test_any_separator(separator):
    assert aerial(text(separator)) == READ


@pytest.mark.parametrize(
    "data",
    [
        "sep=;\n" + text(";"),
        f"```csv\n{text()}```\n",
        "| Name | Aerial |\n|---|:-:|\n| La Peña | 1500 |\n| Tommy Vale | Average |",
        xlsx({"Roster": TABLE}),
        xlsx({"Read me": [["Made in spring"], ["By the GM"]], "Cast": TABLE, "Old": [["Name"], ["Gone"]]}),
        ods(TABLE),
        "'Name','Aerial'\n'La Peña','1,500'\n'Tommy Vale','250'",
        ",La Peña,Tommy Vale\nAerial,1500,250\nPower,1,1",
        text() + "\nExported on Monday\n",
        json.dumps(TABLE),
        '[{"name": "La Peña", "aerial": 1500.0}, {"name": "Tommy Vale", "skills": {"aerial": "average"}}]',
        '{"Name": "La Peña", "Aerial": "1,500"}\n{"Name": "Tommy Vale", "Aerial": 250}',
        '{"La Peña": {"stats": {"Aerial": 1500}}, "Tommy Vale": {"stats": {"Aerial": 250}}}',
        '// saved today\n{"rolls": [[1]], "wrestlers": [{"name": "La Peña", "skills": {"Aerial": 1500, '
        '"Power": null}}, {"name": "Tommy Vale", "skills": {"Aerial": 250, "Power": NaN}}]}',
    ],
    ids=range(14),
)
def test_every_kind_of_file(data):
    assert aerial(data) == READ


def test_a_list_of_names_is_not_split():
    assert names("Tommy Vale\nRey, Jr.\nLa Peña\n") == ["Tommy Vale", "Rey, Jr.", "La Peña"]
    assert names("Ring name\nVale, Tommy\nOkoro, Dex\n") == ["Vale, Tommy", "Okoro, Dex"]


def test_an_entitys_semicolon_is_not_a_separator():
    assert aerial("Name;Aerial\nRock &amp; Roll;50\nLa Pe&ntilde;a;100") == {
        "Rock & Roll": 50,
        "La Peña": 100,
    }
    assert names("Rock &amp; Roll\nR&amp;B") == ["Rock & Roll", "R&B"]


def test_quotation_marks_that_were_typed_by_hand_stay():
    rows = 'Name,Aerial\n"Stone" Cole,50\n"Dex \\"Lights\\" Okoro",100\n"Open,250\nTommy,500\n'
    assert aerial(rows) == {'"Stone" Cole': 50, 'Dex "Lights" Okoro': 100, '"Open': 250, "Tommy": 500}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("稲妻", "cp932"), ("Молот", "cp1251"), ("La Peña", "mac-roman"), ("La Peña", "cp850")],
)
def test_another_encoding_is_pointed_out_and_can_be_named(name, encoding):
    data = f"Name\n{name}\n".encode(encoding)
    assert "not Unicode" in encoding_caution(Source("roster", data))
    assert names(data, encoding=encoding) == [name]


def test_unicode_needs_no_caution():
    assert encoding_caution(Source("roster", text().encode("utf-16"))) == ""


@pytest.mark.parametrize("padding", [b"\x1a", b"\0" * 9])
def test_padding_at_the_end_is_no_part_of_the_text(padding):
    assert aerial(text().encode("cp1252") + padding) == READ


def test_western_punctuation_needs_no_question():
    wanted = ["O’Neil “Ox”", "Zoë Müller–Smith", "João Conceição", "LA PEÑA"]
    assert names("\n".join(["Name", *wanted]).encode("cp1252")) == wanted


def test_a_workbooks_fraction_is_not_taken_for_thousands():
    merge = imported(xlsx({"Roster": [["Name", "Aerial"], ["Tommy", 1.234]]}))
    assert (merge.added[0].skills, merge.added[0].notes) == ({}, "Aerial: 1.234")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (lambda: "<html><table><tr><td>Name", "a document"),
        (lambda: '[{"name": "Tommy"},]', "line 1, column"),
        (lambda: xlsx({"Roster": TABLE})[:200], "damaged"),
        (lambda: zipped({"letter.txt": "Dear GM"}), "not a workbook"),
        (lambda: zipped({"xl/big.xml": " " * (MAX_BYTES + 1)}), "unpacked roster takes at most 20 MB"),
        (lambda: xlsx({"Roster": {"A1": "Name", "B1048576": 1}}), "at most 50,000"),
        (lambda: xlsx({"Roster": {"A1": "Name", "XFD2": 1}}), "at most 1,000"),
        (lambda: ods(TABLE, empty_rows_before_the_last=900_000), "at most 50,000"),
        (lambda: "Name\n" + "Tommy\n" * (MAX_ROWS + 1), "at most 50,000"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        imported(data())


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.csv"
    path.write_bytes(b"x" * (MAX_BYTES + 1))
    with pytest.raises(Refusal, match="at most 20 MB"):
        from_file(path)


CELLS = st.sampled_from(
    [
        *("Name", "Aerial", "Skills", "Moves", "Traits", "Injuries", "STR", "Connections", "Column1", "(XP)"),
        *(
            "",
            "--",
            "1.000",
            "1,5",
            "9" * 5000,
            "²",
            "٣",
            "1e99",
            "-1",
            "'",
            '"',
            "&#0;",
            "&#55296;",
            "&#x110000;",
        ),
        *('{"a": []}', '[{"name": 1}]', '["', "[]", "x (+9)", "minor (1 show)", "a: b", "a (finisher) | A"),
    ]
) | st.text(max_size=6)
TABLES = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)),
    st.lists(st.lists(CELLS, max_size=5), max_size=6),
    st.sampled_from(",;\t"),
)
JSON = st.recursive(
    CELLS | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(CELLS, inner, max_size=3),
    max_leaves=12,
).map(json.dumps)
WORKBOOK = xlsx({"Roster": TABLE})
DAMAGED = st.builds(
    lambda at, junk: WORKBOOK[:at] + junk + WORKBOOK[at + len(junk) :],
    st.integers(0, len(WORKBOOK)),
    st.binary(max_size=4),
)


@pytest.mark.parametrize(
    "files",
    [TABLES, TABLES.map("Name,Aerial,Moves,Traits,Skills,Injuries\n".__add__), JSON, st.binary(), DAMAGED],
    ids=range(5),
)
@given(data=st.data(), game=st.sampled_from(["wrestling", "grappling", "boxing"]))
def test_any_input_gives_people_whom_the_rules_allow_or_a_clear_error(files, data, game):
    try:
        merge = imported(data.draw(files), game)
    except Refusal as refusal:
        merge = str(refusal)
    if isinstance(merge, str):
        assert merge.endswith((".", "?"))
    else:
        for person in merge.added:
            assert person.name.strip()
            game_named(game).check_person(person)
            msgspec.json.encode(person)


@pytest.mark.parametrize(
    "rows", ["1. Al\n2) Bo Diddley", "- Al\n\n- Bo Diddley\n", "Roster\n• Al\n• Bo Diddley"]
)
def test_the_numbers_or_bullets_of_a_plain_list_are_no_part_of_the_names(rows):
    assert names(rows) == ["Al", "Bo Diddley"]


def test_one_name_that_looks_like_a_list_item_is_left_alone():
    assert names("Al\n2. Bo") == ["Al", "2. Bo"]


def test_a_toml_bout_file_gives_its_people_as_a_json_one_does():
    assert names('game = "wrestling"\n[[wrestlers]]\nname = "Al"\n[[wrestlers]]\nname = "Bo"') == ["Al", "Bo"]


def test_a_campaign_given_as_a_roster_is_not_blamed_on_its_encoding(campaign):
    with pytest.raises(Refusal, match="not a text file"):
        imported(campaign.path.read_bytes() + b"\x81")
