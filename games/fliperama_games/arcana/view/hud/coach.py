"""Teaches one player the game in its first minute, a line at a time."""

from fliperama import ui
from fliperama.input import Input
from fliperama.sim import TICK_SECONDS
from fliperama.ui import N_, _
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view.controls import Controls
from fliperama_models.arcana.icons import ICONS

_LATER_LESSONS = (
    ui.Lesson(
        N_("Pegue as gemas dos inimigos para subir de nível."),
        icon=ICONS["gem"],
        done=lambda hero: hero.level > 1,
        most_seconds=7,
    ),
    ui.Lesson(
        N_("Aperte {dash} para esquivar: nada fere você no salto."),
        touch=N_("Toque em Esquiva: nada fere você no salto."),
        icon=ICONS["dash"],
        done=lambda hero: hero.body.dash_wait > 0,
        most_seconds=10,
    ),
)


class Coach:
    """One player's tutorial. An `experienced` player is told only the keys to walk and cast.

    A `resumed` run has had its lessons.
    """

    def __init__(
        self, world: World, controls: Controls, *, experienced: bool, resumed: bool
    ) -> None:
        self._world, self._controls = world, controls
        self._tick = began = world.tick
        self._walk = ui.Lesson(
            N_("{move} para andar. Os ataques são automáticos."),
            touch=N_("Arraste para andar. Os ataques são automáticos."),
            icon=ICONS["power.swiftness"],
            done=lambda hero: controls.walked,
            least_seconds=4,
        )
        special = ui.Lesson(
            N_("Especial pronto! Aperte {special}."),
            touch=N_("Carga completa! Toque em Especial."),
            icon=ICONS["crystal"],
            due=lambda hero: hero.charge >= 1,
            done=lambda hero: hero.special_at >= began,
            most_seconds=12,
        )
        crystals = ui.Lesson(
            N_("Cristais verdes carregam o especial."),
            icon=ICONS["crystal"],
            done=special.done,
            most_seconds=6,
        )
        later = () if experienced else (*_LATER_LESSONS, crystals)
        self.tutorial = ui.Tutorial(() if resumed else (self._walk, special, *later))

    def watch(self, hero: Hero, *, busy: bool) -> None:
        """Advance the lessons by the world's clock. They wait while the player is `busy`."""
        passed, self._tick = self._world.tick - self._tick, self._world.tick
        self.tutorial.update(hero, passed * TICK_SECONDS, hidden=busy or hero.downed)

    def words(self, keys: Input) -> str:
        if not (lesson := self.tutorial.lesson):
            return ""
        if keys.device == "touch" and self._controls.scheme.source is None:
            return lesson.words(keys)
        legend = self._controls.legend(keys)
        names = {"move": _(legend.move), "dash": _(legend.dash), "special": _(legend.special)}
        words = lesson.words(keys, "keyboard", **names)
        if lesson is self._walk and self._world.coop:
            words += "\n" + _("{keys}: sinais para os aliados.").format(keys=_(legend.pings))
        return words
