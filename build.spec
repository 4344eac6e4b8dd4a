# The one-file executable: pyinstaller build.spec
import re
import sys

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)

# Pillow reads only PNG and JPEG here. fpdf2 imports its TIFF plugin, and JPEG's imports MPO's.
unused_pillow = [
    *collect_submodules(
        "PIL", lambda name: "ImagePlugin" in name and not re.search(r"\.(Png|Jpeg|Mpo|Tiff)I", name)
    ),
    *"PIL._avif PIL._webp PIL._imagingcms PIL._imagingft PIL._imagingmath PIL._imagingtk".split(),
]

analysis = Analysis(
    ["main.py"],
    # The catalog imports scenes and kits by name, which PyInstaller cannot follow.
    # fontTools does the same with a font's tables.
    hiddenimports=collect_submodules("boardgames") + collect_submodules("fontTools.ttLib.tables"),
    datas=[("sprites", "boardgames/sprites"), ("fonts", "boardgames/fonts"),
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
    name="boardgames",
    console=False,
    upx=False,
    strip=sys.platform == "linux",
)
