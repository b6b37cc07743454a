"""Whatever a GM types stays text in every format."""

import re
from io import BytesIO

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pypdf import PdfReader
from PySide6.QtGui import QTextDocument

from gm_companion.documents.formats import BY_EXTENSION, bbcode, markdown, paper, plain
from gm_companion.documents.formats.lines import GM_HEADING, INVISIBLE
from gm_companion.documents.model import (
    Audience,
    Band,
    Beside,
    Bullets,
    Column,
    Document,
    Fact,
    Facts,
    Paragraph,
    Quiet,
    Section,
    Spoiler,
    Strong,
    Table,
)

AWKWARD = [
    *("<Big> Daddy", "Rock & Roll", "[b]", "*Star*", "@everyone", "=1+1", "[/spoiler]", "a|b", "`code`"),
    *("__under__", "~~gone~~", "# Hash", "- dash", "1. One", "> quote", "&amp;", "back\\", "---", "+ plus"),
    *("[link](x)", "<img src=x>", "<@123>", '"Lights"', "選手", ":smile:", "-# small", "2) Two"),
]


def holding(text):
    """A document with this text in every place that takes one."""
    table = Table((Column(text), Column("Other")), (Band(text), (text, "x")))
    blocks = (
        Section(text),
        Paragraph(text),
        Bullets((Strong(text),)),
        Beside(((Paragraph(Quiet(text)),),)),
        Facts((Fact("Label", text),)),
        table,
        Spoiler("Dice", (text, ("Before ", text))),
    )
    return Document(text, Audience.PLAYER, blocks, subtitle=text, kind="Sheet")


def as_read_from_markdown(written):
    """By Qt's CommonMark parser, which is independent of ours."""
    document = QTextDocument()
    document.setMarkdown(written)
    return document.toPlainText().replace(INVISIBLE, "")


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_is_read_back_from_every_format(qapp, name):
    document, places = holding(name), plain.render(holding("NAME")).count("NAME")
    assert places == 12

    (page,) = PdfReader(BytesIO(paper.pdf(document, paper.Setup()))).pages
    # Headings are in capitals, a line may wrap anywhere, and the foot of the page repeats the title.
    printed = "".join(page.extract_text().replace(INVISIBLE, "").upper().split())
    assert printed.count("".join(name.upper().split())) >= places
    for written in (markdown.render(document), *markdown.discord_pieces(document)):
        assert as_read_from_markdown(written).count(name) == places
    assert bbcode.render(document).replace(INVISIBLE, "").count(name) >= places
    assert plain.render(document).count(name) >= places


texts = st.lists(st.sampled_from([*AWKWARD, " ", "\n", "\r", "\x00"]) | st.text(max_size=3), max_size=6).map(
    lambda parts: f"a{''.join(parts)}z".replace("\n", " ")
)


@given(texts)
def test_text_adds_no_tag(text):
    def tags(pattern, written):
        return set(re.findall(pattern, written))

    ours, theirs = holding("a\nz"), holding(text)
    forum = rf"\[(?!{INVISIBLE})[^\]]*\]"
    assert tags(forum, bbcode.render(theirs)) == tags(forum, bbcode.render(ours))


def test_a_spoilers_label_cannot_end_its_tag():
    document = Document("Title", Audience.PLAYER, (Spoiler('a]"b[', ("line",)),))
    assert "[spoiler=ab]\nline\n[/spoiler]" in bbcode.render(document)


@pytest.mark.parametrize("mention", ["@everyone", "@here", "<@123>", "@Ana"])
def test_nobody_is_notified(mention):
    document = holding(mention)
    for written in (bbcode.render(document), markdown.render(document), *markdown.discord_pieces(document)):
        assert not re.search(r"@\w", written)


def test_every_line_of_a_long_text_is_guarded(qapp):
    text = "First\n# second\r\n- third\n===\n\n    fourth"
    written = markdown.render(Document("Title", Audience.PLAYER, (Paragraph(Strong(text)), Paragraph(text))))
    assert as_read_from_markdown(written).split() == ["Title", *text.split() * 2]


@pytest.mark.parametrize("render", BY_EXTENSION.values())
def test_only_a_gms_copy_is_headed_as_one(render):
    assert GM_HEADING in render(Document("Title", Audience.GM, ())).splitlines()[0]
    assert "GM" not in render(Document("Title", Audience.PLAYER, ()))


@given(
    st.lists(
        st.text("ab *\n😀", max_size=30).flatmap(lambda s: st.integers(1, 150).map(s.__mul__)), max_size=6
    )
)
@example(["*" * 5000, "😀" * 1500])
def test_discord_pieces_fit_and_lose_nothing(passages):
    blocks = tuple(block for text in passages for block in (Section("Spot"), Paragraph(text)))
    document = Document("Title", Audience.PLAYER, blocks)
    pieces = markdown.discord_pieces(document)
    assert all(len(piece.encode("utf-16-le")) // 2 < 2000 for piece in pieces)
    assert all(piece.strip() and not piece.endswith("\\") for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(markdown.Discord().render(document).split())


def test_the_guard_survives_a_forum_that_deletes_zero_width_spaces():
    def as_posted(text):
        return bbcode.render(holding(text)).replace("\N{ZERO WIDTH SPACE}", "")

    hostile = as_posted("[/spoiler] @Ana [\N{ZERO WIDTH SPACE}b] @\N{ZERO WIDTH SPACE}Bo")
    assert re.findall(r"\[/?\w+\]", hostile) == re.findall(r"\[/?\w+\]", as_posted("Name"))
    assert not re.search(r"@\w|\s@", hostile)
