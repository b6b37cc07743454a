"""The command line's progress line and time limit for sampled odds."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TextIO

from gm_companion.rules.sampling import Estimate, ShouldStop

SAMPLING_SECONDS = 15
"""How long one bout is sampled. Starting up and finishing the last run then fit within 20 seconds."""
_SECONDS_BETWEEN_LINES = 0.25
_WIDTH = 60


@contextmanager
def timed_sampling(stream: TextIO | None) -> Iterator[ShouldStop]:
    """Give a sampler a time limit. If `stream` is a terminal, show progress there, and then wipe it."""
    terminal = stream if stream and stream.isatty() else None
    started = shown = monotonic()

    def overwrite(line: str) -> None:
        if terminal:
            print(f"\r{line:<{_WIDTH}}\r", end="", file=terminal, flush=True)

    def should_stop(estimate: Estimate) -> bool:
        nonlocal shown
        now = monotonic()
        left = SAMPLING_SECONDS - (now - started)
        if left > 0 and now - shown >= _SECONDS_BETWEEN_LINES:
            shown = now
            so_far = f" {estimate.accuracy('runs')}," if estimate.runs else ""
            overwrite(f"Sampling:{so_far} at most {left:.0f} s to go")
        return left <= 0 and estimate.runs > 0

    try:
        yield should_stop
    finally:
        if shown != started:
            overwrite("")
