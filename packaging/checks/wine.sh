#!/usr/bin/env bash
# Builds the Windows installer on Debian, under Wine, then installs, runs, upgrades and uninstalls it there.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/wine-common.sh"

need nsis
start_display
export WINEPREFIX="$SCRATCH/wine"
at_exit "wineserver --kill; wineserver --wait"

registry() { windows reg query "HKCU\\$1" "${@:2}"; }
user_path() { registry Environment /v Path | sed -n 's/.*REG_EXPAND_SZ *//p'; }
set_user_path() { quietly windows reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$1" /f; }

make_windows
install_libraries pefile pywin32-ctypes

step "Build"
windows_python "$ROOT/packaging/build.py" --freeze
"$PYTHON" "$ROOT/packaging/build.py" --wrap windows
installer="$ROOT/dist/gm-companion-$VERSION-setup.exe"
# From here on, the app can lean on nothing that it did not bring.
rm -rf "$WINEPREFIX/drive_c/python"

step "Install"
local_data=$(winepath "$(windows cmd /c 'echo %LOCALAPPDATA%')")
app="$local_data/Programs/GM Companion"
shortcut="$local_data/../Roaming/Microsoft/Windows/Start Menu/Programs/GM Companion.lnk"
listing='Software\Microsoft\Windows\CurrentVersion\Uninstall\gm-companion'
own_path='%USERPROFILE%\bin;C:\Tools'
set_user_path "$own_path"
windows "$installer" /S
[[ -f $shortcut ]] || fail "There is no Start menu entry."
[[ $(registry "$listing" /v DisplayVersion) == *"$VERSION"* ]] || fail "It is not among the installed apps."

step "The command line, found on the Path, and the smoke test in a window"
sign_in_again
try_command_line windows cmd /c gm-companion
windows cmd /c gm-companion --smoke-test

step "A first run, and a campaign opened by its file type"
first_run "$local_data/gm-companion" windows "$app/GM Companion.exe"
cp Imported.gmc "$app/My league.gmc"
# Windows merges a user's file types with the machine's. Wine reads only the machine's.
quietly windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
open_window "My league" windows start /wait /unix "$app/My league.gmc"
if windows "$installer" /S; then fail "It was upgraded while it ran."; fi
close_window

step "An upgrade and an uninstall leave the GM's files alone, even one in the app's folder"
before=$(fingerprint "$local_data/gm-companion" "$app/My league.gmc")
touch "$app/gm-companion-runtime/stale.dll"
windows "$installer" /S
[[ ! -e $app/gm-companion-runtime/stale.dll ]] || fail "The upgrade kept a file of the old version."
[[ $(user_path) == "$own_path;$(winepath -w "$app")" ]] || fail "The Path is $(user_path)."
windows "$app/Uninstall GM Companion.exe" /S
sign_in_again
[[ $(fingerprint "$local_data/gm-companion" "$app/My league.gmc") == "$before" ]] || fail "The GM's files changed."
[[ $(ls "$app") == "My league.gmc" && ! -e $shortcut ]] || fail "Some of the app was left behind."
[[ $(user_path) == "$own_path" ]] || fail "The Path is $(user_path)."
for key in "$listing" 'Software\Classes\.gmc' 'Software\Classes\GMCompanion.Campaign'; do
    if registry "$key" >/dev/null; then fail "$key was left in the registry."; fi
done

step "A Path that is too long for NSIS is not cut short"
long_path=$(printf 'C:\\Tools\\%s;' {1..900})
set_user_path "$long_path"
windows "$installer" /S
[[ $(user_path) == "$long_path"* ]] || fail "The Path was damaged."

echo "The Windows installer passed under $(wine --version)."
