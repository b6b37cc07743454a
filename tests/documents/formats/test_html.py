from gm_companion.documents.formats import html
from gm_companion.documents.model import Audience, Document, Paragraph


def test_a_modifier_stays_on_the_line_of_its_word():
    strip = html.strips(Document("Bout", Audience.GM, (Paragraph("+9 = 9 of 35, STR −1 · 13 + 2"),)))[-1]
    assert strip.html == "<p>+9 = 9 of 35, STR\N{NO-BREAK SPACE}−1 · 13 + 2</p>"
