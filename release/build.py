"""Builds the executable from build.spec for this system, with its zipped folder form."""

import argparse
import hashlib
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from boardgames.cli.licences import FILE_NAME as LICENCES
from boardgames.version import __version__
from release.notices import NO_TEXT

ROOT = Path(__file__).resolve().parent.parent
SUFFIX = ".exe" if sys.platform == "win32" else ""
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
ONE_FILE = f"boardgames{SUFFIX}"
FOLDER = f"boardgames-{__version__}-{SYSTEM}-{platform.machine().lower()}"
CHECKSUMS = "SHA256SUMS.txt"


def sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def zip_folder(frozen: Path, licences: Path, archive: Path) -> None:
    folder = frozen / FOLDER
    if SYSTEM == "macos":
        folder.mkdir()
        (frozen / "Boardgames.app").rename(folder / "Boardgames.app")
    else:
        (frozen / "folder").rename(folder)
    shutil.copy(licences, folder)
    if SYSTEM == "macos":  # a bundle's signature covers its links, which only ditto keeps
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:  # links become copies, since the file systems of USB sticks have none
        shutil.make_archive(str(archive.with_suffix("")), "zip", frozen, FOLDER)


def build(dist: Path, work: Path) -> list[Path]:
    frozen = work / "frozen"
    shutil.rmtree(frozen, ignore_errors=True)
    flags = ["--log-level=WARN", "--noconfirm", f"--distpath={frozen}", f"--workpath={work}"]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *flags, "build.spec"], cwd=ROOT):
        sys.exit("The build failed. On Linux it needs objdump and strip: install binutils.")
    one_file, archive, licences = made = [dist / n for n in (ONE_FILE, f"{FOLDER}.zip", LICENCES)]
    dist.mkdir(parents=True, exist_ok=True)
    shutil.copy(frozen / ONE_FILE, one_file)
    shutil.copy(work / "build" / LICENCES, licences)
    zip_folder(frozen, licences, archive)
    sums = "".join(f"{sha256(path)}  {path.name}\n" for path in made)
    (dist / CHECKSUMS).write_text(sums, encoding="utf-8", newline="\n")
    for line in licences.read_text(encoding="utf-8").splitlines():
        if line.startswith(NO_TEXT):
            print(f"Warning: {line}. Add it in release/notices.py.", file=sys.stderr)
    return [*made, dist / CHECKSUMS]


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="for the results (dist)")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="for the rest (build)")
    arguments = parser.parse_args()
    for path in build(arguments.dist.resolve(), arguments.work.resolve() / "pyinstaller"):
        print(f"{path.stat().st_size / 1e6:5.1f} MB  {path}")


if __name__ == "__main__":
    main()
