"""Where the app's own files are, and where it keeps the GM's."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "GM Companion"
HOME_VARIABLE = "GM_COMPANION_HOME"
"""The environment variable that names one folder to hold everything, in place of the system's usual ones."""

_PACKAGE = Path(__file__).resolve().parent
_SYSTEM = platformdirs.PlatformDirs("gm-companion", appauthor=False)


def resource(*parts: str) -> Path:
    return _shipped("resources").joinpath(*parts)


def manual_folder() -> Path:
    return _shipped("docs")


def campaigns_folder() -> Path:
    return _folder("campaigns", _SYSTEM.user_data_path / "campaigns")


def backups_folder() -> Path:
    return _folder("backups", _SYSTEM.user_data_path / "backups")


def settings_folder() -> Path:
    return _folder("settings", _SYSTEM.user_config_path)


def logs_folder() -> Path:
    return _folder("logs", _SYSTEM.user_log_path)


def _shipped(name: str) -> Path:
    """The path of shipped data, which is inside the package once it is built, and beside it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home) / name if home else usual
