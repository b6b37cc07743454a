#!/usr/bin/env bash
# Runs the tests under Wine, on the Qt that the Windows installer ships. Its arguments go to pytest.
# Windows is set up once, in the folder WINEPREFIX or else build/wine. Delete that folder to set it up afresh.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/wine-common.sh"

export WINEPREFIX=${WINEPREFIX:-$ROOT/build/wine}
# Many tests start a Python of their own, which is slow unless it keeps the libraries compiled.
unset DISPLAY PYTHONDONTWRITEBYTECODE
if [[ ! -e $WINEPREFIX/ready ]]; then
    mkdir -p "$WINEPREFIX"
    make_windows
    # These stand for Windows' Arial, which is as wide, and for its Japanese fonts.
    need fonts-liberation fonts-noto-cjk
    cp /usr/share/fonts/{truetype/liberation/LiberationSans-*.ttf,opentype/noto/NotoSansCJK-Regular.ttc} \
        "$WINEPREFIX/drive_c/windows/Fonts"
    mapfile -t tools < <(cd "$ROOT/packaging" && "$PYTHON" -c 'import project; print(*project.TEST_TOOLS, sep="\n")')
    # pytest needs colorama on Windows alone, so pip would leave it out.
    install_libraries "${tools[@]}" colorama
    touch "$WINEPREFIX/ready"
fi

# The tests of upgrades run earlier releases, which only Linux's git can take from the history.
"$PYTHON" "$ROOT/tests/durability/upgrades/releases.py" "$SCRATCH"
GM_COMPANION_RELEASES=$(winepath -w "$SCRATCH")
PYTHONPATH=$(winepath -w "$ROOT")
export GM_COMPANION_RELEASES PYTHONPATH
cd "$ROOT"
windows_python -m pytest "$@"
