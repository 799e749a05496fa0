#!/bin/sh
# Installs the Debian packages of the named groups that are missing. Without root it only shows
# the command. On other systems it does nothing, and the app names any library that Qt lacks.
set -eu
command -v dpkg-query >/dev/null || exit 0

packages() {
    case "$1" in
    venv) echo python3-venv ;;
    run) echo libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 \
        libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 \
        fonts-dejavu-core libpulse0 ;;
    test) echo xvfb xdotool dbus at-spi2-core desktop-file-utils appstream shared-mime-info \
        fonts-wqy-microhei weston ;;
    bundle) echo binutils ;;
    windows) echo wine wine64 nsis xvfb xauth xdotool fonts-dejavu-core fonts-wqy-microhei ;;
    translations) echo qt6-l10n-tools ;;
    esac
}

installed() {
    # Newer releases add "t64" to the names of some libraries.
    dpkg-query --show --showformat '${Status}\n' "$1" "$1t64" 2>/dev/null | grep -q 'ok installed'
}

missing=
for group in "$@"; do
    for package in $(packages "$group"); do
        installed "$package" || missing="$missing $package"
    done
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" != 0 ]; then
    echo "Some system packages are missing. Install them with:" >&2
    echo "    sudo apt-get install$missing" >&2
    exit 1
fi
apt-get update -qq
# shellcheck disable=SC2086
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
