"""A wrestler's skills as a table, with a row for each skill."""

from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal

from gm_companion.desktop.widgets.painted_list import Index
from gm_companion.desktop.widgets.text import tip
from gm_companion.rules.legible import legible
from gm_companion.rules.values import Value
from gm_companion.rules.wrestling.levels import Level
from gm_companion.rules.wrestling.rolls import Pool
from gm_companion.rules.wrestling.skills import SkillId

_ROOT, _ROLE = QModelIndex(), Qt.ItemDataRole
_HEADINGS = "Skill", "Level", "XP", "Next level", "Pool"


class Part(IntEnum):
    """The columns of the table."""

    NAME, LEVEL, XP, PROGRESS, POOL = range(5)


class SkillLine(Value):
    """One skill, with all that the sheet shows of it."""

    id: SkillId
    xp: int
    level: Level
    pool: Pool

    @property
    def share(self) -> float:
        """How much of the way to the next level has been gone, from 0 to 1."""
        following = self.level.higher
        return (self.xp - self.level.xp) / (following.xp - self.level.xp) if following else 1

    @property
    def words(self) -> tuple[str, ...]:
        """The text of each `Part`."""
        to_go = f"{following.xp - self.xp} to go" if (following := self.level.higher) else "the top"
        return legible(self.pool.skill), self.level.name, f"{self.xp} XP", to_go, str(self.pool)

    @property
    def reasons(self) -> str:
        goal = f"{following.name} at {following.xp} XP" if (following := self.level.higher) else ""
        return f"{self.pool.reasons}\n{goal}".strip()


class SkillModel(QAbstractTableModel):
    """The model stores no edit. It asks for one by `xp_chosen`, and is then shown the result."""

    xp_chosen = Signal(str, int)

    lines: tuple[SkillLine, ...] = ()

    def show_lines(self, lines: tuple[SkillLine, ...]) -> None:
        if len(lines) != len(self.lines):
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()
        elif lines != self.lines:
            self.lines = lines
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(lines) - 1)
            self.dataChanged.emit(self.index(0, 0), self.index(len(lines) - 1, Part.POOL))

    def choose_level(self, line: SkillLine, level: Level) -> None:
        # Choosing the level that he already has must not take away XP earned within it.
        if level != line.level:
            self.xp_chosen.emit(line.id, level.xp)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Part)

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = super().flags(index)
        return usual | Qt.ItemFlag.ItemIsEditable if index.column() == Part.XP else usual

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if role not in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole):
            return None
        if orientation is Qt.Orientation.Horizontal:
            return _HEADINGS[section]
        return self.lines[section].words[Part.NAME] if section < len(self.lines) else None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        if not index.isValid():
            return None
        line, part = self.lines[index.row()], index.column()
        match role:
            case _ROLE.DisplayRole:
                return line.words[part]
            case _ROLE.EditRole if part == Part.XP:
                return line.xp
            case _ROLE.AccessibleDescriptionRole:
                name, *_, to_go, pool = line.words
                return f"{name}: {pool}; {to_go}"
            case _ROLE.ToolTipRole if part not in (Part.LEVEL, Part.XP):
                return tip(line.pool.skill if part == Part.NAME else line.reasons)
        return None

    def setData(self, index: Index, value: int, role: int = _ROLE.EditRole) -> bool:
        if index.column() != Part.XP or role != _ROLE.EditRole:
            return False
        self.xp_chosen.emit(self.lines[index.row()].id, value)
        return True
