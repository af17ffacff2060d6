"""A maker's values as plain tuples, which the state hash takes and `==` compares."""

import dataclasses
import sys
from collections import deque
from collections.abc import Iterable
from enum import Enum
from functools import partial
from numbers import Number
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from fliperama.mesh.drawing import Drawing
from fliperama.mesh.material import Bitmap
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import Model
from fliperama.mistakes import mistake
from fliperama.world.vector import Vec3

SIMPLE = frozenset({type(None), bool, int, float, str})
_FOREIGN = frozenset({*sys.stdlib_module_names, "numpy", "panda3d", "direct"}) - {"__main__"}
_REMEDIES = {
    "set": "its order changes from run to run. Use a list, or a dict's keys",
    "frozenset": "its order changes from run to run. Use a tuple",
    "Random": 'use `self.random("purpose")`',
    "Generator": 'use `self.random("purpose")`',
    "generator": "keep its progress in plain values, or use `self.after`",
    "NodePath": "keep it in the View",
}


class UnhashableError(Exception):
    def __init__(self, value: object) -> None:
        self.kind, self.path = type(value).__name__, ""

    def __str__(self) -> str:
        remedy = _REMEDIES.get(self.kind, "use numbers, text, lists, dicts and your own classes")
        return f"{self.path} is a {self.kind}, which a world cannot hold or hash: {remedy}"


class Snapshot:
    """Walks values. It remembers what it has met, so that a circle of references ends."""

    def __init__(self) -> None:
        self._met: dict[int, tuple[int, object]] = {}
        self.size = 0
        """How many values it has walked."""

    def of(self, value: Any, name: str) -> object:
        """`name` is what an error calls the value."""
        return self._parts([(name, value)])[0]

    def _parts(self, parts: Iterable[tuple[object, Any]], label: str = "{}") -> tuple[object, ...]:
        made = []
        for key, value in parts:
            try:
                made.append(value if type(value) in SIMPLE else self._plain(value))
            except UnhashableError as error:
                error.path = label.format(key) + error.path
                raise
        self.size += len(made)
        return tuple(made)

    def _plain(self, value: Any) -> object:
        if type(value) is Vec3:  # a world may hold thousands
            return tuple(value)
        if hasattr(type(value), "stands_for"):
            return value.stands_for()
        match value:
            case Enum():
                return str(value)
            case np.generic():
                return value.item()
            case tuple():
                return self._parts(enumerate(value), "[{}]")
            case Number() | bytes() | bytearray() | range() | str():
                return repr(value)
            case np.ndarray() if not value.dtype.hasobject:
                self.size += value.size // 100
                return value.dtype.str, value.shape, value.tobytes()
            case type() | ModuleType():
                return value.__name__
            case Model() | Mesh() | Drawing() | Bitmap():
                # The last digits of art vary with the CPU.
                return type(value).__name__
        if id(value) in self._met:
            return "the same as", self._met[id(value)][0]
        self._met[id(value)] = len(self._met), value
        return type(value).__name__, self._content(value)

    def _content(self, value: Any) -> object:
        match value:
            case list() | deque():
                return self._parts(enumerate(value), "[{}]")
            case np.ndarray():
                return self._parts(enumerate(value.flat), "[{}]")
            case dict():
                keys = self._parts(enumerate(value), "'s key {}")
                return keys, self._parts(value.items(), "[{!r}]")
            case FunctionType():
                return value.__qualname__, self._parts(_captured(value), "'s variable {}")
            case MethodType() | BuiltinFunctionType():
                return value.__qualname__, self._parts([("", value.__self__)])
            case partial():
                return self._parts(enumerate((value.func, value.args, value.keywords)), "")
            case _ if hasattr(type(value), "hashed_state"):
                return self._parts([("", value.hashed_state())])
            case _ if _is_record(value):
                attributes = _attributes(value)
                return tuple(attributes), self._parts(attributes.items(), ".{}")
        raise UnhashableError(value)


def check_hashable(value: object, name: str) -> None:
    if type(value) not in SIMPLE:
        try:
            Snapshot().of(value, name)
        except UnhashableError as error:
            raise mistake(str(error)) from None


def _captured(function: FunctionType) -> list[tuple[object, Any]]:
    found: list[tuple[object, Any]] = [("with a default", function.__defaults__)]
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        try:
            found.append((name, cell.cell_contents))
        except ValueError:  # it has not been assigned yet
            continue
    return found


def _is_record(value: object) -> bool:
    """Whether its attributes are all that there is to it."""
    if dataclasses.is_dataclass(value) or type(value) is SimpleNamespace:
        return True
    homes = {base.__module__.partition(".")[0] for base in type(value).__mro__[:-1]}
    return bool(homes) and not (homes - {"abc", "typing"}) & _FOREIGN


def _attributes(value: object) -> dict[str, Any]:
    state: Any = object.__getstate__(value)
    own, slots = state if isinstance(state, tuple) else (state, None)
    return {**(own or {}), **(slots or {})}
