"""The settings in force: those stored, under any that the command line set for this visit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from fliperama.app.settings import SETTINGS, Settings
from fliperama.store.profile import Profile


class Preferences:
    def __init__(
        self, profile: Profile, overrides: Mapping[str, Any], apply: Callable[[Settings], None]
    ) -> None:
        self._profile, self._apply = profile, apply
        self.settings = replace(profile.read(SETTINGS), **overrides)

    def change(self, **changes: Any) -> None:
        """Takes effect at once, and stores these fields alone."""
        self.settings = replace(self.settings, **changes)
        self._profile.update(SETTINGS, lambda stored: replace(stored, **changes))
        self._apply(self.settings)
