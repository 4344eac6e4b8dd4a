# The one-file executable: pyinstaller build.spec
import re
import sys

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)

analysis = Analysis(
    ["main.py"],
    # The catalog imports scenes by name, which PyInstaller cannot follow.
    hiddenimports=collect_submodules("boardgames"),
    datas=[("sprites", "boardgames/sprites"), ("fonts", "boardgames/fonts"),
           ("boardgames/games/infinite/content/stock", "boardgames/games/infinite/content/stock")],
    excludes=(
        "tkinter numpy PIL setuptools pkg_resources ssl _ssl _hashlib unittest pydoc yaml "
        "pytest mypy"
    ).split(),
)
# pygame_gui ships 38 MB of fonts for locales that are not offered.
unused_fonts = re.compile("NotoSans(JP|KR|SC|Arabic|Georgian|Hebrew)")
analysis.datas = [entry for entry in analysis.datas if not unused_fonts.search(entry[0])]

EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    analysis.binaries,
    analysis.datas,
    name="boardgames",
    console=False,
    upx=False,
    strip=sys.platform == "linux",
)
