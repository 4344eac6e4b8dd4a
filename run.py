"""Runs Boardgames from a checkout, in an environment of its own that is made on first use.

python3 run.py              open the app
python3 run.py test         run the tests
python3 run.py build        build the executable into dist
python3 run.py smoke        check what was built
python3 run.py sim red      or any other command of the app
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(extra: str | None) -> None:
    """Install what is needed, unless that was done for this very `pyproject.toml`."""
    plain_stamp = ENVIRONMENT / "installed"
    stamp = ENVIRONMENT / f"installed-for-{extra}" if extra else plain_stamp
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {ENVIRONMENT}; this is needed only once.", file=sys.stderr)
    try:
        if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
            venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32", clear=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {ENVIRONMENT}: {error}. On Debian, install python3-venv.")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    project = f".[{extra}]" if extra else "."
    if subprocess.call([str(PYTHON), *install, project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed. The first run needs the internet.")
    for each in {stamp, plain_stamp}:
        each.write_text(wanted)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Boardgames needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    arguments = sys.argv[1:]
    command = arguments[0] if arguments else ""
    prepare(command if command in ("test", "build") else None)
    try:
        if command == "test":
            tests = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
            return subprocess.call([*tests, "--dist=worksteal", *arguments[1:]], cwd=ROOT)
        if command in ("build", "smoke"):
            tool = [str(PYTHON), "-m", f"release.{command}"]
            return subprocess.call([*tool, *arguments[1:]], cwd=ROOT)
        return subprocess.call([str(PYTHON), str(ROOT / "main.py"), *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
