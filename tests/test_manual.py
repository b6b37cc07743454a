import re
from pathlib import Path

import pytest

from gm_companion.desktop.dialogs.help.window import PAGES, anchor

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors(page):
    return {anchor(heading) for heading in re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)}


def links(page):
    prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
    for name, fragment in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        yield (page.parent / name).resolve() if name else page, fragment


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for target, fragment in links(page):
        assert target.exists()
        assert not fragment or fragment in anchors(target), f"{target.name}#{fragment}"


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert set(MANUAL[1:]) <= {target for target, _ in links(MANUAL[0])}
    assert set(ROOT.glob("docs/images/*")) <= {target for page in MANUAL for target, _ in links(page)}


def test_the_help_window_lists_the_gms_pages_and_not_the_maintainers():
    assert set(PAGES) == {page.stem for page in ROOT.glob("docs/*.md")}
