"""How long it takes to upgrade a long campaign of format 1.

Method: the release that wrote format 1 is taken from the project's history, and its own `long_campaign.py`
builds the usual and the large campaign. A copy of each is then opened, which keeps and verifies the old
file and writes the new one. The ratio is to `check` on the upgraded file, which also reads every record.
The longest silence is the longest wait between two reports of progress.
"""

import shutil
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from benchmarks.long_campaign import LARGE, USUAL
from gm_companion.campaign.backup.check import check
from gm_companion.campaign.storage.file import Campaign
from tests.durability.upgrades import releases


def measure(built: Path, scratch: Path) -> str:
    path = Path(shutil.copy(built, scratch))
    moments = [time.perf_counter()]
    Campaign(path, report=lambda _: moments.append(time.perf_counter())).close()
    moments.append(time.perf_counter())
    assert check(path).ok
    checking, upgrading = time.perf_counter() - moments[-1], moments[-1] - moments[0]
    silence = max(later - earlier for earlier, later in pairwise(moments))
    return (
        f"{built.stat().st_size / 1e6:.0f} MB to {path.stat().st_size / 1e6:.0f} MB in {upgrading:.1f} s, "
        f"{upgrading / checking:.2f} times `check`; longest silence {silence:.1f} s"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source = releases.unpack(1, Path(scratch, "release"))
        for size in USUAL, LARGE:
            script = f"from benchmarks.long_campaign import long_campaign; print(long_campaign(*{size}))"
            built = Path(releases.run(source, "-c", script).strip())
            print(f"{size[1]:,} matches: {measure(built, Path(scratch))}", flush=True)


if __name__ == "__main__":
    main()
