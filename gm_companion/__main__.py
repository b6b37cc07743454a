"""This lets the app be run as `python -m gm_companion`."""

import sys

from gm_companion.cli import main

sys.exit(main())
