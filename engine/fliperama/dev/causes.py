"""What in a maker's rules could make two runs differ, judged from the lines that have run."""

import ast
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from fliperama.mistakes import Line, is_makers
from fliperama.world.snapshot import Snapshot, UnhashableError

_RANDOM = 'it draws on unseeded chance. Use `self.random("purpose")`'
_CLOCK = "it reads the clock. Use `self.time`, `self.dt` and `self.after`"
_ADDRESS = "`id` and `hash` differ from run to run. An entity has an `id` of its own"
_SET = "a set's order differs from run to run. Use a list, a dict or `sorted`"
_GLOBAL = "{} is a global that outlives a match. Keep it in `self`, and set it in start"

_BY_MODULE = {
    "random": _RANDOM, "_random": _RANDOM, "numpy.random": _RANDOM, "secrets": _RANDOM,
    "uuid": _RANDOM, "time": _CLOCK,
}  # fmt: skip
_BY_NAME = {
    "urandom": _RANDOM, "now": _CLOCK, "today": _CLOCK, "utcnow": _CLOCK, "id": _ADDRESS,
    "hash": _ADDRESS, "set": _SET, "frozenset": _SET,
}  # fmt: skip
_SEEDABLE = "Random", "default_rng", "RandomState"
_ORDER = _RANDOM, _CLOCK, _GLOBAL, _ADDRESS, _SET


class Suspects:
    def __init__(self) -> None:
        self._last_run: dict[Line, int] = {}
        self._namespaces: dict[str, dict[str, Any]] = {}
        self._globals: dict[tuple[str, str], object] = {}

    @contextmanager
    def watching(self, tick: int) -> Iterator[None]:
        def enter(frame: FrameType, event: str, argument: object) -> Any:
            if not is_makers(frame):
                return None
            self._namespaces[frame.f_code.co_filename] = frame.f_globals
            return note

        def note(frame: FrameType, event: str, argument: object) -> Any:
            self._last_run[Line(frame.f_code.co_filename, frame.f_lineno)] = tick
            return note

        sys.settrace(enter)
        try:
            yield
        finally:
            sys.settrace(None)

    def note_globals(self) -> None:
        self._globals = self._snapshot_globals()

    def uses_sets(self) -> bool:
        return any(cause == _SET for _line, cause in self._found())

    def causes(self, tick: int) -> list[str]:
        """The likeliest first: what ran last before the difference. One line of each sort."""
        found = [(self._last_run[line], cause, line, cause) for line, cause in self._found()]
        for (file, name), value in self._snapshot_globals().items():
            if value != self._globals.get((file, name)):
                line = self._last_mention(file, name.rpartition(".")[2])
                found.append((tick, _GLOBAL, line, _GLOBAL.format(name)))
        found.sort(key=lambda each: (-each[0], _ORDER.index(each[1])))
        firsts: dict[str, str] = {}
        for _tick, sort, line, text in found:
            firsts.setdefault(sort, line.tell(text))
        return list(firsts.values())

    def _found(self) -> Iterator[tuple[Line, str]]:
        for line in self._last_run:
            for node in _nodes(line.file).get(line.number, ()):
                if isinstance(node, ast.Set | ast.SetComp):
                    yield line, _SET
                elif isinstance(node, ast.Call) and (cause := self._cause_of(node, line.file)):
                    yield line, cause

    def _cause_of(self, call: ast.Call, file: str) -> str | None:
        called = _resolved(call.func, self._namespaces[file])
        name, owner = getattr(called, "__name__", ""), getattr(called, "__self__", None)
        if called is None or (name in _SEEDABLE and (call.args or call.keywords)):
            return None
        home = owner if isinstance(owner, type) else type(owner)
        module = getattr(called, "__module__", None) or home.__module__
        if module.partition(".")[0] in sys.stdlib_module_names and name in _BY_NAME:
            return _BY_NAME[name]
        return next((it for m, it in _BY_MODULE.items() if f"{module}.".startswith(f"{m}.")), None)

    def _last_mention(self, file: str, name: str) -> Line:
        def mentions(line: Line) -> bool:
            nodes = _nodes(line.file).get(line.number, ())
            return any(name in (getattr(it, "id", ""), getattr(it, "attr", "")) for it in nodes)

        lines = filter(mentions, self._last_run)
        return max(lines, key=self._last_run.__getitem__, default=Line(file, 1))

    def _snapshot_globals(self) -> dict[tuple[str, str], object]:
        values: dict[tuple[str, str], object] = {}
        for file, namespace in self._namespaces.items():
            for name, value in _variables(namespace):
                with suppress(UnhashableError):
                    kept = sorted(map(repr, value)) if isinstance(value, set) else value
                    values[file, name] = Snapshot().of(kept, name)
        return values


def _variables(namespace: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """A module's own, and those of its classes."""
    for name, value in namespace.items():
        if isinstance(value, type) and value.__module__ == namespace["__name__"]:
            yield from ((f"{name}.{n}", v) for n, v in vars(value).items() if n[:2] != "__")
        elif name[:2] != "__" and not type(value).__module__.startswith("fliperama.game"):
            yield name, value


def _resolved(node: ast.expr, namespace: dict[str, Any]) -> object:
    """What a dotted name means in a module, or None if it starts with a local one."""
    if isinstance(node, ast.Name):
        return namespace.get(node.id, getattr(builtins, node.id, None))
    if isinstance(node, ast.Attribute) and (owner := _resolved(node.value, namespace)) is not None:
        return getattr(owner, node.attr, None)
    return None


@cache
def _nodes(file: str) -> dict[int, list[ast.AST]]:
    by_line: dict[int, list[ast.AST]] = {}
    with suppress(OSError):  # code that was made at run time has no file
        for node in ast.walk(ast.parse(Path(file).read_bytes())):
            by_line.setdefault(getattr(node, "lineno", 0), []).append(node)
    return by_line
