"""Feedback for each event: sound, particles and floating points."""

from dataclasses import replace

from fliperama import ui
from fliperama.app import App
from fliperama.mesh import rgb
from fliperama.render import Burst, Particles
from fliperama.sim import EventRouter
from fliperama.ui import _
from fliperama_games.recife import sounds
from fliperama_games.recife.rewards import medals_for
from fliperama_games.recife.rules.balance import SPECIES
from fliperama_games.recife.rules.events import Caught, Missed, SecondPassed
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.view.hud import FINAL_SECONDS, Hud
from fliperama_games.recife.view.medals import medal_name
from fliperama_games.recife.view.sea import in_window
from fliperama_games.recife.view.style import BEHIND, LOOKS, THEME

MILESTONE = 10

_BELOW_HUD = 150
"""Points rise as they fade, and from here they end just under the top of the HUD."""
_FLAT = (1, 0, 1)
_FIZZ = Burst("bubble", 12, (0.5, 1.1), (7, 17), (90, 260), _FLAT, (0, 0, 190), drag=4)
_GLINTS = Burst(
    "sparkle",
    9,
    (0.35, 0.7),
    (18, 36),
    (170, 380),
    _FLAT,
    drag=5,
    growth=0.2,
    spin=0.6,
    additive=0.3,
)
_RING = Burst("ring", 1, (0.4, 0.4), (50, 50), growth=3.6, additive=0.3)
_RIPPLE = Burst("ring", 1, (0.35, 0.35), (14, 14), growth=4.5, color=rgb(0xFFFFFF, 0.6))
_SPLASH = Burst("bubble", 9, (0.6, 1.3), (10, 34), (60, 260), _FLAT, (0, 0, 1100), drag=1.6)
_CONFETTI = replace(_GLINTS, count=26, seconds=(0.8, 1.8), speed=(120, 620), drag=3)

# Each catch of a combo sounds one step higher on the music's pentatonic scale, up to an octave.
_SEMITONES = (0, 2, 4, 7, 9, 12)


class Feedback:
    def __init__(self, app: App, particles: Particles) -> None:
        self._app, self._particles = app, particles

    def follow(self, events: EventRouter, world: World, hud: Hud) -> None:
        self._ocean, self._tally, self._hud = world.ocean, world.tally, hud
        events.on(Caught, self._caught)
        events.on(Missed, self._missed)
        events.on(SecondPassed, self._second_passed)

    def dive(self, before: World) -> None:
        """A rush of bubbles that hides the removal of the previous world's creatures."""
        self._app.mixer.play(sounds.DIVE)
        for x, y in zip(before.creatures.x.tolist(), before.creatures.y.tolist(), strict=True):
            self._emit(replace(_FIZZ, size=(12, 34)), x, y)
        for x in range(30, before.ocean.width, 70):
            self._emit(_SPLASH, x, before.ocean.height + 20)

    def finish(self, *, new_record: bool) -> None:
        self._app.mixer.play(sounds.NEW_RECORD if new_record else sounds.ROUND_OVER)
        for share in (0.15, 0.5, 0.85) if new_record else ():
            gold = replace(_CONFETTI, color=rgb(0xFFE27A))
            self._emit(
                gold, self._ocean.width * share, self._ocean.height * (0.5 - 0.35 * (share == 0.5))
            )

    def _caught(self, event: Caught) -> None:
        look, mixer = LOOKS[event.species], self._app.mixer
        semitones = _SEMITONES[(event.combo - 1) % MILESTONE * len(_SEMITONES) // MILESTONE]
        mixer.play_at(look.sound, self._side(event.x), pitch=2 ** (semitones / 12))
        self._emit(_FIZZ, event.x, event.y)
        self._emit(replace(_RING, color=look.color), event.x, event.y)
        self._emit(replace(_GLINTS, color=look.color), event.x, event.y)
        if event.combo % MILESTONE == 0:
            mixer.play(sounds.COMBO_MILESTONE)
            self._emit(replace(_CONFETTI, color=look.color), event.x, event.y)
        aside = (f"+{event.bonus}", _("combo {combo}").format(combo=event.combo))
        x, y = in_window(self._ocean, self._app.ui.size, event.x, event.y)
        species = SPECIES[event.species]
        above = max(_BELOW_HUD, y - species.size * species.reach[1] - 16)  # clear of its face
        self._hud.floaters.add(
            x, above, f"+{event.points}", look.color, aside * bool(event.bonus), ui.NUMBER.at(38)
        )
        self._hud.stars.launch(x, y, event.points // 5 - 1)
        score = self._tally.score
        if medals_for(score) > medals_for(score - event.points - event.bonus):
            mixer.play(sounds.COMBO_MILESTONE)
            middle = self._app.ui.size.width / 2
            self._hud.floaters.add(
                middle, _BELOW_HUD, medal_name(score), THEME.highlight, style=ui.NUMBER.at(28)
            )

    def _missed(self, event: Missed) -> None:
        broke_combo = event.lost_combo >= 2
        self._app.mixer.play_at(
            sounds.COMBO_LOST if broke_combo else sounds.MISS, self._side(event.x)
        )
        self._emit(_RIPPLE, event.x, event.y)
        self._emit(replace(_FIZZ, count=3, speed=(30, 80)), event.x, event.y)
        if broke_combo:
            x, y = in_window(self._ocean, self._app.ui.size, event.x, event.y)
            self._hud.floaters.add(
                x, max(_BELOW_HUD, y), _("Combo perdido"), BEHIND, style=ui.NUMBER.at(19)
            )

    def _second_passed(self, event: SecondPassed) -> None:
        if 0 < event.seconds_left <= FINAL_SECONDS:
            self._app.mixer.play(sounds.COUNTDOWN, volume=1 if event.seconds_left <= 3 else 0.55)

    def _emit(self, burst: Burst, x: float, y: float) -> None:
        # With reduced motion, only what stays in place still marks a click.
        if not (self._app.settings.reduce_motion and burst.speed[1]):
            self._particles.emit(burst, (x, 0, -y))

    def _side(self, x: float) -> float:
        return 2 * x / self._ocean.width - 1
