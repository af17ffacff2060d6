"""Teaching a game a line at a time, in the words of the device in use."""

import math
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from fliperama.input.state import Device, Input
from fliperama.ui.i18n import _
from fliperama.ui.key_names import with_keys
from fliperama.ui.painter import IconArt


@dataclass(frozen=True, eq=False)
class Lesson:
    """One line of a tutorial. `{jump}` in a text becomes the key or button of that action.

    `due` and `done` are asked about whatever state the tutorial is given.
    """

    text: str
    _: KW_ONLY
    pad: str = ""
    touch: str = ""
    icon: IconArt | None = None
    due: Callable[[Any], bool] = lambda state: True
    done: Callable[[Any], bool] = lambda state: False
    least_seconds: float = 0.0
    """It stays on screen this long even if it is done, so that it can be read."""
    most_seconds: float = math.inf
    """After this long on screen it gives up."""

    def words(self, keys: Input, device: Device | None = None, **fields: str) -> str:
        """Its translated text for the device in use, or for the one given."""
        own = {"pad": self.pad, "touch": self.touch}.get(device or keys.device)
        return with_keys(keys, _(own or self.text), **fields)


class Tutorial:
    """Shows the first lesson that is due, until it is done or its time is up.

    It shows none before its first `update`, so update it only while a person plays.
    """

    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self._seconds_shown = dict.fromkeys(lessons, 0.0)
        self.lesson: Lesson | None = None
        """The one to show now."""

    @property
    def icon(self) -> IconArt | None:
        """The icon of the lesson on show."""
        return self.lesson.icon if self.lesson else None

    def update(self, state: Any, dt: float, *, hidden: bool = False) -> None:
        """While it is `hidden`, it shows nothing and no lesson's time runs."""
        if self.lesson in self._seconds_shown:
            self._seconds_shown[self.lesson] += dt
        for lesson, seconds in list(self._seconds_shown.items()):
            learned = seconds >= lesson.least_seconds and lesson.done(state)
            if learned or seconds >= lesson.most_seconds:
                del self._seconds_shown[lesson]
        self.lesson = None if hidden else self._first_due(state)

    def take(self, state: Any) -> Lesson | None:
        """The first lesson that is due, which never comes again. For showing as a toast."""
        if lesson := self._first_due(state):
            del self._seconds_shown[lesson]
        return lesson

    def words(self, keys: Input) -> str:
        """The text of the lesson on show, or "" with none."""
        return self.lesson.words(keys) if self.lesson else ""

    def _first_due(self, state: Any) -> Lesson | None:
        return next((lesson for lesson in self._seconds_shown if lesson.due(state)), None)
