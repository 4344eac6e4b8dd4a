"""The licence texts of all that goes into the executable, as one document.

Wheels bring their own texts. `licences/` holds those that they lack, from pygame-ce's source
archive, Python's manual and Debian's copyright files.
"""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from boardgames.storage import files, fonts
from boardgames.version import __version__

NO_TEXT = "NO LICENCE TEXT WAS FOUND FOR"
_HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|^lgpl", re.I)

# A library's file name, without `lib`, and the texts in `licences/` that cover it.
_LIBRARIES = {
    "SDL2_image": ("sdl2_image",),
    "SDL2_mixer": ("sdl2_mixer",),
    "SDL2_ttf": ("sdl2_ttf",),
    "SDL2": ("sdl2", "sse2neon"),
    "FLAC": ("flac",),
    "ogg|vorbis(enc|file)?": ("ogg-vorbis",),
    "opusfile": ("opusfile",),
    "opus": ("opus",),
    "portmidi": ("portmidi",),
    "wavpack": ("wavpack",),
    "xmp": ("xmp", "lgpl-2.1"),
    "mpg123": ("mpg123", "lgpl-2.1"),
    "fluidsynth|sndfile|asound": ("lgpl-2.1",),
    "ssl|crypto": ("python-parts", "apache-2.0"),
    "python3[0-9]*|Python|expat|ffi|mpdec": ("python-parts",),
    "(vcruntime|msvcp)140(_[0-9a-z]+)?": ("visual-c",),
    # Pillow's own licence file has a section for each of these.
    "brotli(common|dec)|bz2|freetype|harfbuzz|jpeg|lcms2|lzma|openjp2|png16|sharpyuv|tiff": (),
    "webp(demux|mux)?|Xau|xcb|z|zlib1?|zstd": (),
}
_OPENING = """\
Boardgames {version} contains the work of others, under the licences below.

pygame-ce, fpdf2 and some sound libraries are under the GNU LGPL, and are included unchanged.
Each project publishes its source; pygame-ce's source also says where to get that of its
libraries. To use other versions, install them and build Boardgames again from its source.
Portions of this software are copyright The FreeType Project (www.freetype.org), and it is based
in part on the work of the Independent JPEG Group.
"""


def document(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """For a build with these Python modules, and shared libraries with these file names."""
    sections = [
        (f"Python {platform.python_version()}", _python_licence()),
        *((f"{name}, the typeface", _read(file)) for name, file in fonts.LICENCES.items()),
        *_of_distributions(modules),
        *_of_libraries(libraries),
    ]
    contents = "".join(f"  {title}\n" for title, _ in sections)
    rule = "=" * 79
    texts = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)
    return "\n".join([_OPENING.format(version=__version__), contents, *texts])


def _read(path: Path) -> str:
    return files.decode(path.read_bytes())


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    return _read(found[0]) if found else f"{NO_TEXT} Python"


def _of_distributions(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    # The program that unpacks and starts the app is PyInstaller's.
    for name in sorted({*names, "pyinstaller"} - {"boardgames"}, key=str.lower):
        package = metadata.distribution(name)
        texts = [
            f"[{file.name}]\n\n{_read(Path(file.locate()))}"
            for file in package.files or ()
            if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
        ]
        if name == "fpdf2":  # its LGPL 3 is a list of additions to the GPL
            texts.append(_read(_HERE / "licences" / "gpl-3.txt"))
        if name == "python-calamine":
            texts += [_crates(package), _read(_HERE / "licences" / "apache-2.0.txt")]
        yield f"{name} {package.version}", "\n".join(texts) or f"{NO_TEXT} {name}"


def _crates(package: metadata.Distribution) -> str:
    """A wheel that is built from Rust names what it is built from, but brings only its own text."""
    (bill,) = (file for file in package.files or () if file.name.endswith(".cyclonedx.json"))
    lines = [
        f"  {crate['name']} {crate['version']}, by {crate.get('author', 'its contributors')}: "
        + ", ".join(each["expression"] for each in crate["licenses"])
        for crate in json.loads(bill.read_binary())["components"]
        if crate["scope"] == "required"
    ]
    return "\n".join(["It is built from these Rust crates:\n", *lines, ""])


def _of_libraries(libraries: Iterable[str]) -> Iterator[tuple[str, str]]:
    covered: dict[str, list[str]] = {}
    in_pillow, unknown = [], []
    for library in sorted(set(libraries), key=str.lower):
        stem = re.split(r"[-.]", library.removeprefix("lib"))[0]
        texts = next((t for name, t in _LIBRARIES.items() if re.fullmatch(name, stem, re.I)), None)
        if texts is None:
            unknown.append(library)
        elif not texts:
            in_pillow.append(library)
        for text in texts or ():
            covered.setdefault(text, []).append(library)
    for text, users in covered.items():
        body = _read(_HERE / "licences" / f"{text}.txt")
        yield f"Libraries: {text}", f"For {', '.join(users)}.\n\n{body}"
    listed = "\n".join(in_pillow)
    yield "Libraries: pictures, type and compression", f"See pillow's section for:\n{listed}"
    if unknown:
        yield "Libraries: others", f"{NO_TEXT} {', '.join(unknown)}"
