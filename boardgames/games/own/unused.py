"""The choices that a game's source speaks of, but that no trial game offered."""

import ast
from collections.abc import Iterator, Mapping

from boardgames.sdk.files.declarations import calls_in

_ASKING = ("choose", "choose_some", "choose_together")


def choices(tree: ast.Module, offered: Mapping[int, set[str]]) -> Iterator[tuple[int, str]]:
    """Each line, with the option as Python writes it, or nothing for a whole choice.

    `offered` is by the line that asked.
    """
    told = "\n".join(text for texts in offered.values() for text in texts)
    found: dict[str | int, tuple[int, str]] = {}
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for method, call in calls_in(function, *_ASKING):
            if not any(call.lineno <= line <= (call.end_lineno or 0) for line in offered):
                found.setdefault(call.lineno, (call.lineno, ""))
                continue
            options = call.args[method != "choose_together" :][:1]
            for word in (*_listed(function, options), *_expected(function, call)):
                if str(word.value) not in told:
                    found.setdefault(str(word.value), (word.lineno, repr(word.value)))
    yield from found.values()


def _words(nodes: list[ast.expr]) -> Iterator[ast.Constant]:
    """Those that an expression of lists is made of; not those that it tests for."""
    for node in nodes:
        match node:
            case ast.Constant(str()):
                yield node
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.BoolOp(values=items):
                yield from _words(items)
            case ast.Dict(values=items):
                yield from _words(items)
            case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
                yield from _words([left, right])
            case ast.Starred(item) | ast.DictComp(value=item):
                yield from _words([item])
            case ast.ListComp(ast.Name(name), [ast.comprehension(ast.Name(each), source)]):
                yield from (
                    _words([source])
                    if name == each and not isinstance(source, ast.Constant)
                    else ()
                )


def _listed(function: ast.FunctionDef, options: list[ast.expr]) -> Iterator[ast.Constant]:
    names = [each.id for each in options if isinstance(each, ast.Name)]
    yield from _words([each for each in options if not isinstance(each, ast.Constant)])
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AugAssign(ast.Name(name), _, value):
                yield from _words([value]) if name in names else ()
            case ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" | "add"), added):
                yield from _words(added) if name in names else ()


def _expected(function: ast.FunctionDef, call: ast.Call) -> Iterator[ast.Constant]:
    """What its answer is compared with, which shows up a misspelling."""
    names = [
        target.id
        for node in ast.walk(function)
        if isinstance(node, ast.Assign) and node.value is call
        for target in node.targets
        if isinstance(target, ast.Name)
    ]
    for node in ast.walk(function):
        if isinstance(node, ast.Compare) and (
            node.left is call or getattr(node.left, "id", 0) in names
        ):
            is_equality = isinstance(node.ops[0], ast.Eq | ast.NotEq)
            tested = [
                each
                for each in node.comparators
                if is_equality or not isinstance(each, ast.Constant)
            ]
            yield from _words(tested)
