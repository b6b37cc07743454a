#!/usr/bin/env bash
# Proves the Depends of the .deb in dist/: minimal-debian.sh [RELEASE [MIRROR]]
# It is installed in a bare Debian without its Recommends, and run by an ordinary user. The X server stays
# outside, or its own libraries would hide any that the package forgot.

# Mounts that are made in a namespace go with it, however this ends.
if [[ ! ${IN_OWN_NAMESPACE:-} && $EUID == 0 ]]; then
    IN_OWN_NAMESPACE=yes exec unshare --mount bash "$0" "$@"
fi
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

release=${1:-bookworm}
inside() { chroot root /usr/bin/env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
as_gm() { chroot --userspec gm:gm root /usr/bin/env -i PATH=/usr/bin HOME=/home/gm LANG=C.UTF-8 DISPLAY="$DISPLAY" "$@"; }

need_root
need debootstrap
deb=$(built_deb)
start_display

step "A minimal Debian $release"
quietly debootstrap --variant=minbase "$release" root "${@:2}"
mount -t proc proc root/proc
at_exit "umount root/proc"
inside useradd --create-home gm
cp "$deb" root/app.deb
quietly inside apt-get install -y --no-install-recommends /app.deb

step "Every library is found, those of plug-ins that the smoke test does not load included"
runtime=/opt/gm-companion/gm-companion-runtime
inside LD_LIBRARY_PATH=$runtime find $runtime -type f -name '*.so*' -exec ldd {} + >libraries 2>/dev/null
grep -q libxcb-cursor libraries || fail "ldd listed nothing."
if grep 'not found' libraries; then fail "Depends is incomplete."; fi

step "The smoke test, in a window"
as_gm timeout 300 gm-companion --smoke-test

step "An upgrade and a removal leave the user's home alone"
first_run root/home/gm as_gm gm-companion
before=$(fingerprint root/home/gm)
quietly inside dpkg --install /app.deb
quietly inside apt-get purge -y gm-companion
[[ $(fingerprint root/home/gm) == "$before" ]] || fail "The GM's files changed."

echo "The .deb passed in a minimal Debian $release."
