"""The process that `test_old_files` kills. It upgrades a campaign, and dies before its Nth act on a file."""

import os
import sys
from itertools import count
from pathlib import Path

from gm_companion.campaign.storage.file import Campaign


def main(path, fatal):
    acts = count()

    def act(*_):
        if next(acts) == fatal:
            os._exit(9)

    def audit(event, arguments):
        if event.startswith(("os.", "shutil.", "sqlite3.connect", "open")) and path.stem in str(arguments[0]):
            act()

    sys.addaudithook(audit)
    Campaign(path, report=act).close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
