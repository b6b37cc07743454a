"""The command line's commands: a thin second door to the code behind the window.

Each command imports what it needs when it runs, so that `play` never waits for Qt, SQLAlchemy or numpy.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from gm_companion import __version__, terminal
from gm_companion.registry import GAME_NAMES, game_named
from gm_companion.rules.errors import Refusal
from gm_companion.rules.game import billing


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message}. See “{self.prog} --help”.")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        # This flushes the help or the version, while a failure to write it can still be explained.
        terminal.hand_over("")
        super().exit(status, message)


def parser_and_commands(program: str) -> tuple[argparse.ArgumentParser, list[str]]:
    """Return the parser and its commands' names. If a command is given, its function is parsed as `run`."""
    top = _Parser(
        prog=program,
        usage="%(prog)s [CAMPAIGN]\n       %(prog)s COMMAND ...",
        description="With no command, opens the window: on CAMPAIGN, else the last one, else the sample.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"{program} {__version__}")
    top.add_argument("--smoke-test", action="store_true", help="check that the app works here, and exit")
    return top, _add_commands(top)


def exists(path: Path) -> bool:
    """Whether a path exists.

    `Path.exists` raises for a name too long, or in a folder that may not be read.
    """
    return os.access(path, os.F_OK)


def _add_commands(top: argparse.ArgumentParser) -> list[str]:
    commands = top.add_subparsers(title="commands", metavar="COMMAND", prog=top.prog)

    def command(name: str, run: Callable[[argparse.Namespace], None], does: str) -> Callable[..., object]:
        parser = commands.add_parser(name, help=does, description=f"{does}.".capitalize(), allow_abbrev=False)
        parser.set_defaults(run=run)
        return parser.add_argument

    def choice(add: Callable[..., object], flag: str, *options: str) -> None:
        add(flag, type=str.lower, choices=options, default=options[0], help="default: %(default)s")

    for add in (
        command("play", _play, "play each bout and print its log"),
        command("odds", _odds, "print each bout’s odds"),
    ):
        add("bouts", metavar="BOUT", nargs="+", type=Path, help="a TOML or JSON bout file")
        add("--json", action="store_true", help="print one line of JSON for each bout")

    add = command("sheet", _sheet, "write a bout’s sheet")
    add("bout", metavar="BOUT", type=Path, help="a TOML or JSON bout file")
    add("-o", dest="output", metavar="FILE", type=Path, required=True, help=".pdf, .md, .bbcode or .txt")
    add("--blank", action="store_true", help="a sheet to play from, rather than the played one")
    choice(add, "--audience", "player", "gm")
    choice(add, "--paper", "a4", "letter")
    add("--save-ink", action="store_true", help="set a PDF in black outlines only")

    add = command(
        "import", _import, "merge a roster or a history into a campaign, which is created if need be"
    )
    add("campaign", metavar="CAMPAIGN", type=Path)
    add("roster", metavar="FILE", type=Path, help="CSV, TSV, xlsx, ods or JSON")
    choice(add, "--game", *GAME_NAMES)
    choice(add, "--what", "roster", "results", "titles")
    add("--date-order", type=str.lower, choices=("dmy", "mdy"), help="needed only if 01/02/2031 is in doubt")
    add("--name-column", metavar="NAME", help="the heading of the names, or their column’s number from 1")
    add("--decimal-mark", type=str.lower, choices=("point", "comma"), help="needed only if 1.000 is in doubt")
    add("--encoding", metavar="NAME", help="needed only if the file is not Unicode or Windows-1252")

    add = command("export", _export, "print a campaign’s roster, results or titles")
    add("campaign", metavar="CAMPAIGN", type=Path)
    choice(add, "--game", *GAME_NAMES)
    choice(add, "--what", "roster", "results", "titles")
    choice(add, "--format", "json", "csv")

    add = command("site", _site, "write a campaign’s website, of what players may know")
    add("campaign", metavar="CAMPAIGN", type=Path)
    add("-o", dest="output", metavar="FOLDER", type=Path, required=True, help="created if need be")

    add = command("check", _check, "verify a campaign file and say what it holds")
    add("campaign", metavar="CAMPAIGN", type=Path)
    return list(commands.choices)


def _play(arguments: argparse.Namespace) -> None:
    from gm_companion.exchange.bout_reading import play, read_bout
    from gm_companion.exchange.log_text import log_text
    from gm_companion.registry import format_named

    # All are played before any is printed, so that a bad file leaves no half of an answer.
    bouts = [play(read_bout(path)) for path in arguments.bouts]
    if arguments.json:
        terminal.say(*(_json_line(format_named(bout.game).play_report(bout)) for bout in bouts))
    else:
        terminal.say(*map(log_text, bouts), sep="\n\n\n")


def _odds(arguments: argparse.Namespace) -> None:
    from gm_companion.exchange.bout_reading import booked, read_bout
    from gm_companion.exchange.places import at
    from gm_companion.exchange.progress import timed_sampling
    from gm_companion.registry import format_named

    for number, file in enumerate([read_bout(path) for path in arguments.bouts]):
        form, state = format_named(file.game), booked(file).state
        with at(file.name), timed_sampling(sys.stderr) as should_stop:
            if arguments.json:
                text = _json_line(form.odds_report(state, file.chance(), should_stop))
            else:
                title = "\n" * bool(number) + billing(game_named(file.game), file.booking)
                text = f"{title}\n{form.describe_odds(state, file.chance(), should_stop)}"
        terminal.say(text)


def _json_line(report: object) -> str:
    return json.dumps(report, ensure_ascii=False)


def _sheet(arguments: argparse.Namespace) -> None:
    from gm_companion.documents.formats import BY_EXTENSION, paper
    from gm_companion.documents.game_documents import bout_sheet
    from gm_companion.documents.model import Audience
    from gm_companion.exchange import files
    from gm_companion.exchange.bout_reading import booked, play, read_bout

    output: Path = arguments.output
    extension = output.suffix.lower()
    if extension not in (".pdf", *BY_EXTENSION):
        raise Refusal(f"{output}: The name must end in .pdf, {', '.join(BY_EXTENSION)}.")
    file, audience = read_bout(arguments.bout), Audience(arguments.audience)
    sheet = bout_sheet(booked(file) if arguments.blank else play(file), audience, played=not arguments.blank)
    if exists(output) and output.samefile(arguments.bout):
        raise Refusal(f"{output}: That is the bout file itself. Choose another name for the sheet.")
    if extension == ".pdf":
        files.write_bytes(
            output, paper.pdf(sheet, paper.Setup(paper.Paper(arguments.paper), arguments.save_ink))
        )
    else:
        files.write_bytes(output, BY_EXTENSION[extension](sheet).encode())


def _import(arguments: argparse.Namespace) -> None:
    from gm_companion.cli_import import run_import

    run_import(arguments)


def _export(arguments: argparse.Namespace) -> None:
    from gm_companion.campaign.backup.check import opened_if_sound
    from gm_companion.campaign.people import people
    from gm_companion.campaign.reports import history
    from gm_companion.campaign.storage import settings
    from gm_companion.exchange.history.export import results_text, titles_text
    from gm_companion.exchange.rosters.export import roster_csv, roster_json

    game, as_json = game_named(arguments.game), arguments.format == "json"
    with opened_if_sound(arguments.campaign) as campaign:
        if arguments.what == "results":
            text = results_text(campaign.read(history.results, game), as_json=as_json)
        elif arguments.what == "titles":
            text = titles_text(campaign.read(history.lineages, game), as_json=as_json)
        else:
            roster, rules = campaign.read(people.everyone, game), campaign.read(settings.house_rules, game)
            text = (roster_json if as_json else roster_csv)(game.name, roster, rules)
    terminal.hand_over(text)


def _site(arguments: argparse.Namespace) -> None:
    from gm_companion.campaign.backup.check import opened_if_sound
    from gm_companion.rules.words import counted
    from gm_companion.website.publishing import publish

    with opened_if_sound(arguments.campaign) as campaign:
        pages = publish(campaign.path, campaign.path_to_read, arguments.output)
    terminal.say(f"Published {counted(pages, 'page')}. Open {arguments.output / 'index.html'}")


def _check(arguments: argparse.Namespace) -> None:
    from gm_companion.campaign.backup.check import check

    report = check(arguments.campaign)
    if not report.ok:
        raise Refusal(report.text)
    terminal.say(report.text)
