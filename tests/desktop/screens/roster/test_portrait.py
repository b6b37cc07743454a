import pytest
from PySide6.QtGui import QImage

from gm_companion.desktop.screens.roster.portrait import read_portrait
from gm_companion.rules.errors import Malformed


def test_a_huge_picture_is_refused_for_its_size(app, tmp_path):
    picture, path = QImage(9000, 8000, QImage.Format.Format_Mono), str(tmp_path / "huge.png")
    picture.fill(0)
    assert picture.save(path)
    with pytest.raises(Malformed, match="too large a picture: 9,000 by 8,000 pixels"):
        read_portrait(path)
