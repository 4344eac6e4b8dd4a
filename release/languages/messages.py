"""Every message in the source and the stock data, and any fault in how it is asked for."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from boardgames.core.language import STORED
from boardgames.storage import tutorial

ROOT = Path(__file__).resolve().parents[2]
_TEXTS = {"tr": 1, "later": 1, "stored": 1, "plural": 2}  # how many each function is given
_FIRST = (  # what a translator should meet first
    *("storage/languages", "screens/home", "screens/set", "storage/user/settings", "ui/table/"),
    *("ui/", "games/", "screens/", ""),
)
_DATA = ("games/*/stock.challenges", "games/*/content/stock/*")
_WORDY_KEYS = ("name", "title", "about", "flavour", "story", "text")


class Message(NamedTuple):
    context: str
    one: str
    many: str = ""


class Use(NamedTuple):
    message: Message
    file: str
    line: int = 0
    fault: str = ""


def uses() -> Iterator[Use]:
    package = ROOT / "boardgames"
    for path in sorted(package.rglob("*.py"), key=_urgency):
        yield from in_source(path.read_text("utf-8"), path.relative_to(ROOT).as_posix())
    for path in sorted(each for pattern in _DATA for each in package.glob(pattern)):
        for text in _in_data(json.loads(path.read_bytes())):
            yield Use(Message(STORED, text), path.relative_to(ROOT).as_posix())
    yield from (Use(Message(STORED, text), "examples/tutorial.md") for text in tutorial.passages())


def _urgency(path: Path) -> tuple[int, str]:
    place = path.relative_to(ROOT / "boardgames").as_posix()
    return next(n for n, start in enumerate(_FIRST) if place.startswith(start)), place


def in_source(source: str, file: str) -> Iterator[Use]:
    def visit(node: ast.AST, at_import: bool) -> Iterator[Use]:
        match node:
            case ast.Call(ast.Name(name)) if name in _TEXTS and not _passes_on(node, file):
                yield _use(node, name, file, at_import)
        body = node.body if isinstance(node, ast.FunctionDef | ast.Lambda) else []
        for child in ast.iter_child_nodes(node):
            is_run_later = child is body or (isinstance(body, list) and child in body)
            yield from visit(child, at_import and not is_run_later)

    return visit(ast.parse(source), True)


def _passes_on(call: ast.Call, file: str) -> bool:
    return file.endswith("core/language.py") and not isinstance(call.args[0], ast.Constant)


def _use(call: ast.Call, name: str, file: str, at_import: bool) -> Use:
    named = {each.arg: each.value for each in call.keywords}
    context = named.pop("context", ast.Constant(STORED if name == "stored" else ""))
    given = [context, *call.args[: _TEXTS[name]]]
    texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
    if len(texts) < len(given):
        return Use(Message("", ""), file, call.lineno, "its message is not written out")
    fault = ""
    if at_import and name in ("tr", "plural"):
        fault = "it would be translated at import: use `later`"
    elif None not in named and (named or name in ("tr", "plural")):
        blanks = {blank for text in texts[1:] for blank in _blanks(text)}
        if odd := (blanks ^ set(map(str, named))) - ({"n"} if name == "plural" else set()):
            fault = f"its blanks and values differ in {sorted(odd)}"
    return Use(Message(*texts), file, call.lineno, fault)


def _blanks(text: str) -> Iterator[str]:
    return (name for _, name, _, _ in Formatter().parse(text) if name is not None)


def _in_data(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _in_data(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _in_data(each, key)
    elif isinstance(value, str) and value and key in _WORDY_KEYS:
        yield value
