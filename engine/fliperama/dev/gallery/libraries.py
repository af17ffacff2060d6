"""What the gallery lists."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from fliperama.app.title import Catalog, Title
from fliperama.audio.interface_sounds import INTERFACE_SOUNDS
from fliperama.audio.sound import Effect, Tune
from fliperama.errors import UserError
from fliperama.mesh.registry import Registry, family_of
from fliperama.ui.i18n import N_, _

GROUPS = {
    "characters": N_("Personagens"),
    "creatures": N_("Criaturas"),
    "bosses": N_("Chefões"),
    "vehicles": N_("Veículos"),
    "items": N_("Objetos"),
    "buildings": N_("Construções"),
    "scenery": N_("Cenário"),
    "marks": N_("Marcas"),
    "tunes": N_("Músicas"),
    "effects": N_("Efeitos"),
}


@dataclass(eq=False)
class Library:
    """A title's models and sounds. Neither is imported until it is asked for."""

    name: str
    load_models: Callable[[], Registry]
    load_sounds: Callable[[], Sequence[Effect | Tune]]

    @cached_property
    def models(self) -> Registry:
        return self.load_models()

    @cached_property
    def sounds(self) -> dict[str, Effect | Tune]:
        return {sound.name: sound for sound in self.load_sounds()}

    def entries(self, *, sounds: bool) -> list["Entry"]:
        """Its sounds or its models, sorted by group. A model's variants are not listed apart."""
        if sounds:
            groups = {
                n: "tunes" if isinstance(s, Tune) else "effects" for n, s in self.sounds.items()
            }
        else:
            groups = {family_of(name): group for name, group in self.models.categories.items()}
        entries = (Entry(self, group, name) for name, group in groups.items())
        return sorted(entries, key=lambda entry: list(GROUPS).index(entry.group))


@dataclass(frozen=True)
class Entry:
    """One model or sound in the gallery's list."""

    library: Library
    group: str
    name: str

    @property
    def variants(self) -> list[str]:
        """The names of its models. The plain one comes first, if it has one."""
        names = (name for name in self.library.models if family_of(name) == self.name)
        return sorted(names, key=lambda name: name != self.name)

    def matches(self, query: str) -> bool:
        known = _plain(f"{self.name} {self.library.name} {self.group} {_(GROUPS[self.group])}")
        return all(word in known for word in _plain(query).split())

    def rank(self, query: str) -> tuple[bool, bool]:
        """A sort key that puts entries whose own name matches the search first."""
        name, sought = _plain(self.name), _plain(query).strip()
        return name != sought, sought not in name


def libraries_of(catalog: Catalog, only: Title | None) -> list[Library]:
    if only:
        if not only.has_models:
            raise UserError(f"{only.name} has no models to show: its title gives no `models`")
        return [Library(only.name, only.models, only.sounds)]
    titles = (Library(it.name, it.models, it.sounds) for it in catalog.titles if it.has_models)
    if catalog.home is None:
        return list(titles)
    # The sounds of the menus belong to no title, so they are listed with the launcher's.
    models, sounds = catalog.home.models, catalog.home.sounds
    return [*titles, Library(catalog.identity.name, models, lambda: (*sounds(), *INTERFACE_SOUNDS))]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("_", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
