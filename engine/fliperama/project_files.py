"""The files of a maker's project, from its folder or from inside a build."""

import os
from pathlib import Path, PurePosixPath

from fliperama import assets, system
from fliperama.mistakes import choices, mistake, shown

FOLDERS = "assets", "locale"
"""Those of a project that a build takes along."""
FROZEN_NAME = "game"


def project_folder(script: Path) -> Path:
    """The folder that holds `assets` and `locale`, whatever the working directory."""
    if system.FROZEN:
        return Path(assets.locate(FROZEN_NAME, "").to_os_specific())
    return script.parent


def find_asset(project: Path, name: object) -> Path:
    """A file under `assets`. Its case must match, so that a game made on Windows runs anywhere."""
    if not isinstance(name, str | os.PathLike):
        raise mistake(f"a file is named by a string, such as 'hero.png', not {shown(name)}")
    folder = project / "assets"
    wanted = PurePosixPath(os.fspath(name).replace("\\", "/"))
    if wanted.is_absolute() or ".." in wanted.parts or ":" in str(wanted):
        raise mistake(
            f"{str(wanted)!r} lies outside {folder}, so a build would lack it. "
            "Move it there, and name it from there"
        )
    found = folder
    for part in wanted.parts:
        if not found.is_dir() or part not in (each.name for each in found.iterdir()):
            raise mistake(_missing(folder, str(wanted)))
        found /= part
    if not found.is_file():
        raise mistake(f"{found} is a folder, not a file")
    return found


def check_case(project: Path, file: Path) -> None:
    """For a file that another names, such as a model's texture: as `find_asset` would."""
    find_asset(project, os.path.relpath(file, project / "assets"))


def files_in(folder: Path) -> list[Path]:
    """All that are not hidden, in a stable order."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(p.startswith(".") for p in path.relative_to(folder).parts)
    )


def _missing(folder: Path, name: str) -> str:
    names = [path.relative_to(folder).as_posix() for path in files_in(folder)]
    for each in names:
        if each.casefold() == name.casefold():
            return f"{name!r} is spelled {each!r} in {folder}, and case matters"
    if (folder.parent / name).is_file():
        return f"{name!r} is beside your script: move it into {folder}"
    stem = PurePosixPath(name).with_suffix("").as_posix()
    if others := [each for each in names if each.startswith(f"{stem}.")]:
        return f"there is no file {name!r} in {folder}, only {' and '.join(map(repr, others))}"
    return f"there is no file {name!r} in {folder}. {choices(name, names, 'files')}"
