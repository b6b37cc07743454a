"""A game's results and title lineages, told by name alone, so as to make sense outside the campaign."""

from gm_companion.rules.values import Value


class Result(Value):
    """A result is one finalised bout. Its fields are keys of the exported JSON, so none may be renamed."""

    date: str
    show: str | None
    sides: tuple[tuple[str, ...], ...]
    winners: tuple[str, ...]
    result: str
    """The finish is given in words."""
    stars: int | None
    championship: str | None
    drawn: bool


class PastReign(Value, rename={"since": "from"}):
    """A reign is one holder's time with a title. A vacancy is a reign with no holder."""

    holder: str | None
    since: str
    defences: int
    note: str


class Lineage(Value):
    """A lineage is a title with its reigns, oldest first."""

    name: str
    reigns: tuple[PastReign, ...]
    retired: bool
