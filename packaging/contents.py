"""What goes into the frozen app. By itself PyInstaller takes every Qt plug-in and half of the system."""

from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatch
from pathlib import PurePath

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its name in the app, its source and its kind."""

UNUSED_MODULES = (
    # The app makes no connection, so it ships no OpenSSL that would need to be kept patched.
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "curses", "readline", "_uuid", "tkinter", "pydoc", "unittest"),
    *("PIL", "setuptools", "numpy.f2py", "numpy.testing", "sqlalchemy.testing"),
)

_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qgif", "qico", "qjpeg", "qsvg", "qwebp"),
    "platforminputcontexts": ("compose*", "ibus*"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland*", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "printsupport": ("*",),
    "wayland-decoration-client": ("*",),
    "wayland-shell-integration": ("xdg-shell",),
}
_UNUSED_FILES = ("PySide6/*translations/*", "PySide6/opengl32sw.dll")
_UNUSED_FONTS = ("fontpkg_*Thin*.ttf", "fontpkg_*Light*.ttf", "fontpkg_*ExtraBold*.ttf")
# Windows 10 has its own C runtime.
_PART_OF_WINDOWS = ("api-ms-win-*.dll", "ucrtbase.dll")

CARRIED_LIBRARIES = (
    "libffi.so*",
    "libsqlite3.so*",
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
)
"""Linux libraries that a desktop may well lack. The portable archive has them; the .deb depends on them."""


def is_wanted(entry: Entry) -> bool:
    name, source = PurePath(entry[0]), PurePath(entry[1])
    if name.parts[0] == "PySide6" and "plugins" in name.parts:
        return _matches(name.stem.removeprefix("lib"), _PLUGINS.get(name.parent.name, ()))
    if _is_system_library(source):
        return _matches(name.name, ("libpython*", *CARRIED_LIBRARIES))
    return not _matches(name.as_posix(), (*_UNUSED_FILES, *_UNUSED_FONTS, *_PART_OF_WINDOWS))


def _is_system_library(source: PurePath) -> bool:
    """One of Linux's own, rather than a part of Python or of a package."""
    in_python = any(part.startswith("python3") for part in source.parent.parts)
    return _matches(source.as_posix(), ("/lib*.so*", "/usr/lib*.so*")) and not in_python


def without_orphans(binaries: Sequence[Entry], imports_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Drops the Qt libraries that only a dropped plug-in needed."""
    unclaimed = {PurePath(entry[0]).name.lower(): entry for entry in binaries if _is_qt_library(entry)}
    kept = [entry for entry in binaries if not _is_qt_library(entry)]
    for _, source, _ in kept:  # Grows as it is read.
        needed = {PurePath(name).name.lower() for name in imports_of(source)}
        kept.extend(unclaimed.pop(name) for name in sorted(needed & unclaimed.keys()))
    return kept


def without_broken_links(datas: Sequence[Entry], binaries: Sequence[Entry]) -> list[Entry]:
    names = {PurePath(entry[0]) for entry in binaries}
    return [entry for entry in datas if entry[2] != "SYMLINK" or PurePath(entry[1]) in names]


def _is_qt_library(entry: Entry) -> bool:
    return _matches(PurePath(entry[0]).name, ("libQt6*", "Qt6*.dll"))


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
