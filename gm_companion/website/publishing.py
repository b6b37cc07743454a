"""Publishing a campaign: reading a copy of it, making every file, and then writing them."""

import gc
from collections.abc import Callable, Iterator
from importlib.resources import files as files_of
from pathlib import Path

from gm_companion.campaign.backup.check import scratch_file
from gm_companion.campaign.storage import readers
from gm_companion.campaign.storage.old_files import unwatched
from gm_companion.exchange.files import name_of
from gm_companion.locations import resource
from gm_companion.website import folder, people_pages, show_pages, story_pages
from gm_companion.website.facts import Promotion
from gm_companion.website.frame import STYLE_SHEET, File, Frame
from gm_companion.website.gathering import gather

Report = Callable[[float], None]
"""A function that is told the share of the work that is done, and may cancel the rest by raising."""

_READ, _MADE = 0.7, 0.92
_FONTS = {
    "Anton-Regular.ttf": "fontpkg_anton",
    "Barlow-Regular.ttf": "fontpkg_barlow",
    "Barlow-SemiBold.ttf": "fontpkg_barlow",
}


def publish(campaign: Path, path_to_read: Path, to: Path, report: Report = unwatched) -> int:
    """Write a campaign's website, which is named after its file, and return the number of pages.

    It reads a copy of `path_to_read`, so the GM can play on meanwhile.
    """
    # The work makes many objects and little garbage, and each collection would stall the window.
    gc.disable()
    try:
        files = _made(campaign, path_to_read, report)
    finally:
        gc.enable()
    folder.write(to, files, lambda done: report(_MADE + done * (1 - _MADE)))
    return sum(path.endswith(".html") for path in files)


def _made(campaign: Path, path_to_read: Path, report: Report) -> dict[str, bytes]:
    with scratch_file(campaign) as copy:
        readers.copy(path_to_read, copy, lambda: report(0))
        with readers.reading(copy) as db:
            promotion = gather(db, Path(name_of(campaign)).stem, lambda done: report(done * _READ))
    files = {}
    for done, (path, data) in _files(promotion):
        report(_READ + done * (_MADE - _READ))
        files[path] = data
    return files


def _files(promotion: Promotion) -> Iterator[tuple[float, File]]:
    """Yield each file with the share that has been made. The front page is last, once all its links hold."""
    frame = Frame(promotion)
    yield 0, (STYLE_SHEET, resource("website", "site.css").read_bytes())
    for name, package in _FONTS.items():
        yield 0, (f"style/{name}", (files_of(package) / "files" / name).read_bytes())
    for done, card in enumerate(promotion.cards):
        yield from ((done / len(promotion.cards), file) for file in show_pages.pages(frame, card))
    for pages in people_pages.pages, story_pages.pages, show_pages.lists:
        yield from ((1, file) for file in pages(frame))
    yield 1, story_pages.front_page(promotion)
