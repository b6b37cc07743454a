"""The blocks that paper draws. Each says the same in plain blocks, for the formats that have only lines."""

from itertools import groupby

from gm_companion.documents.model import (
    Band,
    Block,
    Bullets,
    Colour,
    Column,
    Fact,
    Facts,
    Figure,
    Gap,
    Hand,
    Paragraph,
    Portrait,
    Quiet,
    Row,
    Section,
    Strong,
    Table,
    Text,
    joined,
    section,
)
from gm_companion.rules.stars import star_marks
from gm_companion.rules.values import Value


class Verdict(Figure):
    """A bout's result or, with no headline, how it stands so far."""

    headline: str
    facts: tuple[Fact, ...] = ()
    stars: int | None = None

    def in_words(self) -> tuple[Block, ...]:
        title = "Result" if self.headline else "So far"
        return section(title, Paragraph(Strong(self.headline)), Facts(self.facts))


class Roll(Value):
    """A line of a log that shows dice or cards."""

    who: str
    test: str
    shown: Text
    reasons: str
    result: str
    follows: bool = False


class Passage(Value):
    """A spot or a round of a log, which is never split between pages unless it could outgrow one."""

    heading: str
    number: str
    title: str
    """The heading without its number, which paper prints apart."""
    lines: tuple[Roll | Paragraph, ...]
    score: str = ""


class Log(Figure):
    passages: tuple[Passage, ...]

    def in_words(self) -> tuple[Block, ...]:
        rows: list[Row | Band] = []
        for passage in self.passages:
            rows += [Band(passage.heading)] * bool(passage.heading)
            for are_rolls, run in groupby(passage.lines, lambda line: isinstance(line, Roll)):
                if are_rolls:
                    rows += (_roll_row(line) for line in run if isinstance(line, Roll))
                else:
                    rows.append((joined((line.text for line in run if isinstance(line, Paragraph)), " "),))
        rolls = [line for passage in self.passages for line in passage.lines if isinstance(line, Roll)]
        means = ("Draw", "Cards") if any(isinstance(roll.shown, Hand) for roll in rolls) else ("Roll", "Dice")
        return (Table(tuple(map(Column, ("Who", *means, "Result") if rolls else ("",))), tuple(rows)),)


def _roll_row(roll: Roll) -> Row:
    dice = joined((roll.shown, Quiet(roll.reasons)), "  ")
    return "then " * roll.follows + roll.who, roll.test, dice, Strong(roll.result)


class Point(Value):
    label: str
    value: int
    bad: bool = False


class Climb(Figure):
    """A line chart of a running total, against the marks that it has to reach."""

    points: tuple[Point, ...]
    guides: tuple[Point, ...]
    length: int = 0
    """The number of points that the finished chart will have."""
    bad_means: str = ""

    def in_words(self) -> tuple[Block, ...]:
        return (Facts((Fact("Running total", ", ".join(str(point.value) for point in self.points)),)),)


class Bar(Value):
    label: str
    red: float = 0
    blue: float = 0
    note: str = ""
    noted: Colour | None = None
    """The side on whose bar the note is written."""


class Tussle(Figure):
    """A bar chart of who had the better of each round: red above the line, and blue below."""

    red: str
    blue: str
    bars: tuple[Bar, ...]
    scale: int = 1
    """The least value that a bar of full height stands for."""
    length: int = 0

    def in_words(self) -> tuple[Block, ...]:
        red = ", ".join(bar.label for bar in self.bars if bar.red > bar.blue)
        blue = ", ".join(bar.label for bar in self.bars if bar.blue > bar.red)
        return (Facts((Fact(f"Rounds to {self.red}", red), Fact(f"Rounds to {self.blue}", blue))),)


class Track(Value):
    """A skill, with the way to its next level and a box to pencil in."""

    label: str
    level: str = ""
    figure: str = ""
    share: float | None = None
    progress: str = ""
    note: str = ""


class Tracks(Figure):
    items: tuple[Track, ...]

    def in_words(self) -> tuple[Block, ...]:
        rows = tuple(
            (
                Strong(each.label),
                each.level,
                each.progress,
                Strong(each.figure) if each.figure else Gap(6),
                Quiet(each.note),
            )
            for each in self.items
        )
        return (Table((Column(""),) * 5, rows),)


class Tile(Value):
    """A large number with room to pencil beside it, and perhaps a row of pips to fill."""

    label: str
    figure: str = ""
    note: str = ""
    pips: int = 0
    filled: int = 0
    is_private: bool = False
    """Whether it is for the character's own player alone, and so is left off the website."""


class Tiles(Figure):
    items: tuple[Tile, ...]

    def in_words(self) -> tuple[Block, ...]:
        facts = (
            Fact(each.label, joined((each.figure or Gap(4), Quiet(each.note)), " ")) for each in self.items
        )
        return (Facts(tuple(facts)),)


class Ruled(Figure):
    """Lines to write on. The last on a one-page sheet runs on to the foot of the page."""

    title: str = ""
    lines: int = 2

    def in_words(self) -> tuple[Block, ...]:
        return ()


class Reminders(Figure):
    """Rules in brief, at the foot of a sheet that is played from."""

    items: tuple[Fact, ...]

    def in_words(self) -> tuple[Block, ...]:
        return (Facts(self.items),)


class CornerBox(Value):
    corner: Colour
    label: str
    name: str
    lines: tuple[Text, ...]


class Corners(Figure):
    boxes: tuple[CornerBox, ...]

    def in_words(self) -> tuple[Block, ...]:
        return tuple(
            block
            for box in self.boxes
            for block in (Section(f"{box.label}: {box.name}"), Paragraph(joined(box.lines)))
        )


Points = tuple[tuple[int, int], ...]
"""Each judge's points for red and for blue."""


class ScoredRound(Value):
    label: str
    how: Text
    points: Points = ()
    running: Points = ()


class Scorecard(Figure):
    """The judges' cards: red's columns on the left and blue's on the right, each with its running total."""

    red: str
    blue: str
    judges: int
    """The number of cards that are shown, which is 0 while they are secret."""
    rounds: tuple[ScoredRound, ...]
    totals: Points = ()
    grows: bool = False
    """Whether it is blank, and so takes the height that its page has to spare."""

    def in_words(self) -> tuple[Block, ...]:
        def cells(points: Points) -> Row:
            unscored = ("",) * self.judges if self.grows else (Quiet("Not scored" * bool(self.judges)),)
            return tuple(f"{red}–{blue}" for red, blue in points) or unscored

        titles = "Round", "How it went", *(f"Judge {judge + 1}" for judge in range(self.judges))
        rows = [(each.label, each.how, *cells(each.points)) for each in self.rounds]
        if not self.judges:
            return (Table(tuple(map(Column, titles)), tuple(rows)),)
        table = Table(
            tuple(map(Column, titles)), (*rows, (Strong("Total"), "", *cells(self.totals))), self.grows
        )
        return table, Paragraph(Quiet(f"{self.red}’s points come first."))


class Signatures(Figure):
    names: tuple[str, ...]

    def in_words(self) -> tuple[Block, ...]:
        return (Facts(tuple(Fact(name, Gap(26)) for name in self.names)),)


class Moment(Value):
    when: str
    where: str
    title: str
    text: Text = ""
    stars: int | None = None


class Timeline(Figure):
    """Events in their order, along a line."""

    moments: tuple[Moment, ...]
    is_ahead: bool = False
    """Whether they are still to come, and so are drawn hollow."""

    def in_words(self) -> tuple[Block, ...]:
        lines = (
            joined((each.when, Quiet(each.where), Strong(each.title), each.text, star_marks(each.stars)))
            for each in self.moments
        )
        return (Bullets(tuple(lines)),)


class Place(Value):
    label: str
    portrait: Portrait
    note: str


class Podium(Figure):
    """The faces of the first three in a table that follows."""

    places: tuple[Place, ...]

    def in_words(self) -> tuple[Block, ...]:
        return ()


class Belt(Figure):
    """A title and its holder, as the heading of its lineage."""

    title: str
    champion: str
    note: str
    holders: tuple[Portrait, ...]

    def in_words(self) -> tuple[Block, ...]:
        return Section(self.title), Paragraph(joined((Strong(self.champion), self.note)))
