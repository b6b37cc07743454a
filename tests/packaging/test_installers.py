import configparser
import plistlib
from xml.etree import ElementTree

import pytest

from gm_companion import __version__, locations
from gm_companion.campaign.storage.file import SUFFIX


def test_the_installers_take_the_apps_name_and_version(script):
    project = script("project")
    assert (locations.APP_NAME, __version__) == (project.NAME, project.VERSION)


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("1.0.0", (1, 0, 0, 0)), ("1.12rc3", (1, 12, 0, 0)), ("2.3.4.dev5", (2, 3, 4, 0))],
)
def test_windows_gets_four_version_numbers(script, version, numbers):
    assert script("windows").version_numbers(version) == numbers


def test_the_linux_menu_entry_opens_the_type_that_campaigns_are_given(script):
    assets = script("project").ASSETS
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(assets / "gm-companion.desktop", encoding="utf-8")
    (kind,) = ElementTree.parse(assets / "gm-companion.xml").getroot()
    assert kind.find("{*}glob").get("pattern") == f"*{SUFFIX}"
    assert entry["Desktop Entry"]["MimeType"] == f"{kind.get('type')};"


def test_the_mac_app_opens_the_type_that_it_declares(script):
    info = plistlib.loads(plistlib.dumps(script("macos").INFO))
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX.removeprefix(".")]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert info["LSMinimumSystemVersion"] == "14.0"


def test_a_missing_tool_is_named_before_anything_is_built(script, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"needs dpkg-deb.*apt install"):
        script("linux").check_tools()
