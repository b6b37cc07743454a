"""A name that holds an override of direction reverses nothing, wherever it is shown."""

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget
from sqlalchemy import update

from gm_companion.campaign.people import people, roster
from gm_companion.campaign.storage import schema
from gm_companion.documents.formats import BY_EXTENSION, paper
from gm_companion.documents.model import Audience
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.legible import legible
from gm_companion.rules.values import replace
from tests.desktop.driving import show
from tests.desktop.tour import tour
from tests.website.sites import published

OVERRIDE = "\N{RIGHT-TO-LEFT OVERRIDE}"
PLANTED = f"Ж{OVERRIDE}\x1b"


def plant(db):
    for game in map(game_named, GAME_NAMES):
        renamed = [replace(each, name=PLANTED + each.name) for each in people.everyone(db, game)]
        roster.save_all(db, game, renamed, "")
    for table in (schema.shows, schema.titles, schema.teams):
        db.execute(update(table).values(name=PLANTED + table.c.name))


@pytest.fixture
def window(sample_window):
    sample_window.bench.campaign.run(plant)
    return sample_window


def unruly(texts):
    """Return the texts with the planted characters, having checked that the planted names are among them."""
    assert any("Ж" in text for text in texts)
    return {text for text in texts if OVERRIDE in text or "\x1b" in text}


def test_nothing_in_the_window_is_given_the_override(window, monkeypatch):
    shown, draw = set(), QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *args: shown.add(args[-1]) or draw(*args))
    for _, top in tour(window):
        top.grab()
        for widget in filter(QWidget.isVisible, top.findChildren(QWidget)):
            shown.add(widget.toolTip())
            if isinstance(widget, QLabel | QAbstractButton):
                shown.add(widget.text())
            elif isinstance(widget, QComboBox):
                shown.update(map(widget.itemText, range(widget.count())))
    assert not unruly(shown)


def test_no_post_sheet_or_page_holds_it_and_the_campaign_keeps_it(window):
    document = show(window, "roster").document_choices()[0].build(Audience.GM)
    assert not unruly([render(document) for render in BY_EXTENSION.values()])
    assert not unruly([paper.as_json(document, paper.Setup())])
    site = published(window.bench.campaign)
    assert not unruly([data.decode() for path, data in site.items() if path.endswith(".html")])
    assert window.bench.read(people.listing, game_named("wrestling"))[0].name.startswith(PLANTED)


@pytest.mark.parametrize(
    "name",
    [
        "أحمد الصقر",
        "דוד (2)\N{RIGHT-TO-LEFT MARK}",
        "علی\N{ZERO WIDTH NON-JOINER}رضا",
        "👩\N{ZERO WIDTH JOINER}🚀 Nova\N{LEFT-TO-RIGHT MARK}",
        "Two\tcells\r\nand\x85lines",
    ],
)
def test_real_names_are_untouched(name):
    assert legible(name) == name


@pytest.mark.parametrize(
    "unseen", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200f\u061c\x00\x9b"
)
def test_every_character_that_turns_a_latin_line_is_left_out(unseen):
    assert legible(f"{unseen}Juno 3–2") == "Juno 3–2"
