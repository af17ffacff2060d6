"""A title's models by name: what the gallery lists, `export` writes and a player may replace."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Literal

from fliperama.mesh.model import Model

Builder = Callable[[], Model]
Category = Literal[
    "characters", "creatures", "bosses", "vehicles", "items", "buildings", "scenery", "marks"
]


def by_name(*builders: Builder) -> dict[str, Builder]:
    return {build.__name__: build for build in builders}


def family_of(name: str) -> str:
    """`soldier.rifle` is a variant of `soldier`."""
    return name.partition(".")[0]


class Registry(Mapping[str, Builder]):
    """Only a model that was built through here has a key, and so can be replaced."""

    def __init__(self, package: str, groups: Mapping[Category, Mapping[str, Builder]]) -> None:
        self.package = package
        self.title = package.rpartition(".")[2]
        self.categories = {name: category for category in groups for name in groups[category]}
        self._builders = {name: build for group in groups.values() for name, build in group.items()}

    def __getitem__(self, name: str) -> Builder:
        build = self._builders[name]
        return lambda: replace(build(), key=(self.title, name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._builders)

    def __len__(self) -> int:
        return len(self._builders)

    def build(self, name: str, variant: str = "") -> Model:
        """The model's variant of that name, where it has one."""
        varied = f"{name}.{variant}"
        return self[varied if varied in self._builders else name]()
