"""Publishing again touches only the website's own files."""

import json

import pytest

from gm_companion.rules.errors import Refusal
from gm_companion.website import folder
from tests.website.sites import files_in

FIRST = {"people/ann.html": b"Ann\n", "titles/belt.html": b"Belt\n", "index.html": b"One\n"}
SECOND = {"people/bo.html": b"Bo\n", "index.html": b"Two\n"}


@pytest.fixture
def site(tmp_path):
    folder.write(tmp_path / "site", FIRST, lambda _: None)
    return tmp_path / "site"


def again(site, files=SECOND):
    folder.write(site, files, lambda _: None)
    return {path: data for path, data in files_in(site).items() if path != folder.LIST}


def test_its_own_files_are_replaced_or_removed_and_others_stay(site):
    own = {"CNAME": b"ring.example", "people/mine.html": b"Mine", "people/ann.html": b"Ann, edited"}
    for path, data in own.items():
        (site / path).write_bytes(data)
    assert again(site) == SECOND | own
    assert not (site / "titles").exists()


@pytest.mark.parametrize("path", ["people/bo.html", "index.html"], ids=["a stranger's", "edited"])
def test_a_file_in_the_way_stops_everything(site, path):
    (site / path).write_bytes(b"Mine")
    before = files_in(site)
    with pytest.raises(Refusal, match=f"{path.rpartition('/')[2]} is in the way"):
        again(site)
    assert files_in(site) == before


def test_an_unchanged_file_is_not_written_again_even_with_other_line_endings(site):
    (site / "index.html").write_bytes(b"One\r\n")
    assert again(site, FIRST)["index.html"] == b"One\r\n"
    assert again(site) == SECOND


@pytest.mark.parametrize("calls", range(4))
def test_an_interrupted_run_is_finished_by_the_next(site, calls):
    allowed = iter(range(calls))
    with pytest.raises(StopIteration):
        folder.write(site, SECOND, lambda _: next(allowed))
    assert again(site, {"index.html": b"Three"}) == {"index.html": b"Three"}


def test_a_list_that_names_a_file_outside_the_folder_does_not_remove_it(site):
    outside = site.parent / "ann.html"
    outside.write_bytes(FIRST["people/ann.html"])
    listed = json.loads((site / folder.LIST).read_bytes())
    (site / folder.LIST).write_text(json.dumps(listed | {"../ann.html": listed["people/ann.html"]}))
    assert again(site) == SECOND
    assert outside.exists()


def test_a_damaged_list_is_refused(site):
    (site / folder.LIST).write_text("[")
    with pytest.raises(Refusal, match="damaged"):
        again(site)
