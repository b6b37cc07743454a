import zipfile
from functools import partial
from pathlib import Path

import pytest

from gm_companion.campaign.storage import schema
from tests.durability.make_format import FOLDER
from tests.durability.upgrades import releases

EARLIER = [FOLDER / f"{number}.zip" for number in range(1, schema.FORMAT)]


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """Run Python, with these arguments, on the release that wrote format 1."""
    return partial(releases.run, releases.unpack(1, tmp_path_factory.mktemp("release")))


@pytest.fixture(scope="session")
def written_by_release(release):
    """Run a command of `format_1.py` on that release."""
    return partial(release, Path(__file__).with_name("format_1.py"))


@pytest.fixture(params=EARLIER, ids=lambda archive: f"format {archive.stem}")
def old(request, tmp_path):
    """The stored campaign of each earlier format, alone in its folder."""
    with zipfile.ZipFile(request.param) as archive:
        extracted = Path(archive.extract("campaign.gmc", tmp_path.resolve() / "campaigns"))
    return extracted.rename(extracted.with_name("Harbour.gmc"))
