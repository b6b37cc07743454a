import pytest


@pytest.fixture
def contents(script):
    return script("contents")


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("PySide6/Qt/plugins/iconengines/libqsvgicon.dylib", True),
        ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/plugins/platforms/qoffscreen.dll", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", False),
        ("PySide6/translations/qt_de.qm", False),
        ("gm_companion/resources/plugins/moves.toml", True),
    ],
)
def test_only_the_used_parts_of_qt_are_kept(contents, name, wanted):
    assert contents.is_wanted((name, f"/usr/lib/python3/dist-packages/{name}", "BINARY")) == wanted


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("/lib/x86_64-linux-gnu/libstdc++.so.6", False),
        ("/usr/lib64/libfontconfig.so.1", False),
        ("/lib/x86_64-linux-gnu/libxcb-cursor.so.0", True),
        ("/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", True),
        ("/usr/lib/python3.11/lib-dynload/_sqlite3.cpython-311-x86_64-linux-gnu.so", True),
    ],
)
def test_the_systems_libraries_are_left_to_the_system(contents, source, wanted):
    assert contents.is_wanted((source.rpartition("/")[2], source, "BINARY")) == wanted


def test_a_qt_library_stays_only_while_something_needs_it(contents):
    imports = {
        "Qt6Core.dll": [],
        "Qt6Gui.dll": ["QT6CORE.dll", "kernel32.dll"],
        "Qt6Quick.dll": ["Qt6Network.dll", "Qt6Gui.dll"],
        "Qt6Network.dll": ["Qt6Core.dll"],
        "QtGui.pyd": ["Qt6Gui.dll"],
    }
    kept = contents.without_orphans([(f"PySide6/{name}", name, "BINARY") for name in imports], imports.get)
    assert sorted(source for _, source, _ in kept) == ["Qt6Core.dll", "Qt6Gui.dll", "QtGui.pyd"]

    links = [(name, f"PySide6/{name}", "SYMLINK") for name in ("Qt6Core.dll", "Qt6Quick.dll")]
    assert contents.without_broken_links(links, kept) == links[:1]
