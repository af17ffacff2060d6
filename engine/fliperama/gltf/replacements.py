"""The player's own models: `models/<title>/<name>.glb` in the data folder."""

from __future__ import annotations

import difflib
import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from fliperama.errors import UserError
from fliperama.mesh.model import Model
from fliperama.mesh.registry import Registry, family_of

if TYPE_CHECKING:
    from fliperama.gltf.asset import Asset

MOST_TRIANGLES = 100_000


class Replacements:
    """Finds the player's .glb files, and swaps them in for built-in models.

    The glTF reader is imported only once there is a file to read.
    """

    def __init__(self, data_dir: Path | None = None) -> None:
        self.folder = data_dir and data_dir / "models"
        self.problems: list[str] = []
        """What went wrong, until someone takes it and tells the player."""
        self._files: dict[str, dict[str, Path]] = {}
        self._assets: dict[Path, Asset | None] = {}
        self._fitted: dict[tuple[object, bool], Model] = {}

    def forget(self) -> None:
        """Drop what was read, so that the folder is read again."""
        self._files, self._assets, self._fitted = {}, {}, {}

    def files(self, title: str) -> dict[str, Path]:
        """The title's replacement files, by model name."""
        if title not in self._files:
            self._files[title] = {}
            with suppress(OSError):
                found = sorted((self.folder / title).iterdir()) if self.folder else []
                self._files[title] = {
                    path.stem.lower(): path
                    for path in found
                    if path.suffix.lower() == ".glb" and not path.name.startswith(".")
                }
        return self._files[title]

    def of(self, model: Model, *, plain: bool = False) -> Model:
        """The model to draw in this one's place. A variant with no file takes its family's.

        A `plain` one has its colours in its vertices, so that its mesh can be used alone.
        """
        if model.key is None or not (files := self.files(model.key[0])):
            return model
        path = files.get(model.key[1]) or files.get(family_of(model.key[1]))
        if path is None or (asset := self._read(path)) is None:
            return model
        if (key := (model.key, plain)) not in self._fitted:
            from fliperama.gltf.fitting import fitted

            try:
                self._fitted[key] = fitted(asset, model, plain=plain)
            except UserError as error:
                self._assets[path] = None
                self.problems.append(str(error))
                return model
        return replace(self._fitted[key], shadow_radius=model.shadow_radius)

    def find(self, models: Registry, name: str) -> Model | None:
        """The replacement alone, without the cost of building a model that has none."""
        if name not in self.files(models.title):
            return None
        model = self.of(models.build(name), plain=True)
        return None if model.key else model

    def fingerprint(self, title: str) -> bytes:
        """Changes with the title's usable files, for a cache of what is made from its models."""
        usable = (path for path in self.files(title).values() if self._read(path))
        return b"".join(
            hashlib.sha256(path.name.encode() + path.read_bytes()).digest() for path in usable
        )

    def report_strays(self, models: Registry) -> None:
        """Add a problem for each file that is named after none of the title's models."""
        for name, path in self.files(title := models.title).items():
            if name not in models:
                near = difflib.get_close_matches(name, list(models), 1)
                guess = f" Did you mean {near[0]}.glb?" if near else ""
                self.problems.append(f"{path} has the name of none of {title}'s models.{guess}")

    def _read(self, path: Path) -> Asset | None:
        if path not in self._assets:
            from fliperama.gltf.fitting import still_mesh
            from fliperama.gltf.library import load_asset

            self._assets[path] = None
            try:
                asset = load_asset(path, MOST_TRIANGLES)
                still_mesh(asset)  # its materials and textures may be broken too
                self._assets[path] = asset
            except UserError as error:
                self.problems.append(str(error))
        return self._assets[path]
