#!/usr/bin/env bash
# Installs the last commit outside the checkout, as a wheel and then with pip's git+file://, and tries each.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

pip() { quietly venv/bin/python -m pip "$@"; }

try_installed() {
    local package file
    package=$(venv/bin/python -c 'import gm_companion; print(gm_companion.__path__[0])')
    [[ $package == */venv/* ]] || fail "The package was imported from $package."
    while IFS= read -r -d '' file; do
        [[ -f $package/${file#gm_companion/} ]] || fail "$file was not installed."
    done < <(git -C source ls-files -z gm_companion resources docs)
    try_command_line venv/bin/gm-companion
    timeout 300 venv/bin/gm-companion --smoke-test
}

need git
need_qt_libraries
start_display
export GM_COMPANION_HOME="$SCRATCH/home"
quietly git clone "$ROOT" source
"$PYTHON" -m venv venv

step "The wheel"
pip wheel --no-deps --wheel-dir wheels ./source
pip install --no-compile wheels/*.whl
try_installed

step "pip install git+file://"
pip uninstall --yes gm-companion
pip install "git+file://$SCRATCH/source"
try_installed

echo "The wheel ($(du -k wheels/*.whl | cut -f 1) kB) and the git install passed."
