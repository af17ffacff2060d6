"""A title's models by name: what the gallery lists, `export` writes and a player may replace."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal, get_args

from fliperama.mesh.model import Model

Builder = Callable[[], Model]
"""A function that builds a model."""
Category = Literal[
    "characters", "creatures", "bosses", "vehicles", "items", "buildings", "scenery", "marks"
]


def by_name(*builders: Builder) -> dict[str, Builder]:
    """Key model functions by their own names, for one category of a `Registry`."""
    _refuse_repeats(build.__name__ for build in builders)
    return {build.__name__: build for build in builders}


def _refuse_repeats(names: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"more than one model is named {repeated[0]!r}")


def family_of(name: str) -> str:
    """A model's name without its variant: `soldier` for `soldier.rifle`."""
    return name.partition(".")[0]


class Registry(Mapping[str, Builder]):
    """A title's model functions by name and category, for the gallery, export and replacement.

    `package` is where they live, and its last part is the title's id. A player can replace only a
    model that was built through here.
    """

    def __init__(self, package: str, groups: Mapping[Category, Mapping[str, Builder]]) -> None:
        for category in groups.keys() - get_args(Category):
            known = ", ".join(get_args(Category))
            raise ValueError(f"{category!r} is not a category of models; use {known}")
        _refuse_repeats(name for group in groups.values() for name in group)
        self.package = package
        self.title = package.rpartition(".")[2]
        self.categories = {name: category for category in groups for name in groups[category]}
        self._builders = {name: build for group in groups.values() for name, build in group.items()}

    def __getitem__(self, name: str) -> Builder:
        if (build := self._builders.get(name)) is None:
            raise KeyError(f"{self.title} has no model {name!r}; it has {', '.join(self)}")
        return lambda: replace(build(), key=(self.title, name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._builders)

    def __len__(self) -> int:
        return len(self._builders)

    def build(self, name: str, variant: str = "") -> Model:
        """Build a model, or its variant `name.variant` if there is one."""
        varied = f"{name}.{variant}"
        return self[varied if varied in self._builders else name]()
