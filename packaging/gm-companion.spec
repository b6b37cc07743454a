"""The one PyInstaller spec, for all three systems. build.py runs it."""

import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import contents
import icons
import macos
import project
import windows
from build import THIS_SYSTEM
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from gm_companion.desktop.dialogs.about import notices
from gm_companion.documents.formats.paper import FONT_PACKAGES

work = project.work_folder(THIS_SYSTEM)
icons.write_all(project.emptied(work / "icons"))
(work / project.NOTICES).write_text(f"{project.LICENCE}\n\n{notices.as_text()}", encoding="utf-8")

found = Analysis(
    [str(project.HERE / "launch.py")],
    pathex=[str(project.ROOT)],
    excludes=list(contents.UNUSED_MODULES),
    hiddenimports=list(FONT_PACKAGES),
    datas=[
        *(pair for package in FONT_PACKAGES for pair in collect_data_files(package, includes=["**/*.ttf"])),
        *((str(project.ROOT / name), f"gm_companion/{name}") for name in ("resources", "docs")),
        # About reads each library's version and licence from its metadata.
        *(pair for library in notices.LIBRARIES for pair in copy_metadata(library)),
    ],
)
binaries = list(filter(contents.is_wanted, found.binaries))
datas = list(filter(contents.is_wanted, found.datas))
# A Qt framework on macOS is a web of links, and is left whole.
if THIS_SYSTEM != "macos":
    binaries = contents.without_orphans(binaries, lambda file: [name for name, _ in get_imports(file)])
    datas = contents.without_broken_links(datas, binaries)
modules = PYZ(found.pure)


def program(name, **options):
    shared = {"exclude_binaries": True, "contents_directory": project.RUNTIME, "upx": False}
    return EXE(modules, found.scripts, name=name, **shared, **options)


if THIS_SYSTEM == "windows":
    # A windowed program has no standard output there, so the command line is a second one.
    icon = str(work / "icons" / "app.ico")
    programs = [
        program(name, console=name == project.COMMAND, icon=icon, version=windows.version_details(name))
        for name in (project.NAME, project.COMMAND)
    ]
else:
    programs = [program(project.COMMAND, console=THIS_SYSTEM == "linux")]

folder = COLLECT(*programs, binaries, datas, name=project.COMMAND, upx=False)

if THIS_SYSTEM == "macos":
    BUNDLE(
        folder,
        name=f"{project.NAME}.app",
        icon=str(work / "icons" / "app.icns"),
        bundle_identifier=macos.IDENTIFIER,
        version=project.VERSION,
        info_plist=macos.INFO,
    )
