import shutil

import pytest

from gm_companion import sample
from tests.desktop.conftest import app, launch  # noqa: F401 (fixtures)


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    """Built once. Work on a copy."""
    with sample.create(tmp_path_factory.mktemp("sample") / "Sample.gmc") as campaign:
        return campaign.path


@pytest.fixture
def path(sample_file, tmp_path):
    """A copy of the sample, alone in its folder."""
    folder = tmp_path.resolve() / "campaigns"
    folder.mkdir()
    return shutil.copyfile(sample_file, folder / "Harbour.gmc")
