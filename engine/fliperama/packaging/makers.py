"""A maker's game as a project to build. What it imports says what it needs."""

import sys
from collections.abc import Iterable
from importlib import metadata
from modulefinder import ModuleFinder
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
    finder = ModuleFinder([str(folder)])
    finder.run_script(str(script))
    sources = {
        name: Path(file)
        for name, module in finder.modules.items()
        if name != "__main__" and (file := getattr(module, "__file__", None))
    }
    imported = {name.partition(".")[0] for name in finder.badmodules}
    sources |= _namespace_packages(folder, imported)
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


def _namespace_packages(folder: Path, imported: Iterable[str]) -> dict[str, Path]:
    """Folders of modules with no `__init__.py`, which ModuleFinder cannot follow."""
    files = (file for name in imported for file in files_in(folder / name) if file.suffix == ".py")
    return {".".join(file.relative_to(folder).with_suffix("").parts): file for file in files}


def _libraries(imported: set[str]) -> list[str]:
    """The installed releases of what the game imports from elsewhere."""
    if ours := imported & {"fliperama_games", "fliperama_models"}:
        raise BuildError(f"the game imports {min(ours)}, and a build holds none of the five games")
    owners = metadata.packages_distributions()
    names = {each for name in imported - sys.stdlib_module_names for each in owners.get(name, ())}
    return [f"{name}=={metadata.version(name)}" for name in sorted(names - {"fliperama"})]
