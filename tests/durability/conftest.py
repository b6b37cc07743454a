import shutil

import pytest

from tests.desktop.conftest import app, checked_pictures, launch  # noqa: F401 (fixtures)


@pytest.fixture
def path(sample_file, tmp_path):
    """A copy of the sample, alone in its folder."""
    folder = tmp_path.resolve() / "campaigns"
    folder.mkdir()
    return shutil.copyfile(sample_file, folder / "Harbour.gmc")
