#!/bin/sh
# Runs the tests on Windows Python under Wine, then builds the installer, installs it and plays it.
# With arguments it runs only pytest, with those. Everything stays in build/wine.
# Under Wine 8 the uninstaller can fail to start, with error 1359, and work on a second run.
set -eu
cd "$(dirname "$0")/.."
here=$PWD/build/wine
export WINEPREFIX="$here/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

if [ ! -e "$here/ready" ] || [ pyproject.toml -nt "$here/ready" ]; then
    command -v micromamba >/dev/null || {
        echo "micromamba is needed, to fetch a Windows Python." >&2
        exit 1
    }
    rm -rf "$here/python"
    mkdir -p "$here/home"
    HOME=$here/home winecfg -v win10
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf \
        /usr/share/fonts/truetype/wqy/* "$WINEPREFIX/drive_c/windows/Fonts"
    micromamba create --yes --quiet --root-prefix "$here/mamba" --prefix "$here/python" \
        --override-channels --channel conda-forge --platform win-64 python=3.11
    # pip judges markers by this system, so Windows' own needs are named. Wine 8 cannot load
    # newer releases of NumPy and Qt.
    .venv/bin/pip install --quiet --disable-pip-version-check --only-binary :all: \
        --platform win_amd64 --python-version 3.11 --target "$here/python/Lib/site-packages" \
        $(.venv/bin/python -c 'import tomllib; print(*(need for need in tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"] if ";" not in need))') \
        'numpy<2' 'PyQt6<6.9' 'PyQt6-Qt6<6.9' colorama pefile pywin32-ctypes \
        easyAI hypothesis jeepney numba open-spiel psutil pygomo-lib pyinstaller pytest pytest-qt \
        pytest-timeout pytest-xdist renju scipy sgfmill
    # That PyQt6 names its licence, but lacks the text.
    (cd "$here/python/Lib/site-packages" && info=$(echo PyQt6-*.dist-info) &&
        cp /usr/share/common-licenses/GPL-3 "$info/LICENSE" && echo "$info/LICENSE,," >>"$info/RECORD")
    echo "Z:$PWD/app" >"$here/python/Lib/site-packages/checkout.pth"
    touch "$here/ready"
fi

export WINEPATH="Z:$here/python;Z:$here/python/Library/bin"
python() {
    # Wine's Python starts only if its standard streams are pipes.
    : | { HOME=$here/home wine "$here/python/python.exe" "$@" 2>&1 && echo 0 >"$here/status" ||
        echo 1 >"$here/status"; } | cat
    return "$(cat "$here/status")"
}

python -m tools.kernels.compiler
if [ $# -gt 0 ]; then
    python -m pytest "$@"
    exit
fi
python -m pytest -n auto --maxprocesses 4 --dist worksteal
python -m tools.bundle freeze
.venv/bin/python -m tools.bundle installer
BUNDLE=$(ls -t build/bundle-win32/*-setup.exe | head -n 1) python -m pytest tests/desktop/test_bundle.py
