"""Finds the tags, events and layers that a maker's source asks for and never gives.

While a game runs, a misspelt name looks like one that has not come up yet. Its source can tell.
"""

import ast
import difflib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from fliperama.mistakes import Line

_ASKING_CALLS = {"all": "tag", "touching": "tag", "on_contact": "tag", "on": "event"}
_QUERIES = "ray", "sweep", "overlap"
_ENGINES_LAYERS = {"default", "camera"}
_PROBLEMS = {
    "tag": "nothing is given the tag {!r}",
    "event": "nothing emits the event {!r}",
    "layer": "no body is in the layer {!r}",
}


class _Use(NamedTuple):
    kind: str
    node: ast.AST
    gives: bool


def unmatched_names(files: Iterable[Path]) -> list[str]:
    """A message for each. A name that is written anywhere else may reach the engine from there."""
    trees = {file: ast.parse(file.read_bytes()) for file in files}
    uses = [(file, use) for file, tree in trees.items() for use in _uses(tree)]
    asking = {use.node for _file, use in uses if not use.gives}
    written = _ENGINES_LAYERS | {
        text
        for tree in trees.values()
        for node in ast.walk(tree)
        if node not in asking and (text := _text(node))
    }
    messages = []
    for file, use in uses:
        name = use.node.arg if isinstance(use.node, ast.keyword) else _text(use.node)
        if use.gives or not name or name in written:
            continue
        given = [_text(each.node) for _file, each in uses if each.gives and each.kind == use.kind]
        near = difflib.get_close_matches(name, filter(None, given), 1)
        # Where a name is computed, only a likeness to one that is given is worth telling.
        if near or None not in given:
            problem = _PROBLEMS[use.kind].format(name)
            guess = f". Did you mean {near[0]!r}?" if near else ""
            messages.append(Line(str(file), getattr(use.node, "lineno", 1)).tell(problem + guess))
    return messages


def _uses(tree: ast.AST) -> Iterator[_Use]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            yield from _uses_in(node)
        elif isinstance(node, ast.Attribute) and (node.attr, type(node.ctx)) == ("tags", ast.Store):
            yield _Use("tag", node, gives=True)


def _uses_in(call: ast.Call) -> Iterator[_Use]:
    method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
    if call.args and method in _ASKING_CALLS:
        yield _Use(_ASKING_CALLS[method], call.args[0], gives=False)
    elif call.args and method == "emit":
        yield _Use("event", call.args[0], gives=True)
    for keyword in call.keywords:
        values = getattr(keyword.value, "elts", [keyword.value])
        if method == "sounds":
            yield _Use("event", keyword, gives=False)
        elif keyword.arg == "tag" and method not in _ASKING_CALLS:
            yield from (_Use("tag", each, gives=True) for each in values)
        elif keyword.arg in ("layer", "ignores"):
            gives = keyword.arg == "layer" and method not in _QUERIES
            yield from (_Use("layer", each, gives) for each in values)


def _text(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
