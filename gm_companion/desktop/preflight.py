"""Finding out, before Qt aborts the process, that it has no display or lacks a system library."""

import ctypes
import os
import re
import sys
from pathlib import Path

from gm_companion import launching
from gm_companion.rules.errors import Refusal

_NO_WINDOW = "With no window you can still play a bout file: gm-companion play BOUT.toml"
_DEBIAN = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)
_FEDORA = (
    "mesa-libEGL mesa-libGL fontconfig dbus-libs libxkbcommon-x11 xcb-util-cursor xcb-util-wm "
    "xcb-util-keysyms"
)


def check() -> None:
    """Raise a `Refusal` that says what to install or do, unless a window can be opened."""
    on_x11 = sys.platform == "linux" and _platform() == "xcb"
    if on_x11 and not os.environ.get("DISPLAY"):
        raise Refusal(
            f"There is no display to open the window on. Run it from a desktop session.\n{_NO_WINDOW}"
        )
    check_libraries()
    if on_x11:
        _check_x11()


def check_libraries() -> None:
    try:
        launching.load_qt()
    except ImportError as error:
        raise _missing(str(error)) from None


def _platform() -> str:
    return os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")


def _check_x11() -> None:
    from PySide6.QtCore import QLibraryInfo

    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")
    try:
        ctypes.CDLL(str(plugin))
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        raise _missing(_all_not_found(plugin) or str(error.__cause__ or error)) from None
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if xcb.xcb_connection_has_error(connection):
        xcb.xcb_disconnect(connection)
        raise Refusal(f"The display {os.environ['DISPLAY']} does not answer. Check DISPLAY.\n{_NO_WINDOW}")
    # Left open: an X server with no other client resets when its last one leaves, just as Qt connects.


def _all_not_found(library: Path) -> str:
    """The names of all the missing libraries, from `ldd`, since the loader names only the first."""
    import subprocess

    try:
        listing = subprocess.run(["ldd", library], capture_output=True, text=True, check=False).stdout
    except OSError:
        return ""
    return ", ".join(sorted(set(re.findall(r"(\S+) => not found", listing))))


def _missing(detail: str) -> Refusal:
    if sys.platform != "linux":
        return Refusal(f"Qt cannot be loaded ({detail}). Install GM Companion again.")
    return Refusal(
        f"Qt needs system libraries that are missing ({detail}). Install them, then try again.\n"
        f"  Debian, Ubuntu: sudo apt install {_DEBIAN}\n  Fedora: sudo dnf install {_FEDORA}\n{_NO_WINDOW}"
    )
