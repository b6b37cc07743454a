import shutil

import pytest

from gm_companion import sample
from gm_companion.campaign.storage.file import Campaign


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    with sample.create(tmp_path_factory.mktemp("sample") / "Harbour Lights.gmc") as made:
        return made.path


@pytest.fixture
def harbour(sample_file, tmp_path):
    """The sample campaign, which has all three games, scenes, titles, a storyline and notes."""
    with Campaign(tmp_path / shutil.copy(sample_file, tmp_path)) as opened:
        yield opened
