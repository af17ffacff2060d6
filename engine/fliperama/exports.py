"""Lets a package offer its public names without importing them until they are asked for.

That is how `fliperama sim` takes `Title` from `fliperama.app` and still loads no Panda3D.
"""

import dis
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy_exports() -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The calling package's `__getattr__` and `__dir__`, for the names in its `__all__`.

    The package imports each name under `if TYPE_CHECKING`, for editors and mypy. Those imports
    are read here from its bytecode, because a frozen build has no source.
    """
    caller = sys._getframe(1)
    namespace, package = caller.f_globals, caller.f_globals["__name__"]
    homes: dict[str, str] = {}
    for instruction in dis.get_instructions(caller.f_code):
        if instruction.opname == "IMPORT_NAME":
            module = instruction.argval
        elif instruction.opname == "IMPORT_FROM":
            homes[instruction.argval] = module

    def get(name: str) -> Any:
        if name not in namespace["__all__"]:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        if homes[name] == package:
            return import_module(f"{package}.{name}")
        namespace[name] = getattr(import_module(homes[name]), name)
        return namespace[name]

    return get, lambda: sorted(namespace["__all__"])
