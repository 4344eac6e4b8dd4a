"""The `licences` command."""

from argparse import Namespace

from boardgames.storage import fonts
from boardgames.storage.resources import ROOT

FILE_NAME = "LICENCES.txt"  # the build puts it into the executable


def licences(arguments: Namespace) -> None:
    if (ROOT / FILE_NAME).is_file():
        print((ROOT / FILE_NAME).read_text(encoding="utf-8"))
    else:
        print("Python and the libraries were installed separately, each with its own licence.")
        for name, licence in fonts.LICENCES.items():
            print(f"Boardgames itself brings {name}, the typeface:\n")
            print(licence.read_text(encoding="utf-8"))
