"""Every write operation lives in `campaign`, where the random operations reach it, not in a widget."""

import ast
from itertools import pairwise
from pathlib import Path

import pytest

from gm_companion import desktop

FOLDER = Path(desktop.__file__).parent
RUNNERS = {"run_or_raise", "run_or_report", "done_or_reported"}
WRITES = {"describe", "execute", "insert", "update", "write"}
WRITES |= {"insert_each", "update_each", "update_if_changed", "delete_each", "write_each"}


def own_operations(source):
    """The lines that write to a `Db`, or that hand the workbench an operation from outside `campaign`."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and ".campaign" in node.module]
    allowed = {name.asname or name.name for node in imports for name in node.names}
    # A helper may pass on the operation that it was given.
    allowed |= {"operation"} & {node.arg for node in nodes if isinstance(node, ast.arg)}
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        parts = (call.func, *call.args)
        # The runner is either called, or bound to its operation by `partial`.
        for part, following in pairwise(parts[:3]):
            is_runner = isinstance(part, ast.Attribute) and part.attr in RUNNERS
            if is_runner and ast.unparse(following).split(".")[0] not in allowed:
                yield call.lineno
        if ast.unparse(call.func) in {f"db.{write}" for write in WRITES}:
            yield call.lineno


def test_no_widget_defines_a_write_operation():
    assert [
        f"{path.relative_to(FOLDER)}:{line}"
        for path in FOLDER.rglob("*.py")
        if path != FOLDER / "workbench.py"
        for line in own_operations(path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(
    "line",
    [
        "bench.run_or_report(_heal, 1)",
        "bench.run_or_raise(self._save)",
        "bench.done_or_reported(lambda db: roster.add(db))",
        "partial(bench.run_or_report, _heal)",
        "db.describe('Heal')",
    ],
)
def test_each_way_of_writing_from_a_widget_is_noticed(line):
    allowed = "from gm_companion.campaign.people import roster\nbench.run_or_report(roster.add, 1)\n"
    assert list(own_operations(allowed + line)) == [3]
