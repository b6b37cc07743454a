"""The .deb and the portable archive."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

import contents
import project

_WORK = project.work_folder("linux")
_HOME = Path("opt", project.COMMAND)
_MAINTAINER = f"{project.AUTHORS} <maintainers@{project.COMMAND}.invalid>"
_DESCRIPTION = """\
 It runs worked wrestling matches, fairground grappling and boxing, keeps the
 rosters, titles and records of a campaign in one file, and prints the sheets.
"""


def check_tools() -> None:
    for name in ("dpkg-deb", "dpkg-shlibdeps", "objdump", "strip", "tar", "xz"):
        project.tool(name, "On Debian or Ubuntu: sudo apt install binutils dpkg-dev xz-utils")


def wrap() -> list[Path]:
    os.umask(0o022)
    app = project.emptied(_WORK / "portable") / f"{project.COMMAND}-{project.VERSION}"
    shutil.copytree(project.frozen_folder("linux"), app, symlinks=True)
    shutil.copy(_WORK / project.NOTICES, app)
    _strip(app / project.RUNTIME)
    return [_deb(app), _archive(app)]


def _strip(runtime: Path) -> None:
    """Only Python and its extensions: Qt comes stripped, and stripping breaks numpy's patched libraries."""
    patterns = ("libpython*", "**/lib-dynload/*.so", "sqlalchemy/**/*.so", "msgspec/*.so", "typst/*.so")
    project.run("strip", "--strip-unneeded", *(file for each in patterns for file in runtime.glob(each)))


def _archive(app: Path) -> Path:
    archive = project.DIST / f"{app.name}-linux-{platform.machine()}.tar.xz"
    alike_for_all = ("--owner=0", "--group=0", "--mode=u+rwX,go=rX", "--sort=name")
    project.run("tar", "-I", "xz -T0", *alike_for_all, "-cf", archive, "-C", app.parent, app.name)
    return archive


def _deb(app: Path) -> Path:
    """It has no maintainer scripts, so nothing runs that could reach a GM's files.

    The menu, icon and file-type caches are brought up to date by their own packages' triggers.
    """
    root = project.emptied(_WORK / "debian" / project.COMMAND)
    carried = shutil.ignore_patterns(*contents.CARRIED_LIBRARIES)
    shutil.copytree(app, root / _HOME, symlinks=True, ignore=carried)
    (root / "usr/bin").mkdir(parents=True)
    (root / "usr/bin" / project.COMMAND).symlink_to("/" / _HOME / project.COMMAND)
    for place, source in _shared_files().items():
        (root / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / "usr/share" / place)
    (root / "DEBIAN").mkdir()
    architecture = _output("dpkg", "--print-architecture")
    (root / "DEBIAN/control").write_text(_control(root, architecture), encoding="utf-8")
    project.run("chmod", "-R", "u+rwX,go=rX", root)
    deb = project.DIST / f"{project.COMMAND}_{project.VERSION}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def _shared_files() -> dict[str, Path]:
    name = project.COMMAND
    return {
        f"applications/{name}.desktop": project.ASSETS / f"{name}.desktop",
        f"mime/packages/{name}.xml": project.ASSETS / f"{name}.xml",
        f"doc/{name}/copyright": _WORK / project.NOTICES,
        f"icons/hicolor/scalable/apps/{name}.svg": project.ROOT / "resources/icons" / f"{name}.svg",
        **{f"icons/hicolor/{n}x{n}/apps/{name}.png": _WORK / f"icons/{n}.png" for n in (16, 32, 48, 256)},
    }


def _control(root: Path, architecture: str) -> str:
    fields = {
        "Package": project.COMMAND,
        "Version": project.VERSION,
        "Architecture": architecture,
        "Maintainer": _MAINTAINER,
        "Installed-Size": sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
        "Depends": _depends(root),
        "Recommends": "desktop-file-utils, fonts-liberation, hicolor-icon-theme, shared-mime-info, xdg-utils",
        "Section": "games",
        "Priority": "optional",
        "Description": project.SUMMARY,
    }
    return "".join(f"{key}: {value}\n" for key, value in fields.items()) + _DESCRIPTION


def _depends(root: Path) -> str:
    """Read from the binaries themselves. It fails if one needs a library that this machine lacks."""
    (root.parent / "control").write_text(f"Source: {project.COMMAND}\n", encoding="utf-8")
    libraries = [file for file in (root / _HOME).rglob("*.so*") if not file.is_symlink()]
    own_folders = sorted({f"-l{file.parent}" for file in libraries})
    binaries = (root / _HOME / project.COMMAND, *libraries)
    return _output("dpkg-shlibdeps", "-O", *own_folders, *binaries).removeprefix("shlibs:Depends=")


def _output(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=_WORK, capture_output=True, text=True, check=False)
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if ": warning: " not in line]
        raise SystemExit("\n".join([f"{command[0]} failed:", *errors]))
    return done.stdout.strip()
