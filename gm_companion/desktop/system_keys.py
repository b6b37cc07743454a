"""The keys of this system. The rest of the app names keys as a PC has them."""

import re
import sys

from PySide6.QtGui import QKeySequence

IS_MAC = sys.platform == "darwin"

# On a Mac, Qt's Ctrl is ⌘ and its Meta is Control. The key marked Delete is Backspace, ⌘Tab switches apps,
# and F7 to F9 control the music.
_ON_A_MAC = {
    "Del": "Backspace",
    "Ctrl+Tab": "Meta+Tab",
    "Ctrl+Shift+Tab": "Meta+Shift+Tab",
    "F7": "Ctrl+Shift+P",
    "F8": "Ctrl+Shift+B",
    "F9": "Ctrl+Shift+H",
}
_SYMBOLS = {"Ctrl+Shift+": "⇧⌘", "Ctrl+": "⌘", "Alt+": "⌥"}


def sequences(keys: str) -> list[QKeySequence]:
    """Read a list such as `Ctrl+Tab; Ctrl+PgDown`. A Mac's own keys for the same come first there."""
    names = keys.split("; ") if keys else []
    if IS_MAC:
        names = [*(_ON_A_MAC.get(name, name) for name in names), *names]
    return [QKeySequence(name) for name in dict.fromkeys(names)]


def worded(hint: str) -> str:
    """Return one of the app's own hints with its keys as this system names them."""
    if IS_MAC:
        hint = re.sub(r"\bF[789]\b", lambda key: _ON_A_MAC[key[0]], hint)
        for name, symbol in _SYMBOLS.items():
            hint = hint.replace(name, symbol)
    return hint
