# shellcheck shell=bash
# What the checks under Wine share: a Windows in the folder WINEPREFIX, with a Python from conda-forge.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

command -v micromamba >/dev/null || fail "This needs micromamba, to fetch a Python for Windows."
need binutils-mingw-w64-x86-64 fonts-dejavu-core wine wine64
export WINEDEBUG=-all LC_ALL=C.UTF-8
# No offer to download Mono or Gecko, no entries in Linux's menu, and no dialog for a crash to wait in.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"

# Python for Windows cannot start on a closed input or write to one of Linux's files, but pipes will do.
windows() { : | wine "$@" 2>&1 | stdbuf -o0 tr -d '\r'; }
windows_python() { WINEPATH='C:\python;C:\python\Library\bin' windows 'C:\python\python.exe' "$@"; }
# Wine reads the registry's environment once in a session, as Windows does.
sign_in_again() { wineserver --wait; }

# Makes WINEPREFIX, with Python in C:\python.
make_windows() {
    local python="$WINEPREFIX/drive_c/python" system="$WINEPREFIX/drive_c/windows/system32"
    step "Python for Windows"
    quietly wine winecfg -v win10
    quietly micromamba create --yes --prefix "$python" --platform win-64 --override-channels -c conda-forge python=3.11
    rm -rf "${python:?}/lib" # Linux's layout, which Wine would confuse with Lib.

    step "Two parts of Windows 10 that Wine 8 lacks"
    sign_in_again
    # numpy needs the whole of Microsoft's C runtime.
    cp --remove-destination "$python/ucrtbase.dll" "$system"
    # The spreadsheet reader takes random numbers from ProcessPrng, for which an older function can stand.
    if [[ ! -e $system/bcryptprimitives.dll ]]; then
        printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >forward.def
        x86_64-w64-mingw32-ld --shared --entry 0 forward.def -o "$system/bcryptprimitives.dll"
    fi
}

# install_libraries [REQUIREMENT...]: gives that Python what the Windows installer is built with, and those.
install_libraries() {
    step "Libraries for Windows"
    # pip judges a requirement's marker by the system that it runs on, so those for Windows are spelt out.
    sed 's/; sys_platform == "win32"//' "$ROOT/packaging/requirements.txt" >requirements.txt
    (cd "$ROOT/packaging" && "$PYTHON" -c 'import project; print(*project.DEPENDENCIES, sep="\n")') >>requirements.txt
    quietly "$PYTHON" -m pip install --target "$WINEPREFIX/drive_c/python/Lib/site-packages" --platform win_amd64 \
        --python-version 3.11 --only-binary :all: --no-compile -r requirements.txt "$@"
}
