"""Teaches one player the game in its first minute, a line at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama.input.state import Input
from fliperama.sim.clock import ticks_in
from fliperama.ui.i18n import N_, _
from fliperama_games.arcana.rules.state import FOREVER, Hero, World
from fliperama_games.arcana.view.controls import Controls

_TIME_TO_READ = ticks_in(4)


@dataclass(frozen=True)
class Lesson:
    icon: str
    words: str
    touch_words: str = ""
    ticks: int = FOREVER
    """After this long on screen it gives up."""
    due: Callable[[Hero], bool] = lambda hero: True


_WALK = Lesson(
    "power.swiftness",
    N_("{move} para andar. Os ataques são automáticos."),
    N_("Arraste para andar. Os ataques são automáticos."),
)
_SPECIAL = Lesson(
    "crystal",
    N_("Especial pronto! Aperte {special}."),
    N_("Carga completa! Toque em Especial."),
    ticks_in(12),
    lambda hero: hero.charge >= 1,
)
_GEMS = Lesson("gem", N_("Pegue as gemas dos inimigos para subir de nível."), ticks=ticks_in(7))
_DASH = Lesson(
    "dash",
    N_("Aperte {dash} para esquivar: nada fere você no salto."),
    N_("Toque em Esquiva: nada fere você no salto."),
    ticks_in(10),
)
_CRYSTALS = Lesson("crystal", N_("Cristais verdes carregam o especial."), ticks=ticks_in(6))


class Coach:
    """A `seasoned` player is only reminded of the keys to walk and to cast."""

    def __init__(self, world: World, controls: Controls, keys: Input, *, seasoned: bool) -> None:
        self._world, self._controls, self._keys = world, controls, keys
        lessons = (_WALK, _SPECIAL) if seasoned else (_WALK, _SPECIAL, _GEMS, _DASH, _CRYSTALS)
        self._shown = dict.fromkeys(lessons, 0)
        """Those still to be taught, in order, with the ticks that each has been on screen."""
        self._began = self._tick = world.tick
        self.lesson: Lesson | None = None

    def watch(self, hero: Hero, *, busy: bool) -> None:
        """Each frame. Nothing is taught while the player is `busy` with something else."""
        passed, self._tick = self._world.tick - self._tick, self._world.tick
        if self.lesson:
            self._shown[self.lesson] += passed
        for lesson, ticks in list(self._shown.items()):
            if ticks >= lesson.ticks or self._learnt(lesson, hero):
                del self._shown[lesson]
        due = (lesson for lesson in self._shown if lesson.due(hero))
        self.lesson = None if busy or hero.downed else next(due, None)

    def words(self) -> str:
        if not (lesson := self.lesson):
            return ""
        if self._keys.device == "touch" and self._controls.scheme.source is None:
            return _(lesson.touch_words or lesson.words)
        legend = self._controls.legend(self._keys)
        words = _(lesson.words).format(
            move=_(legend.move), dash=_(legend.dash), special=_(legend.special)
        )
        if lesson is _WALK and self._world.coop:
            words += "\n" + _("{keys}: sinais para os aliados.").format(keys=_(legend.pings))
        return words

    def _learnt(self, lesson: Lesson, hero: Hero) -> bool:
        if lesson is _WALK:
            return self._controls.walked and self._shown[lesson] >= _TIME_TO_READ
        if lesson is _GEMS:
            return hero.level > 1
        if lesson is _DASH:
            return hero.body.dash_wait > 0
        return hero.special_at >= self._began
