# shellcheck shell=bash
# What the checks share. Each works in a scratch folder outside the checkout, which goes when it ends.

set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PYTHON=$(command -v "${PYTHON:-python3}")
VERSION=$(cd "$ROOT/packaging" && "$PYTHON" -c 'import project; print(project.VERSION)')
SCRATCH=$(mktemp -d)
LAST_THINGS=()
unset GM_COMPANION_HOME PYTHONPATH QT_QPA_PLATFORM WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
export DEBIAN_FRONTEND=noninteractive

# at_exit COMMAND: the latest runs first.
at_exit() { LAST_THINGS=("$1" "${LAST_THINGS[@]}"); }
finish() {
    local command
    for command in "${LAST_THINGS[@]}"; do eval "$command" || true; done
    rm -rf --one-file-system "$SCRATCH"
}
trap finish EXIT
cd "$SCRATCH" || exit

step() { echo "== $*"; }
fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$SCRATCH/output" 2>&1 </dev/null || { cat "$SCRATCH/output" >&2 && fail "$*"; }
}

need_root() { ((EUID == 0)) || fail "This check installs packages, so it must be run as root."; }

# need PACKAGE...: installs those that Debian or Ubuntu lacks.
need() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" "${package}t64" 2>/dev/null) =~ (^|[^-])installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || fail "First: sudo apt install ${missing[*]}"
    # One unreachable source is no reason to stop. The install fails if it matters.
    apt-get update >/dev/null 2>&1 || true
    quietly apt-get install -y --no-install-recommends "${missing[@]}"
}

need_qt_libraries() {
    need libcups2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-client0 libwayland-cursor0 \
        libx11-xcb1 libxcb-{cursor0,icccm4,keysyms1,randr0,shape0,sync1,xfixes0} libxkbcommon-x11-0
}

start_display() {
    need xdotool xvfb
    mkfifo "$SCRATCH/display"
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1366x768x24 3>"$SCRATCH/display" 2>/dev/null &
    at_exit "kill $!"
    read -r DISPLAY <"$SCRATCH/display" || fail "Xvfb did not start."
    export DISPLAY=":$DISPLAY"
}

# eventually COMMAND...: waits two minutes at most for it to succeed.
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
        sleep 0.5
    done
}

# open_window CAMPAIGN_NAME COMMAND...: starts the app, and waits until it shows that campaign.
open_window() {
    "${@:2}" &
    APP_PID=$!
    at_exit "kill $APP_PID 2>/dev/null"
    eventually xdotool search --onlyvisible --name "^$1 .* GM Companion$"
}

# Quits as a GM would, and expects a clean exit.
close_window() {
    eventually ask_to_quit
    wait "$APP_PID" || fail "The app quit with status $?."
}
ask_to_quit() {
    local window
    window=$(xdotool search --onlyvisible --name " GM Companion$") || return 0
    xdotool windowfocus "$window" key ctrl+q
    return 1
}

# first_run FOLDER COMMAND...: opens the sample, and quits once FOLDER has a campaign, a backup and settings.
first_run() {
    local kept
    open_window Sample "${@:2}"
    for kept in '*/campaigns/*.gmc' '*/backups/*.zip' '*/settings.json'; do eventually holds "$1" "$kept"; done
    close_window
}
holds() { [[ $(find "$1" -path "$2") ]]; }

# fingerprint FOLDER...: a line for each file, which changes if the file does.
fingerprint() { find "$@" -type f -exec sha256sum {} + | sort; }

# The shipped bout files and a roster go through the command line. The import needs SQLite's JSON functions.
try_command_line() {
    [[ $("$@" --version) == "gm-companion $VERSION"* ]] || fail "The version is not $VERSION."
    rm -f ./*.gmc sheet.pdf
    cp "$ROOT"/resources/bouts/*.toml .
    printf 'Name\nPeña\n' >roster.csv
    quietly "$@" play ./*.toml
    quietly "$@" odds ./*.toml
    quietly "$@" sheet opener.toml -o sheet.pdf
    [[ $(head -c 4 sheet.pdf) == %PDF ]] || fail "No PDF was written."
    quietly "$@" import Imported.gmc roster.csv
    [[ $("$@" export Imported.gmc) == *Peña* ]] || fail "The imported wrestler was not exported."
}

built_deb() {
    local deb
    deb="$ROOT/dist/gm-companion_${VERSION}_$(dpkg --print-architecture).deb"
    [[ -f $deb ]] || fail "There is no $deb. Run: python packaging/build.py"
    echo "$deb"
}
