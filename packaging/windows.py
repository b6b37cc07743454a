"""The per-user installer, which NSIS makes from assets/installer.nsi."""

import os
import re
from pathlib import Path

import project


def check_tools() -> None:
    _makensis()


def wrap() -> list[Path]:
    work = project.work_folder("windows")
    installer = project.DIST / f"{project.COMMAND}-{project.VERSION}-setup.exe"
    defined = {
        "NAME": project.NAME,
        "COMMAND": project.COMMAND,
        "RUNTIME": project.RUNTIME,
        "VERSION": project.VERSION,
        "VERSION_NUMBERS": ".".join(map(str, version_numbers(project.VERSION))),
        "AUTHORS": project.AUTHORS,
        "COPYRIGHT": project.COPYRIGHT,
        "MIME_TYPE": project.MIME_TYPE,
        "NOTICES": project.NOTICES,
        "WORK": work,
        "FROZEN": project.frozen_folder("windows"),
        "OUTPUT": installer,
    }
    defines = (f"-D{name}={value}" for name, value in defined.items())
    project.run(_makensis(), "-V2", "-WX", *defines, project.ASSETS / "installer.nsi")
    return [installer]


def version_numbers(version: str) -> tuple[int, ...]:
    """Windows wants exactly four, so 1.2rc1 is 1.2.0.0."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_details(program: str) -> object:
    """What Explorer shows under Properties. Only PyInstaller on Windows can make it."""
    from PyInstaller.utils.win32 import versioninfo as info

    strings = {
        "CompanyName": project.AUTHORS,
        "FileDescription": project.NAME,
        "FileVersion": project.VERSION,
        "LegalCopyright": project.COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": project.NAME,
        "ProductVersion": project.VERSION,
    }
    british_english, unicode = 0x0809, 0x04B0
    table = info.StringTable(
        f"{british_english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    numbers = version_numbers(project.VERSION)
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [british_english, unicode])]),
        ],
    )


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return project.tool(
        "makensis", "Install NSIS 3: winget install NSIS.NSIS, or apt install nsis", str(usual)
    )
