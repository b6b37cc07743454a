"""The two figures that fill a page by themselves. Each must be its document's only block."""

from enum import StrEnum

from gm_companion.documents.model import (
    Block,
    Bullets,
    Fact,
    Facts,
    Figure,
    Paragraph,
    Portrait,
    Quiet,
    Strong,
    joined,
)
from gm_companion.rules.values import Value


class BilledSide(Value):
    name: str
    note: str = ""
    portraits: tuple[Portrait, ...] = ()


class Billing(Value):
    label: str
    sides: tuple[BilledSide, ...]
    note: str = ""


class Poster(Figure):
    lead: str
    """The small line above the show's name."""
    bouts: tuple[Billing, ...]
    """The card from the top down, so the main event is first."""
    also: tuple[str, ...] = ()

    def in_words(self) -> tuple[Block, ...]:
        bouts = (
            joined((Strong(" v ".join(side.name for side in bout.sides)), bout.label, Quiet(bout.note)))
            for bout in self.bouts
        )
        return (Bullets((*bouts, *self.also)),)


class Voice(StrEnum):
    """How loudly a line of a handbill is set."""

    SHOUT = "shout"
    BANNER = "banner"
    CALL = "call"
    ASIDE = "aside"


class Cry(Value):
    text: str
    voice: Voice = Voice.ASIDE


class Handbill(Figure):
    cries: tuple[Cry, ...]
    terms: tuple[Fact, ...]
    small_print: str

    def in_words(self) -> tuple[Block, ...]:
        cries = (cry.text if cry.voice is Voice.ASIDE else Strong(cry.text) for cry in self.cries)
        return Paragraph(joined(cries, "\n")), Facts(self.terms), Paragraph(self.small_print)
