import os

IS_LONG = bool(os.environ.get("GM_COMPANION_LONG_TESTS"))
