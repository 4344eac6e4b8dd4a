"""Uses the built files as a class would: with no Python, from an awkward, read-only folder."""

import argparse
import json
import os
import re
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from boardgames.cli.licences import FILE_NAME as LICENCES
from boardgames.games.registry import GAMES
from boardgames.version import __version__
from release.build import CHECKSUMS, FOLDER, ONE_FILE, ROOT, SUFFIX, SYSTEM, sha256
from release.notices import NO_TEXT

SAMPLES = ROOT / "tests" / "samples"
MOST_BYTES = 35_000_000
AWKWARD = "Élèves de 5ème Жук"
_PATIENCE = 400  # seconds for one command
_KEPT_VARIABLES = re.compile("SYSTEM(ROOT|DRIVE)|WINDIR|HOME|USERPROFILE|.*APPDATA|LANG|LC_ALL")


class SmokeError(Exception):
    pass


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise SmokeError(complaint)


@dataclass(frozen=True)
class Program:
    command: tuple[str | Path, ...]
    desk: Path  # the working folder, which also takes saves and temporary files
    environment: dict[str, str]

    @contextmanager
    def started(self, *arguments: object) -> Iterator["subprocess.Popen[str]"]:
        with subprocess.Popen(
            [*self.command, *map(str, arguments)],
            cwd=self.desk,
            env=self.environment,
            encoding="utf-8",
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    kill_family(process.pid)

    def run(self, *arguments: object, status: int = 0) -> str:
        with self.started(*arguments) as process:
            return finish(process, status)

    def from_source(self) -> "Program":
        return replace(self, command=(sys.executable, ROOT / "main.py"), environment={**os.environ})


def kill_family(pid: int) -> None:
    """The one-file form runs in a child process, and SDL takes a gentler signal as an event."""
    if sys.platform == "win32":
        subprocess.call(["taskkill", "/f", "/t", "/pid", str(pid)])
    else:
        os.killpg(pid, signal.SIGKILL)


def finish(process: "subprocess.Popen[str]", status: int = 0) -> str:
    """What it printed: its output, or its errors if it was meant to fail."""
    out, errors = process.communicate(timeout=_PATIENCE)
    ending = f"{process.args!r} ended with {process.returncode}:\n{out[-2000:]}{errors}"
    expect(process.returncode == status and "Traceback" not in errors, ending)
    return errors if status else out


def screens_and_games(app: Program) -> None:
    expect(app.run("selftest").endswith("selftest passed\n"), "selftest did not finish")


def version_and_licences(app: Program) -> None:
    expect(app.run("--version") == f"boardgames {__version__}\n", "the version is another")
    text = app.run("licences")
    expect(NO_TEXT not in text, text[text.find(NO_TEXT) :][:300])
    packages = "pygame-ce fpdf2 pillow ifaddr psutil filelock charset-normalizer python-calamine"
    for name in ("Python 3", "Inter", "Libraries: sdl2", *packages.split()):
        expect(f"=\n{name}" in text, f"no licence for {name}")


def errors_in_any_script(app: Program) -> None:
    said = app.run("replay", f"{AWKWARD}.jsonl", status=2)
    expect(AWKWARD in said, f"the name was garbled: {said}")


def lab_workers(app: Program) -> None:
    question = ("balance", "red", "--games", 20, "--bots", "easy", "--seed", 1, "--json")
    answer = app.run(*question, "--jobs", 2, "--report", "report.html")
    expect(answer == app.from_source().run(*question, "--jobs", 1), "the source answers otherwise")
    expect(b"<svg" in (app.desk / "report.html").read_bytes(), "the report has no chart")


def bot_files(app: Program) -> None:
    for game in GAMES:
        expect(f"{game} Ж.py" in app.run("new-bot", game, f"{game} Ж.py"), "the name was garbled")
        table = app.run("tournament", game, f"{game} Ж.py", "random", "--games", 2, "--json")
        expect(table.count('"forfeits": 0') == 2, f"the starter bot forfeited: {table}")
    bots = ("red Ж.py", SAMPLES / "standard_bot.py", "random")
    contest = ("tournament", "red", *bots, "--games", 4, "--seed", 1, "--records", "kept", "--json")
    table = app.run(*contest, "--jobs", 2)
    expect(table.count('"forfeits": 0') == len(bots), f"a standard module is missing: {table}")
    expect(table == app.from_source().run(*contest, "--jobs", 1), "the source ranks otherwise")


def kits_and_packs(app: Program) -> None:
    """The executable holds only part of Pillow and fontTools."""
    pack = ("--pack", SAMPLES / "pack-1.pack", "--set", "decks=militia")
    for game in GAMES:
        app.run("print", game, "-o", f"{game}.pdf", *(pack if game == "infinite" else ()))
        expect(b"/FontFile" in (app.desk / f"{game}.pdf").read_bytes(), f"{game}'s kit has no font")
    expect(b"/DCTDecode" in (app.desk / "infinite.pdf").read_bytes(), "the kit lacks its picture")
    app.run("cards", SAMPLES / "pack-1.pack", "--import")
    expect(json.loads(app.run("cards", "militia", "--json"))["cards"], "the import has no cards")


def own_games(app: Program) -> None:
    app.run("new-game", "Ж.py", "--example", "tricks")
    question = ("sim", "Ж.py", "--games", 4, "--bots", "easy", "--seed", 1, "--json")
    answer = app.run(*question, "--jobs", 2)
    expect(answer == app.from_source().run(*question, "--jobs", 1), "the source plays otherwise")


def languages(app: Program) -> None:
    """One of ours, which a teacher's file corrects."""
    (folder := app.desk / "a class").mkdir()
    (folder / "class.json").write_text('{"format": 1, "language": "zh_CN"}')
    (folder / "zh_CN.po").write_text('msgctxt "stored"\nmsgid "Limits"\nmsgstr "上限"', "utf-8")
    text = replace(app, environment={**app.environment, "BOARDGAMES_CLASS": str(folder)}).run(
        "tutorial"
    )
    expect("## 上限" in text and "## 类" in text, "the tutorial is not translated")


def hosting(app: Program) -> None:
    quiet = ("--headless", "--json")
    with app.started("host", "red", "--bind", "127.0.0.1", *quiet) as host:
        assert host.stderr
        first = host.stderr.readline()
        expect(first.startswith("code: "), f"the host gave no code: {first}")
        guest = app.run("join", first.removeprefix("code: ").strip(), "--name", "Zoë Ж", *quiet)
        expect(finish(host) == guest, "host and guest disagree")
    facts = json.loads(guest)
    expect(facts["over"] and "Zoë Ж" in facts["names"], f"the game went wrong: {facts}")


Check = Callable[[Program], None]
# The forms hold the same code. These depend on how it is started, so each form gets them.
OF_STARTING: tuple[Check, ...] = (version_and_licences, errors_in_any_script, lab_workers, hosting)
OF_CONTENTS: tuple[Check, ...] = (
    screens_and_games,
    bot_files,
    kits_and_packs,
    own_games,
    languages,
)


def check_files(dist: Path) -> None:
    listed = (dist / CHECKSUMS).read_text(encoding="utf-8").splitlines()
    for name in (ONE_FILE, f"{FOLDER}.zip", LICENCES):
        expect(f"{sha256(dist / name)}  {name}" in listed, f"{name} does not match {CHECKSUMS}")
    size = (dist / ONE_FILE).stat().st_size
    expect(size < MOST_BYTES, f"{ONE_FILE} has {size:,} bytes, over {MOST_BYTES:,}")


def install(dist: Path, shelf: Path) -> dict[Path, tuple[Check, ...]]:
    """Copy and unzip as a teacher would. Returns each program with the checks that it gets."""
    shutil.copy(dist / ONE_FILE, shelf)
    folder = shelf / FOLDER
    if SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", dist / f"{FOLDER}.zip", shelf], check=True)
        folder /= "Boardgames.app/Contents/MacOS"
    else:
        with zipfile.ZipFile(dist / f"{FOLDER}.zip") as archive:
            for entry in archive.infolist():  # `extract` forgets who may run a file
                Path(archive.extract(entry, shelf)).chmod(stat.S_IMODE(entry.external_attr >> 16))
    expect((shelf / FOLDER / LICENCES).is_file(), f"the folder lacks {LICENCES}")
    return {
        shelf / ONE_FILE: (*OF_STARTING, *OF_CONTENTS),
        folder / f"boardgames-console{SUFFIX}": (*OF_STARTING, own_games),
        # On Linux it is the same program as the console one.
        folder / ONE_FILE: (version_and_licences if SYSTEM == "linux" else lab_workers,),
    }


@contextmanager
def read_only(folder: Path) -> Iterator[None]:
    """Root and Windows write into such a folder all the same, so changes are looked for too."""

    def state() -> set[tuple[Path, int]]:
        return {(path, path.stat().st_mtime_ns) for path in (folder, *folder.rglob("*"))}

    before = state()
    modes = {path: path.stat().st_mode for path, _ in before}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
        expect(state() == before, f"the app wrote beside itself: {state() - before}")
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def without_python(desk: Path) -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if _KEPT_VARIABLES.fullmatch(name) or name in ("WINEPREFIX", "WINEDEBUG")
    }
    temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(desk))
    return {**kept, **temporary, "PATH": str(desk), "BOARDGAMES_HOME": str(desk / "home")}


def smoke(dist: Path, scratch: Path) -> None:
    check_files(dist)
    shelf = scratch / AWKWARD
    shelf.mkdir()
    programs = install(dist, shelf)
    os.environ["BOARDGAMES_HOME"] = str(scratch / "home")  # for the runs from source
    with read_only(shelf):
        for number, (path, checks) in enumerate(programs.items()):
            desk = scratch / f"{AWKWARD} {number}"
            desk.mkdir()
            for check in checks:
                began = time.monotonic()
                check(Program((path,), desk, without_python(desk)))
                name, seconds = check.__name__.replace("_", " "), time.monotonic() - began
                print(f"ok  {path.relative_to(shelf)}: {name} ({seconds:.0f} s)", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py smoke", description=__doc__)
    parser.add_argument("dist", type=Path, nargs="?", default=ROOT / "dist", help="(dist)")
    dist = parser.parse_args().dist.resolve()
    if not (dist / CHECKSUMS).is_file():
        sys.exit(f"Nothing was built in {dist}. First: python3 run.py build")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            smoke(dist, Path(scratch))
        except (SmokeError, subprocess.TimeoutExpired) as error:
            sys.exit(f"smoke test failed: {error}")
    print("smoke test passed")


if __name__ == "__main__":
    main()
