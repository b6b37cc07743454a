"""A game's results and title lineages, told by name alone, so as to make sense outside the campaign."""

from gm_companion.rules.values import Value


class Result(Value, omit_defaults=False):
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
    rating: float | None = None
    """The exact figure behind `stars`."""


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


class History(Value):
    """All that a campaign holds of one game's past, against which an import is worked out."""

    people: tuple[str, ...]
    teams: dict[str, tuple[str, ...]]
    results: tuple[Result, ...]
    lineages: tuple[Lineage, ...]
    show_dates: dict[str, str]
    """The date of the latest show of each name, by that name's key."""
    today: str


class HistoryImport(Value):
    """What an import adds to a game's past."""

    people: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    lineages: tuple[Lineage, ...] = ()
    holders: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (msgspec copies an empty default for each value)
    """The people whom each holder in `lineages` stands for."""

    def __bool__(self) -> bool:
        return bool(self.results or self.lineages)
