"""The `licences` command."""

from argparse import Namespace

from boardgames.storage.resources import ROOT

FILE_NAME = "LICENCES.txt"  # the build puts it into the executable


def licences(arguments: Namespace) -> None:
    if (ROOT / FILE_NAME).is_file():
        print((ROOT / FILE_NAME).read_text(encoding="utf-8"))
    else:
        print("Python and the libraries were installed separately, each with its own licence.")
        print("Boardgames itself brings Inter, the typeface:\n")
        print((ROOT / "fonts" / "OFL.txt").read_text(encoding="utf-8"))
