#!/usr/bin/env bash
# Builds the .deb and the portable archive, and tries both on this machine. The package is left uninstalled.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

MOST_BYTES=75000000

# opens_internet_socket COMMAND...: the command itself must succeed.
opens_internet_socket() {
    quietly timeout 300 strace --follow-forks --seccomp-bpf --trace=socket --output=sockets "$@"
    grep -q AF_INET sockets
}

need_root
need binutils desktop-file-utils dpkg-dev libglib2.0-bin shared-mime-info strace xz-utils
need_qt_libraries
start_display

step "Build"
"$PYTHON" "$ROOT/packaging/build.py"
deb=$(built_deb)
archive="$ROOT/dist/gm-companion-$VERSION-linux-$(uname -m).tar.xz"
for built in "$deb" "$archive"; do
    (($(stat -c %s "$built") <= MOST_BYTES)) || fail "$built is over $MOST_BYTES bytes."
done
[[ $(dpkg-deb --ctrl-tarfile "$deb" | tar -t | xargs) == "./ ./control" ]] || fail "The .deb has scripts."

step "Install the .deb"
at_exit "dpkg --purge gm-companion >/dev/null 2>&1"
quietly dpkg --install "$deb"
export HOME="$SCRATCH/home"
mkdir "$HOME"
try_command_line /usr/bin/gm-companion

step "The menu entry, the icon and the file type"
desktop-file-validate /usr/share/applications/gm-companion.desktop
[[ -s /usr/share/icons/hicolor/48x48/apps/gm-companion.png ]] || fail "There is no icon."
kind=$(gio info -a standard::content-type Imported.gmc | awk '/content-type/ { print $2 }')
[[ $(gio mime "$kind" | head -1) == *gm-companion.desktop ]] || fail "A campaign is $kind, which is not ours."

step "The smoke test, in a window, opens no internet socket"
opens_internet_socket "$PYTHON" -c 'import socket; socket.socket().close()' || fail "The trace misses sockets."
if opens_internet_socket /usr/bin/gm-companion --smoke-test; then fail "$(grep AF_INET sockets)"; fi
grep -q AF_UNIX sockets || fail "The smoke test did not use the display."

step "An upgrade and a removal leave campaigns, backups and settings alone"
first_run "$HOME" /usr/bin/gm-companion
before=$(fingerprint "$HOME")
quietly dpkg --install "$deb"
quietly dpkg --purge gm-companion
[[ $(fingerprint "$HOME") == "$before" ]] || fail "The GM's files changed."
[[ ! -e /opt/gm-companion && ! -L /usr/bin/gm-companion ]] || fail "Some of the app was left behind."

step "The portable archive, from a folder with an awkward name"
mkdir "Peña & Co"
tar -xf "$archive" -C "Peña & Co" --strip-components 1
timeout 300 "Peña & Co/gm-companion" --smoke-test

echo "The .deb and the archive passed."
