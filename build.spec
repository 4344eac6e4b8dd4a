# The one-file executable: pyinstaller build.spec
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)

# Pillow reads only PNG and JPEG here. fpdf2 imports its TIFF plugin, and JPEG's imports MPO's.
unused_pillow = [
    *collect_submodules(
        "PIL", lambda name: "ImagePlugin" in name and not re.search(r"\.(Png|Jpeg|Mpo|Tiff)I", name)
    ),
    *"PIL._avif PIL._webp PIL._imagingcms PIL._imagingft PIL._imagingmath PIL._imagingtk".split(),
]

# What a bot file can count on. docs/bots.md lists the same.
for_bot_files = (
    "bisect collections copy dataclasses enum fractions functools heapq itertools json math "
    "operator random re statistics string time typing"
).split()
starters = [
    (str(path), str(path.parent.relative_to(SPECPATH)))
    for path in Path(SPECPATH).glob("boardgames/games/*/starter.txt")
]

analysis = Analysis(
    ["main.py"],
    # The catalog imports scenes and kits by name, which PyInstaller cannot follow.
    # fontTools does the same with a font's tables.
    hiddenimports=[
        *collect_submodules("boardgames"),
        *collect_submodules("fontTools.ttLib.tables"),
        *for_bot_files,
    ],
    datas=[("sprites", "boardgames/sprites"), ("fonts", "boardgames/fonts"), *starters,
           ("boardgames/games/infinite/content/stock", "boardgames/games/infinite/content/stock")],
    # ssl and unittest must stay: fpdf2 imports them, though a kit needs neither.
    excludes=unused_pillow + (
        "tkinter numpy setuptools pkg_resources _hashlib pydoc yaml pytest mypy "
        "cryptography lxml matplotlib scipy"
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
    # Bot files must play alike in every process, and an executable ignores PYTHONHASHSEED.
    [("hash_seed=0", None, "OPTION")],
    name="boardgames",
    console=False,
    upx=False,
    strip=sys.platform == "linux",
)
