"""The command that rolls a check from anywhere in the window."""

from gm_companion.desktop.commands import Section
from gm_companion.desktop.workbench import Workbench
from gm_companion.registry import loaders_for
from gm_companion.rules.people import NOBODY, PersonId


def install(bench: Workbench) -> None:
    def ask() -> None:
        ask_for_check(bench, getattr(bench.screen, "person_id", NOBODY))

    def follow() -> None:
        command.setVisible(
            not bench.secrets_hidden and any(loaders_for(name).has_checks for name in bench.games)
        )

    command = bench.commands.add(Section.FIND, "Roll a &Check…", ask, "Ctrl+Shift+R")
    for signal in (bench.opened, bench.games_changed, bench.secrecy_changed):
        signal.connect(follow)


def ask_for_check(bench: Workbench, person: PersonId) -> None:
    from gm_companion.desktop.games.scene.check_bar import CheckBar

    bench.commit_edits()
    if (bar := bench.window.findChild(CheckBar)) is None:
        bar, layout = CheckBar(bench), bench.window.layout()
        assert layout is not None
        layout.addWidget(bar)
        bar.show()
    bar.line.begin(person)
