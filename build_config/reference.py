"""Writes the manual's reference pages, whose text Sphinx takes from the docstrings."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from sphinx.pycode import ModuleAnalyzer

_FOR_THE_HASH = "stands_for", "hashed_state"
_MADE_BY_THE_ENGINE = "Entity", "Group", "Joint", "Loop", "Player", "Timer", "World"
"""A maker never calls these or their subclasses, so their arguments are left out."""
_FOR_THE_RENDERER = "over", "blends", "outlined", "codes", "moves_vertices"


def write_reference(package: ModuleType, folder: Path) -> list[str]:
    """A page for the package and for each module that it offers. Returns the undocumented names."""
    folder.mkdir()
    modules, undocumented, seen = list(dict.fromkeys(_modules(package))), [], set[int]()
    for module in modules:
        name = module.__name__
        lines = [name, "=" * len(name), "", f".. automodule:: {name}", ""]
        for member, home in _homes(module).items():
            value = getattr(module, member)
            if not inspect.ismodule(value):
                lines += _entry(member, value, home, indexed=id(value) not in seen)
                seen.add(id(value))
                missing = _undocumented(member, value, home, thorough=module is package)
                undocumented += [f"{name}.{each}" for each in missing]
        (folder / f"{name}.rst").write_text("\n".join(lines), "utf-8")
    pages = "".join(f"   {module.__name__}\n" for module in modules)
    index = f"Reference\n=========\n\n.. toctree::\n   :maxdepth: 1\n\n{pages}"
    (folder / "index.rst").write_text(index, "utf-8")
    return undocumented


def _modules(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for name in getattr(module, "__all__", ()):
        if inspect.ismodule(value := getattr(module, name)):
            yield from _modules(value)


def _homes(module: ModuleType) -> dict[str, str]:
    """Each public name, with the module that defines it. All of a catalog's own are public."""
    tree = ast.parse(inspect.getsource(module))
    if not hasattr(module, "__all__"):
        names = ModuleAnalyzer.for_module(module.__name__)
        names.analyze()
        return {name: module.__name__ for name in names.tagorder if _is_own(name, tree)}
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    found = {alias.name: str(node.module) for node in imports for alias in node.names}
    return {name: found[name] for name in module.__all__}


def _is_own(name: str, tree: ast.Module) -> bool:
    imports = (node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom))
    imported = {alias.asname or alias.name for node in imports for alias in node.names}
    return "." not in name and name[0] != "_" and name not in imported


def _is_defined_in(value: object, home: str) -> bool:
    """A class or a function, and not a constant that happens to be one."""
    routine = inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value))  # type: ignore[arg-type]
    return routine and getattr(value, "__module__", None) == home


def _entry(name: str, value: object, home: str, *, indexed: bool) -> list[str]:
    options = [] if indexed else ["   :no-index:"]
    if not _is_defined_in(value, home):
        return [
            f".. py:data:: {name}",
            "",
            textwrap.indent(_constants(home).get(name, ""), "   "),
            "",
        ]
    if not inspect.isclass(value):
        return [f".. autofunction:: {name}", *options, ""]
    left_out = _FOR_THE_HASH + _FOR_THE_RENDERER if name == "Material" else _FOR_THE_HASH
    options += ["   :members:", f"   :exclude-members: {', '.join(left_out)}"]
    if all(base.__name__.startswith("Has") for base in value.__bases__):
        options.append("   :inherited-members:")  # those bases only share code, and are private
    handed_out = name.endswith(_MADE_BY_THE_ENGINE) and home.split(".")[1] in ("world", "view")
    arguments = "()" if handed_out and name != "EmbeddedWorld" else ""
    return [f".. autoclass:: {name}{arguments}", *options, ""]


def _undocumented(name: str, value: object, home: str, *, thorough: bool) -> list[str]:
    """With `thorough`, each method and property of a class needs its own docstring too."""
    if not _is_defined_in(value, home):
        return [name] * (name not in _constants(home))
    missing = [name] * (not value.__doc__)
    if thorough and inspect.isclass(value):
        for member, each in vars(value).items():
            callable_member = inspect.isfunction(each) or isinstance(each, property)
            public = member[0] != "_" and member not in _FOR_THE_HASH
            if callable_member and public and not inspect.getdoc(getattr(value, member)):
                missing.append(f"{name}.{member}")
    return missing


@cache
def _constants(home: str) -> dict[str, str]:
    """A constant's docstring is the string on the line after it."""
    import_module(home)
    found = ModuleAnalyzer.for_module(home).find_attr_docs()
    return {name: "\n".join(lines) for (owner, name), lines in found.items() if not owner}
