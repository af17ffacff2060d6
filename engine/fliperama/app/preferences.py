"""The settings in force: those stored, under any that the command line set for this visit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from fliperama import identity
from fliperama.app.settings import SETTINGS, Settings
from fliperama.store.profile import Profile

Bindings = dict[str, tuple[str, ...]]


class Preferences:
    def __init__(
        self, profile: Profile, overrides: Mapping[str, Any], apply: Callable[[Settings], None]
    ) -> None:
        self._profile, self._overrides, self._apply = profile, dict(overrides), apply
        self.settings = replace(self._stored(), **overrides)

    def change(self, **changes: Any) -> None:
        """Takes effect at once, and stores these fields alone."""
        self.settings = replace(self.settings, **changes)
        for name in changes:
            self._overrides.pop(name, None)
        self._profile.update(SETTINGS, lambda stored: replace(stored, **changes))
        self._apply(self.settings)

    def rebind(self, change: Callable[[Bindings], Bindings]) -> None:
        """Change the bindings as they are stored, which keeps another window's changes to them."""
        self._profile.update(SETTINGS, lambda it: replace(it, bindings=change(it.bindings)))
        self.settings = replace(self.settings, bindings=change(self.settings.bindings))
        self._apply(self.settings)

    def reload(self) -> None:
        """Take on what another window has stored. Each window stays fullscreen or not."""
        own: dict[str, Any] = self._overrides | {"fullscreen": self.settings.fullscreen}
        self.settings = replace(self._stored(), **own)
        self._apply(self.settings)

    def _stored(self) -> Settings:
        stored, languages = self._profile.read(SETTINGS), identity.current().languages
        return stored if stored.language in languages else replace(stored, language=languages[0])
