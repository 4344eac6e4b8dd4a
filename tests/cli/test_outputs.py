"""Every flag of every command that writes a file keeps the same promises."""

import argparse
import os
import shutil
import subprocess
import sys
import threading
from itertools import combinations
from pathlib import Path

import pytest

from boardgames.cli import main
from boardgames.cli.parser import make_parser
from boardgames.storage import files, outputs
from boardgames.storage.targets import Target

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes and /dev")

FEW = "--games 2 --jobs 1 --seed 1"
ARGUMENTS = {
    "sim": f"corridor --rules rules.json --no-skill {FEW}",
    "balance": f"corridor --rules rules.json --no-skill {FEW}",
    "compare": f"corridor --a rules.json {FEW}",
    "sweep": f"corridor track_length=30,40 --rules rules.json {FEW}",
    "tune": f"corridor --vary head_start=5,9 --target survivor=50% --rules rules.json {FEW}",
    "why": f"corridor --rules rules.json --bots easy {FEW}",
    "matchups": "infinite --pack my.pack --only militia --against grave_tide "
    f"--set scenario=last_stand {FEW}",
    "report": f"game.jsonl {FEW}",
    "replay": "game.jsonl --size 320x200",
    "print": "corridor --rules rules.json",
    "new-bot": "red",
    "new-game": "",
    "check": "bot.py",
    "tournament": f"red easy random {FEW}",
    "cards": "cards.csv",
}
USERS_FILES = {
    "rules.json": "rules-1.json",
    "game.jsonl": "record-1-red.jsonl",
    "game.json": "record-1-infinite.jsonl",
    "settings.json": "settings-1.json",
    "cards.csv": "cards-1.csv",
    "my.pack": "pack-1.pack",
    "bot.py": "standard_bot.py",
}


def flags():
    (commands,) = (a for a in make_parser()._actions if isinstance(a, argparse._SubParsersAction))
    return [(name, flag) for name, parser in commands.choices.items() for flag in parser._actions]


def target(flag):
    """`--save` is a target only when it is given a file."""
    if flag.dest == "save":
        return flag.type("x.json").target
    return flag.type if isinstance(flag.type, Target) else None


TARGETS = [(name, flag) for name, flag in flags() if target(flag)]
FILES = [(name, flag) for name, flag in TARGETS if target(flag).kind is not outputs.FOLDER]


def each(found):
    return pytest.mark.parametrize(("command", "flag"), found, ids=lambda v: getattr(v, "dest", v))


def run(command, *pairs):
    given = [part for flag, path in pairs for part in (*flag.option_strings[-1:], str(path))]
    return main([command, *ARGUMENTS[command].split(), *given])


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    for name, sample in USERS_FILES.items():
        shutil.copy(ROOT / "tests" / "samples" / sample, name)


@pytest.fixture
def quick_kits(monkeypatch):
    monkeypatch.setattr("boardgames.paper.kit.kit_pdf", lambda *given: b"%PDF-1.4 a kit")


def test_any_other_flag_that_takes_a_path_is_an_input():
    paths = {flag.dest for _, flag in flags() if flag.type is Path}
    assert paths == {"pack", "file", "paths", "start"}
    outs = [flag for _, flag in flags() if str(flag.metavar).startswith(("OUT", "DIR"))]
    assert all(map(target, outs))
    assert {name for name, _ in TARGETS} == set(ARGUMENTS)


@each(FILES)
def test_no_file_of_another_kind_is_replaced(command, flag, capsys):
    names = ("cards.csv", "my.pack", "bot.py", "game.jsonl")  # of house rules, to `--save`
    own = {"cards": ("my.pack",), "tune": names, "why": names}
    before = contents()
    for name in USERS_FILES:
        if not (flag.dest in ("save", "output") and name in own.get(command, ())):
            assert run(command, (flag, name)) == 2, name
            out, err = capsys.readouterr()
            assert (out, err.count("\n"), name in err) == ("", 1, True)
    assert contents() == before


@posix
@each([(name, flag) for name, flag in FILES if not name.startswith("new-")])
def test_no_input_is_replaced_by_any_spelling(command, flag, capsys):
    (source,) = set(ARGUMENTS[command].split()) & set(USERS_FILES)
    suffix, before = target(flag).kind.suffix, Path(source).read_bytes()
    Path(f"soft{suffix}").symlink_to(source)
    Path(f"hard{suffix}").hardlink_to(source)
    Path("here").symlink_to(".")
    for spelling in (f"soft{suffix}", f"hard{suffix}", f"../desk/here/soft{suffix}"):
        assert run(command, (flag, spelling)) == 2
        assert "which is an input" in capsys.readouterr().err
    assert Path(source).read_bytes() == before


def test_no_output_replaces_another(capsys):
    pairs = [(a, b) for a, b in combinations(TARGETS, 2) if a[0] == b[0] and {a, b} & set(FILES)]
    assert len(pairs) > 20
    for (command, first), (_, second) in pairs:
        assert run(command, (first, "x.json"), (second, "sub/../x.json")) == 2
        assert "give each its own name" in capsys.readouterr().err
    assert not Path("x.json").exists()


@each(TARGETS)
def test_a_place_that_cannot_be_written_is_refused_before_the_work(command, flag, capsys):
    assert run(command, (flag, f"bot.py/out{target(flag).kind.suffix}")) == 2
    assert capsys.readouterr().err.endswith("cannot be written: bot.py is not a folder\n")


@posix
@each(
    [
        (n, flag)
        for n, flag in FILES
        if not n.startswith("new-") and (n, flag.dest) != ("why", "save")
    ]
)
def test_folders_links_and_pipes_are_written_through(command, flag, quick_kits):
    """On so few games `why` has no proposal to save."""
    assert run(command, (flag, "new/")) == 0
    (written,) = Path("new").iterdir()
    assert written.suffix == target(flag).kind.suffix
    whole = written.read_bytes()

    link = Path(f"link{written.suffix}")
    link.symlink_to(written)
    written.write_bytes(whole + b"stale")
    assert run(command, (flag, link)) == 0
    assert link.is_symlink()
    assert not written.read_bytes().endswith(b"stale")

    pipe, heard = Path(f"pipe{written.suffix}"), []
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: heard.append(pipe.read_bytes()), daemon=True)
    reader.start()
    assert run(command, (flag, pipe)) == 0
    reader.join(10)
    assert pipe.is_fifo()
    assert heard[0][:12] == whole[:12]


def in_a_shell(line):
    program = f"'{sys.executable}' '{ROOT / 'main.py'}'"
    return subprocess.run(f"{program} {line}", shell=True, capture_output=True, text=True)


def test_files_are_written_before_a_reader_can_leave(monkeypatch):
    def closed(*given):
        raise BrokenPipeError

    monkeypatch.setattr("boardgames.cli.output.show", closed)
    assert main(["sim", "red", *FEW.split(), "--csv", "rows.csv", "--examples", "kept"]) == 0
    assert Path("rows.csv").read_text().count("\n") == 3
    assert list(Path("kept").iterdir())


@posix
def test_standard_output_can_be_named_even_when_it_is_a_file():
    assert in_a_shell(f"sim red {FEW} --csv /dev/stdout > all.txt").returncode == 0
    lines = Path("all.txt").read_text(encoding="utf-8-sig").splitlines()
    assert (lines[0][:9], lines[3]) == ("set,game,", "2 games of red, seed 1")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["games", "--help"])
def test_a_full_disk_under_standard_output_is_one_line(line, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    done = in_a_shell(f"{line} > /dev/full")
    assert done.returncode == 2
    assert done.stderr == "boardgames: the output failed: no space left on device\n"


def test_ctrl_c_while_the_program_loads_leaves_no_traceback():
    program = (
        "import sys\n"
        "def interrupt(event, details):\n"
        "    if event == 'import' and details[0] == 'msgspec': raise KeyboardInterrupt\n"
        "sys.addaudithook(interrupt)\n"
        "from boardgames.cli import main; sys.exit(main(['games']))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stderr) == (130, b"")


def test_the_command_that_new_bot_suggests_works_with_a_comma_in_the_path(capsys):
    assert main(["new-bot", "red", "Smith, J/bot.py"]) == 0
    assert '--seats human,"Smith, J/bot.py"' in capsys.readouterr().out
    assert main(["sim", "red", "--bots", "Smith, J/bot.py,normal", *FEW.split()]) == 0
    assert "Forfeit" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("given", "name"), [("Con", "Con-1"), ("lpt9.", "lpt9-1"), ("Cone", "Cone")]
)
def test_file_names_avoid_the_devices_of_windows(given, name):
    assert files.safe_name(given) == name


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced(monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 2, Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    files.write_atomically(Path("rules.json"), b"new")
    assert Path("rules.json").read_bytes() == b"new"


def test_the_browser_does_not_get_the_executables_libraries(user, monkeypatch):
    from boardgames.ui.dialogs import exports

    seen = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked:/opt/lib")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/opt/lib")
    monkeypatch.setattr("webbrowser.open", lambda _: seen.append(os.environ["LD_LIBRARY_PATH"]))
    exports.show(user.app, Path())
    assert (seen, os.environ["LD_LIBRARY_PATH"]) == (["/opt/lib"], "/unpacked:/opt/lib")
