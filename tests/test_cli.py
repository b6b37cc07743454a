import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from gm_companion import __version__
from gm_companion.campaign.storage import settings
from gm_companion.campaign.storage.file import Campaign
from gm_companion.cli import main
from gm_companion.locations import resource
from gm_companion.registry import game_named

EXAMPLES = Path(__file__).parent / "examples"
ROSTERS = json.loads((EXAMPLES / "rosters" / "expected.json").read_bytes())
OPENER = resource("bouts", "opener.toml")
SCRIPTED, TAG = (EXAMPLES / "wrestling" / f"{name}.toml" for name in ("opener-scripted", "tag-called"))


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and gives what it printed. Bad input is expected with `fails`."""
    monkeypatch.chdir(tmp_path)

    def command(*words, fails=False):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        assert (status, out if fails else err) == (2 if fails else 0, "")
        return err if fails else out

    return command


def process(*words, env=None, **options):
    command = [sys.executable, *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=env, **options)


@pytest.mark.parametrize("words", [(), ("League.gmc",), ("missing.GMC",), ("League.bak",), ("League",)])
def test_with_no_command_the_window_opens_on_the_file_that_is_named(run, monkeypatch, words):
    opened = []
    monkeypatch.setattr("gm_companion.cli._load_libraries", lambda: None)
    monkeypatch.setattr("gm_companion.desktop.app.run", lambda path: opened.append(path) or 0)
    Path("League").touch()
    run(*words)
    assert opened == [Path(*words) if words else None]


def test_play_prints_the_log_or_one_line_of_json_a_bout(run):
    assert "Tommy Vale, Face (2d10, 8+): 4 3 → failed" in run("play", SCRIPTED)
    assert "Result: Juno Sparrow wins by pinfall" in run("play", OPENER)
    totals = [json.loads(path.with_suffix(".play.json").read_bytes())["total"] for path in (SCRIPTED, TAG)]
    assert [json.loads(line)["total"] for line in run("play", SCRIPTED, TAG, "--json").splitlines()] == totals


def test_odds(run):
    assert sum(json.loads(run("odds", OPENER, "--json"))["stars"].values()) == pytest.approx(1)
    assert run("odds", OPENER).startswith("Opener: Juno Sparrow v Harlan Crowbar\nStar Factor 8")


@pytest.mark.parametrize("name", ["sheet.md", "sheet.bbcode", "SHEET.TXT"])
def test_a_sheet_is_the_players_copy_unless_asked(run, name):
    run("sheet", SCRIPTED, "-o", name)
    assert "Corner chops" in Path(name).read_text("utf-8")
    assert "rival promotion" not in Path(name).read_text("utf-8")
    run("sheet", SCRIPTED, "-o", name, "--audience", "GM", "--blank")
    assert "rival promotion" in Path(name).read_text("utf-8")


def test_a_pdf_needs_no_display(tmp_path):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_" not in key}
    sheet = process(
        "-m",
        "gm_companion",
        "sheet",
        OPENER,
        "--blank",
        "--paper",
        "letter",
        "-o",
        tmp_path / "a.pdf",
        env=bare,
    )
    assert (sheet.communicate(), sheet.returncode) == ((b"", b""), 0)
    page = PdfReader(tmp_path / "a.pdf").pages[0]
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    assert "Pry Bar" in " ".join(page.extract_text().split())


def within(expected, got):
    if isinstance(expected, dict):
        return all(within(value, got[key]) for key, value in expected.items())
    if isinstance(expected, list):
        return len(expected) == len(got) and all(map(within, expected, got))
    return expected == got


@pytest.mark.parametrize("name", ROSTERS)
@pytest.mark.parametrize("form", ["json", "csv"])
def test_the_example_rosters_come_in_and_go_round_again(run, name, form):
    game = ("--game", ROSTERS[name]["game"])
    run("import", "first.gmc", EXAMPLES / "rosters" / name, *game)
    exported = run("export", "first.gmc", *game)
    assert within(ROSTERS[name]["people"], json.loads(exported))
    Path("out").write_text(run("export", "first.gmc", "--format", form, *game), "utf-8")
    assert " unchanged." in run("import", "first.gmc", "out", *game)
    run("import", "second.gmc", "out", *game)
    assert run("export", "second.gmc", *game) == exported


def test_import_says_what_it_guessed_and_skipped(run):
    Path("r.csv").write_text("Spring\nName,Town,Aerial\nTommy,Leeds,Eleet\n,Cork,50\n")
    assert run("import", "c.gmc", "r.csv").splitlines() == [
        "Read headings in row 2, names from “Name”.",
        "Kept in the notes: “Town”.",
        "With no column to say otherwise, anyone new is Untrained in Power, Striking, Technical, "
        "Athleticism, Showmanship, Selling, Psychology, Safety, Toughness, Resilience and Cardio.",
        "With no column to say otherwise, anyone new is rejected by nine crowds in ten, being Untrained in "
        "Face.",
        "Row 3: Aerial is kept in the notes instead. There is no level called “Eleet”. Did you mean “Elite”?",
        "Row 4: Skipped. It has no name.",
        "1 wrestler added, 1 row skipped.",
    ]
    assert "1 wrestler" in run("check", "c.gmc")


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        (b"Who,Town\nTommy,Leeds", ("--name-column", "who")),
        (b"Name;Aerial\nTommy;1.000", ("--decimal-mark", "comma")),
        ("Name,出身地\nTommy,東京都".encode("cp932"), ("--encoding", "shift_jis")),
    ],
)
def test_a_doubt_names_the_option_and_creates_nothing(run, data, answer):
    Path("r.csv").write_bytes(data)
    assert f"Give {answer[0]}" in run("import", "c.gmc", "r.csv", fails=True)
    assert not Path("c.gmc").exists()
    assert run("import", "c.gmc", "r.csv", *answer).endswith("1 wrestler added.\n")


def test_a_campaign_that_an_import_creates_starts_on_the_new_rules(run):
    Path("r.csv").write_text("Name,STR\nOdo,12\n")
    run("import", "c.gmc", "r.csv", "--game", "grappling")
    with Campaign(Path("c.gmc")) as campaign:
        assert campaign.read(settings.house_rules, game_named("grappling")).saving_roll == "2d12"


def test_a_campaign_that_is_open_can_be_read_but_not_changed(run):
    with Campaign.create(Path("c.gmc")):
        assert run("export", "c.gmc") == "[]\n"
        assert "open in another window" in run("import", "c.gmc", EXAMPLES / "rosters/clean.csv", fails=True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("play", OPENER, "missing.toml"), "missing.toml: It cannot be read: no such file"),
        (("paly", OPENER), "no command called “paly”. Did you mean “play”?"),
        (("a.gmc", "b.gmc"), "Give one campaign, and nothing after it."),
        (("--colour.gmc",), "unrecognized arguments"),
        (("play",), "required: BOUT"),
        (("sheet", OPENER, "-o", "a.docx"), "a.docx: The name must end in .pdf"),
        (("sheet", OPENER, "-o", "nowhere/a.md"), "its folder does not exist"),
        (("export", "missing.gmc"), "There is no campaign at"),
        (("check", OPENER), "not a GM Companion campaign"),
        (("import", OPENER, EXAMPLES / "rosters/clean.csv"), "not a GM Companion campaign"),
        (("import", "c.gmc", EXAMPLES / "rosters/clean.csv", "--encoding", "klingon"), "no encoding called"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, words, message):
    error = run(*words, fails=True)
    assert message in error
    assert error.count("\n") == 1


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"gm-companion {__version__}\n"


def test_play_writes_utf8_on_any_console_and_loads_nothing_heavy():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C", "PYTHONUTF8": "0"}
    log, imports = process(
        "-X", "importtime", "-m", "gm_companion", "play", TAG, env=ascii_only
    ).communicate()
    assert "La Peña".encode() in log
    assert b"msgspec" in imports
    assert not any(name in imports for name in (b"PySide6", b"sqlalchemy", b"numpy", b"calamine"))


def test_a_closed_pipe_is_no_error():
    with process("-m", "gm_companion", "play", OPENER) as play:
        play.stdout.close()
        assert (play.stderr.read(), play.wait()) == (b"", 0)


@pytest.mark.parametrize(
    "words", [["{}"], ["import", "{}.gmc", "{roster}"], ["sheet", "{bout}", "-o", "{}.md"]]
)
def test_a_path_that_cannot_even_be_looked_at_is_bad_input(tmp_path, capsys, words):
    (roster := tmp_path / "roster.csv").write_text("Name\nAl")
    given = (word.format("a" * 300, roster=roster, bout=resource("bouts", "opener.toml")) for word in words)
    assert main(list(given)) == 2
    assert capsys.readouterr().err.startswith("gm-companion: ")


def test_a_history_comes_in_once_and_a_doubt_about_its_dates_names_the_option(run):
    Path("r.csv").write_text("Date,Winner,Loser\n01/02/2031,Nell,Osric\n")
    assert "give --what results" in run("import", "c.gmc", "r.csv", fails=True)
    assert "Give --date-order" in run("import", "c.gmc", "r.csv", "--what", "results", fails=True)
    assert not Path("c.gmc").exists()
    for summary in ("1 result added.", "0 results added, 1 already there."):
        assert run("import", "c.gmc", "r.csv", "--what", "results", "--date-order", "mdy").endswith(
            f"{summary}\n"
        )
    assert [each["date"] for each in json.loads(run("export", "c.gmc", "--what", "results"))] == [
        "2031-01-02"
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_file_name_that_is_not_in_the_systems_encoding(run):
    name = os.fsdecode(b"Pe\xf1a.csv")
    Path(name).write_text("Name\nTommy\n")
    assert run("import", "c.gmc", name).endswith("1 wrestler added.\n")
