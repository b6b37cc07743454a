"""How long it takes to publish 2,000 bouts, which must be under 10 s.

Method: the usual campaign of `long_campaign.py` is published into an empty folder, and then over itself.
Processor time is given beside the clock's, which other work on the machine inflates. The ratio is to `check`,
which also reads every record. The longest silence is the longest wait between two reports of progress.
"""

import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from benchmarks.long_campaign import USUAL, long_campaign
from gm_companion.campaign.backup.check import check
from gm_companion.website.publishing import publish

LIMIT = 10


def measure(label: str, path: Path, folder: Path, checking: float) -> float:
    moments, began = [time.perf_counter()], time.process_time()
    pages = publish(path, path, folder, lambda _: moments.append(time.perf_counter()))
    moments.append(time.perf_counter())
    working, silence = time.process_time() - began, max(b - a for a, b in pairwise(moments))
    print(
        f"{label}: {pages:,} pages in {moments[-1] - moments[0]:.1f} s ({working:.1f} s of processor, "
        f"{working / checking:.2f} times `check`); longest silence {silence:.2f} s"
    )
    return working


def main() -> int:
    path = long_campaign(*USUAL)
    began = time.process_time()
    assert check(path).ok
    checking = time.process_time() - began
    with tempfile.TemporaryDirectory() as folder:
        slowest = max(measure(label, path, Path(folder), checking) for label in ("First", "Again"))
    return slowest >= LIMIT


if __name__ == "__main__":
    sys.exit(main())
