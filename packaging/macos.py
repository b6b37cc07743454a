"""The app's description for Finder, and the disk image."""

import platform
import shutil
from pathlib import Path

import project

IDENTIFIER = "org.gm-companion.app"
_CAMPAIGN = "org.gm-companion.campaign"

INFO = {
    "CFBundleDisplayName": project.NAME,
    "CFBundleVersion": project.VERSION,
    "LSApplicationCategoryType": "public.app-category.role-playing-games",
    # The wheels of PySide6 and numpy are built for nothing older.
    "LSMinimumSystemVersion": "14.0",
    "NSHumanReadableCopyright": project.COPYRIGHT,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{project.NAME} campaign",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "app.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_CAMPAIGN],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _CAMPAIGN,
            "UTTypeDescription": f"{project.NAME} campaign",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["gmc"],
                "public.mime-type": [project.MIME_TYPE],
            },
        }
    ],
}


def check_tools() -> None:
    for name in ("ditto", "hdiutil"):
        project.tool(name, "It comes with macOS, where this installer must be built.")


def wrap() -> list[Path]:
    work, app = project.work_folder("macos"), project.frozen_folder("macos")
    volume = project.emptied(work / "volume")
    # ditto keeps the links and attributes that the app's ad hoc signature covers.
    project.run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(work / project.NOTICES, volume)
    image = project.DIST / f"{project.COMMAND}-{project.VERSION}-macos-{platform.machine()}.dmg"
    options = ("-ov", "-fs", "HFS+", "-format", "ULFO", "-volname", project.NAME)
    project.run("hdiutil", "create", *options, "-srcfolder", volume, image)
    return [image]
