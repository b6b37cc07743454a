"""Real ways to stop a file being written, which hold for root as for anyone else."""

import ctypes
import sys
from contextlib import ExitStack, contextmanager

import pytest

_CAPABILITIES_VERSION = 0x20080522
_OVERRIDE_PERMISSIONS = 1 << 1


@contextmanager
def read_only(path):
    mode = path.stat().st_mode
    with ExitStack() as stack:
        path.chmod(mode & ~0o222)
        stack.callback(path.chmod, mode)
        if sys.platform == "linux":
            stack.enter_context(_bound_by_permissions())
        try:
            (path / "probe" if path.is_dir() else path).open("ab").close()
        except PermissionError:
            pass
        else:
            pytest.skip("Permission bits do not stop this user from writing there.")
        yield


@contextmanager
def _bound_by_permissions():
    """This thread sets aside root's power to ignore them. An ordinary user has none to set aside."""
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    if libc.capget(header, sets):
        pytest.skip("This system does not show a thread its capabilities.")
    effective = sets[0]
    sets[0] &= ~_OVERRIDE_PERMISSIONS
    libc.capset(header, sets)
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)


@contextmanager
def no_file_past(size):
    """The system refuses every write beyond this offset, as a full disk does in the middle of a commit."""
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of a file.")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def stop_growing(campaign):
    """SQLite itself reports a full disk, for this one file."""
    campaign.read(lambda db: db.connection.exec_driver_sql("PRAGMA max_page_count = 1").all())
