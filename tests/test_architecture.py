"""The public API, and the rules on imports that import-linter cannot see."""

import ast
import inspect
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules, walk_packages

import grimp
import pytest

import fliperama
from tests.support.program import ROOT

PACKAGES = [
    package
    for package in (
        fliperama,
        *(
            import_module(found.name)
            for found in walk_packages(fliperama.__path__, "fliperama.")
            if found.ispkg
        ),
    )
    if hasattr(package, "lazy_exports")
]
IMPURE = {"fliperama.audio.mixer", "fliperama.physics.backends"}
"""The purity contract overlooks these, because pure code imports the packages that export them."""


@cache
def syntax(path):
    return ast.parse(Path(path).read_text("utf-8"))


def homes(package):
    """The module that defines each of a package's public names."""
    imports = (n for n in ast.walk(syntax(package.__file__)) if isinstance(n, ast.ImportFrom))
    found = {alias.name: each.module for each in imports for alias in each.names}
    return {name: found[name] for name in package.__all__}


def docstrings(module):
    """Of each name that a module defines. A constant's is the string on the next line."""
    found, body = {}, syntax(module.__file__).body
    for node, after in zip(body, [*body[1:], None], strict=True):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = ast.get_docstring(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            text = isinstance(after, ast.Expr) and getattr(after.value, "value", None)
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            for name in (n for target in targets for n in ast.walk(target)):
                if isinstance(name, ast.Name):
                    found[name.id] = text
    return found


def undocumented(package):
    for name, home in homes(package).items():
        value = getattr(package, name)
        if not inspect.ismodule(value):
            yield from [name] * (not docstrings(import_module(home))[name])
        elif not hasattr(value, "__path__"):  # a catalog, all of whose names are public
            found = docstrings(value) | {"": value.__doc__}
            yield from (f"{name}.{n}" for n, text in found.items() if n[:1] != "_" and not text)


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("fliperama", "fliperama_games", "fliperama_models", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 500


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.__name__)
def test_each_public_name_has_a_docstring(package):
    assert list(undocumented(package)) == []


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.__name__)
def test_a_package_offers_its_public_names_and_no_others(package):
    assert dir(package) == sorted(package.__all__)
    # Importing a file would put it in the place of a public name that is spelled the same.
    for found in iter_modules(package.__path__):
        assert homes(package).get(found.name, package.__name__) == package.__name__
    with pytest.raises(AttributeError, match="Misspelt"):
        package.Misspelt  # noqa: B018


def test_pure_code_takes_no_impure_name_from_a_package():
    impure = {name for each in PACKAGES for name, home in homes(each).items() if home in IMPURE}
    patterns = (
        *(f"games/*/*/{part}" for part in ("rules/*.py", "bot.py", "sounds.py", "sounds/*.py")),
        "procedural_models/**/*.py",
    )
    taken = {
        alias.name
        for pattern in patterns
        for path in ROOT.glob(pattern)
        for node in ast.walk(syntax(path))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("fliperama.")
        for alias in node.names
    }
    assert {"Mixer", "open_world"} <= impure
    assert {"Effect", "PhysicsWorld"} <= taken
    assert not taken & impure


def test_importing_the_packages_loads_nothing_heavy():
    names = ", ".join(package.__name__ for package in PACKAGES)
    script = f"import sys, {names}; print(*{{'numpy', 'panda3d'}} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "\n"
