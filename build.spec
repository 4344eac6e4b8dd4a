# The executable, as one file and as a folder. `python3 run.py build` runs this and packs the result.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)

from boardgames.cli.licences import FILE_NAME as LICENCES
from boardgames.version import __version__
from release import branding, notices

work = Path(workpath)

# Pillow reads only PNG, JPEG and WebP here. fpdf2 imports its TIFF plugin, and JPEG's imports MPO's.
unused_pillow = [
    *collect_submodules(
        "PIL", lambda name: re.search(r"\.(?!(Png|Jpeg|WebP|Mpo|Tiff)I)\w+ImagePlugin", name)
    ),
    *"PIL._avif PIL._imagingft PIL._imagingmath PIL._imagingtk".split(),
]

# What a bot file can count on. docs/teacher/writing-a-bot.md lists the same.
for_bot_files = (
    "bisect collections copy dataclasses enum fractions functools heapq itertools json math "
    "operator random re statistics string time typing"
).split()
own_data = [
    (str(path), str(path.parent.relative_to(SPECPATH)))
    for path in Path(SPECPATH, "boardgames").rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]

analysis = Analysis(
    ["main.py"],
    # The registry imports scenes and kits by name, which PyInstaller cannot follow.
    # fontTools does the same with a font's tables.
    hiddenimports=[
        *collect_submodules("boardgames"),
        *collect_submodules("fontTools.ttLib.tables"),
        *for_bot_files,
    ],
    datas=[("sprites", "boardgames/sprites"), ("fonts", "boardgames/fonts"), *own_data,
           *((str(each), "boardgames/examples") for each in Path(SPECPATH, "examples").glob("*.*"))],
    # ssl and unittest must stay: fpdf2 imports them, though a kit needs neither.
    # readline would bring a library under the GPL.
    excludes=unused_pillow + (
        "tkinter numpy setuptools pkg_resources _hashlib pydoc yaml pytest mypy "
        "cryptography lxml matplotlib readline _uuid _curses sqlite3"
    ).split(),
)
# pygame_gui ships 39 MB of fonts that no field uses, and pygame one under the GPL.
unused_fonts = re.compile(r"pygame_gui.*NotoSans(JP|KR|SC|Arabic|Georgian|Hebrew|-Bold|-Italic)|freesansbold")
analysis.datas = [entry for entry in analysis.datas if not unused_fonts.search(entry[0])]
# Windows 10 and every Linux desktop have these, and an older copy breaks graphics drivers.
of_the_system = re.compile(r"api-ms-win-|ucrtbase|libstdc\+\+|libgcc_s", re.I)
analysis.binaries = [entry for entry in analysis.binaries if not of_the_system.match(entry[0])]

modules = [name for name, _, _ in analysis.pure]
libraries = [Path(name).name for name, _, kind in analysis.binaries if kind == "BINARY"]
(work / LICENCES).write_text(notices.document(modules, libraries), encoding="utf-8")
analysis.datas.append((f"boardgames/{LICENCES}", str(work / LICENCES), "DATA"))

code = PYZ(analysis.pure)
icon = branding.write_icon(work, sys.platform)
# UPX stays off: antivirus programs distrust what it has packed.
shrinking = {"upx": False, "strip": sys.platform == "linux"}


def program(name, *contents, **settings):
    if sys.platform == "win32":
        settings["version"] = branding.write_windows_version(work, name)
    # Bot files must play alike in every process, and an executable ignores PYTHONHASHSEED.
    options = [("hash_seed=0", None, "OPTION")]
    return EXE(
        code, analysis.scripts, options, *contents, name=name, icon=icon, **shrinking, **settings
    )


# On macOS only a bundle opens without a terminal, so the one file is for the command line.
program("boardgames", analysis.binaries, analysis.datas, console=sys.platform == "darwin")
folder = COLLECT(
    program("boardgames-console", exclude_binaries=True, console=True),
    program("boardgames", exclude_binaries=True, console=False),
    analysis.binaries,
    analysis.datas,
    name="folder",
    **shrinking,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{branding.TITLE}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="app.boardgames.desktop",
        info_plist={
            "CFBundleExecutable": "boardgames",
            "CFBundleVersion": __version__,
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To play with other laptops in the room.",
        },
    )
