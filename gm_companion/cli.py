"""Where the program starts: it opens the window, or runs one of `cli_commands`."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from gm_companion import launching, terminal
from gm_companion.rules.errors import Refusal

PROGRAM = "gm-companion"
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    terminal.use_utf8()
    launching.keep_numpy_to_one_thread()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except Refusal as refusal:
        terminal.warn(f"{PROGRAM}: {refusal}")
        return BAD_INPUT
    except terminal.ReaderGone:
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(argv: list[str]) -> int:
    """Do what the arguments ask. Their first word is a command or, failing that, the campaign to open."""
    if not argv:
        return _window()
    path, is_an_option = Path(argv[0]), argv[0].startswith("-")
    # No command has a dot in its name, so the usual launch need not wait for the parser.
    if path.suffix and not is_an_option:
        if argv[1:]:
            raise Refusal("Give one campaign, and nothing after it.")
        return _window(path)
    from gm_companion import cli_commands

    parser, commands = cli_commands.parser_and_commands(PROGRAM)
    if not (is_an_option or argv[0] in commands):
        if argv[1:] or not cli_commands.exists(path):
            from gm_companion.exchange.places import unknown

            raise unknown("command", path, commands)
        return _window(path)
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        return _smoke_test() if arguments.smoke_test else _window()
    arguments.run(arguments)
    return 0


def _window(campaign: Path | None = None) -> int:
    _load_libraries()
    from gm_companion.desktop import app

    return app.run(campaign)


def _smoke_test() -> int:
    _load_libraries()
    from gm_companion.desktop import smoke

    gc.enable()
    return smoke.run()


def _load_libraries() -> None:
    launching.load_storage()
    from gm_companion.desktop import preflight

    preflight.check()
