"""A maker's game as a project to build. What it imports says what it needs."""

import ast
import sys
from importlib import metadata
from pathlib import Path

from fliperama.identity import Identity
from fliperama.packaging.project import Project
from fliperama.packaging.targets import BuildError, Target
from fliperama.packaging.wheels import download, engine_requirements
from fliperama.project_files import FOLDERS, FROZEN_NAME, files_in

_LICENCE_NAMES = "licen[cs]e*", "copying*"


def project_of(game: Identity, script: Path) -> Project:
    folder = script.parent
    if game.folder is None or game.icon is None or game.version is None:
        raise BuildError(f"{script} is not a maker's game")
    sources, imported = _follow_imports(script)
    libraries = _libraries(imported - {name.partition(".")[0] for name in sources})

    def add_wheels(target: Target, wheels: Path) -> None:
        if libraries:
            download(target, wheels, *engine_requirements(), *libraries)

    return Project(
        id=game.id,
        name=game.name,
        version=game.version,
        application_id=f"game.{game.id.encode('punycode').decode().strip('-')}",
        folder=folder,
        entry=script,
        sources=sources,
        assets={
            f"{FROZEN_NAME}/{file.relative_to(game.folder).as_posix()}": file
            for name in FOLDERS
            for file in files_in(game.folder / name)
        },
        icon=game.icon,
        licence="\n\n".join(
            file.read_text("utf-8-sig", "replace")
            for file in sorted(folder.iterdir())
            if file.is_file() and any(map(Path(file.name.lower()).match, _LICENCE_NAMES))
        ),
        add_wheels=add_wheels,
    )


def _follow_imports(script: Path) -> tuple[dict[str, Path], set[str]]:
    """The project's own modules that a script reaches, and every top-level name imported."""
    folder, waiting = script.parent, [script]
    sources: dict[str, Path] = {}
    imported: set[str] = set()
    while waiting:
        for name in sorted(_imports_of(waiting.pop()) - imported):
            imported.add(name)
            # A package goes in whole, so relative imports need no following.
            for file in (folder / f"{name}.py", *files_in(folder / name)):
                if file.suffix == ".py" and file.is_file():
                    parts = file.relative_to(folder).with_suffix("").parts
                    sources[".".join(parts).removesuffix(".__init__")] = file
                    waiting.append(file)
    return sources, imported


def _imports_of(file: Path) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse(file.read_bytes(), file)):
        if isinstance(node, ast.Import):
            names.update(each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}


def _libraries(imported: set[str]) -> list[str]:
    """The installed releases of what the game imports from elsewhere."""
    if ours := {name for name in imported if name.startswith("fliperama_")}:
        raise BuildError(f"the game imports {min(ours)}, and a build holds none of the five games")
    owners = metadata.packages_distributions()
    names = {each for name in imported - sys.stdlib_module_names for each in owners.get(name, ())}
    return [f"{name}=={metadata.version(name)}" for name in sorted(names - {"fliperama"})]
