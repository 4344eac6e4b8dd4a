#!/usr/bin/env bash
# Builds the Windows executable on Linux, into dist/windows, and smoke-tests it under Wine.
# With arguments, it passes them to the Windows Python instead: release/wine.sh -m pytest tests/net
# Needs micromamba, and Debian's wine, wine64, xvfb and xauth. Keeps about 1 GB in build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."
for tool in micromamba wine xvfb-run; do
  command -v "$tool" >/dev/null || { echo "$tool is missing: see docs/contributor/building.md." >&2; exit 1; }
done
work=$PWD/build/wine
python=$work/python

if ! cmp -s pyproject.toml "$work/installed"; then
  rm -rf "$python" "$work/uv"
  micromamba create -qy --platform win-64 -p "$python" -c conda-forge python=3.11
  rm -rf "${python:?}/lib" # a Unix-style twin of Lib, which Wine would confuse with it
  # Unlike pip, uv can resolve dependencies for another system.
  micromamba create -qy -p "$work/uv" -c conda-forge uv
  "$work/uv/bin/uv" pip install -q -r pyproject.toml --extra build pytest \
    --python-platform windows --python-version 3.11 --only-binary :all: \
    --target "$python/Lib/site-packages"
  cp pyproject.toml "$work/installed"
fi

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEPATH=Z:$python/Library/bin
# No dialogs that wait for a click, and no entries in the desktop menu.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
export LC_ALL=C.UTF-8 # Wine reads file names in the locale's encoding

windows_python() {
  local screen=()
  [[ ${DISPLAY:-} ]] || screen=(xvfb-run -a)
  # Python under Wine cannot write straight to a file, but it can to a pipe.
  "${screen[@]}" wine "$python/python.exe" "$@" </dev/null 2>&1 | cat
}

if (($#)); then
  windows_python "$@"
else
  windows_python -m release.build --dist dist/windows --work build/wine/work
  # Wine's desktop must be up first: started by a program under test, it holds its pipes open.
  windows_python -c "import ctypes; ctypes.windll.user32.GetDesktopWindow()
import release.smoke; release.smoke.main()" dist/windows
fi
