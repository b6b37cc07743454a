"""Where the frozen app starts."""

import os
import sys

from gm_companion.cli import main


def hide_own_libraries() -> None:
    """A file manager or browser that the app opens must load the system's Qt, not ours.

    The loader has read its path already, and Qt finds its plug-ins by its own place.
    """
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original


def allow_for_wine() -> None:
    """The Windows build is tested under Wine, where Qt aborts if it asks for the desktop's colours."""
    import ctypes

    if hasattr(ctypes.CDLL("ntdll"), "wine_get_version"):
        from PySide6.QtGui import QGuiApplication

        QGuiApplication.setDesktopSettingsAware(False)


if sys.platform == "linux":
    hide_own_libraries()
elif sys.platform == "win32":
    allow_for_wine()
sys.exit(main())
