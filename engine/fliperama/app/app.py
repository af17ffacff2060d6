"""The running program: one window, and the frame that drives its scene."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from fliperama import identity
from fliperama.app.devices import Devices
from fliperama.app.memory import MemoryPolicy
from fliperama.app.notices import take_notices
from fliperama.app.placement import PLACEMENT, Placement, PlacementSaver
from fliperama.app.preferences import Preferences
from fliperama.app.scene import Scene
from fliperama.app.session import Session
from fliperama.app.settings import Settings
from fliperama.app.stack import SceneStack
from fliperama.audio.interface_sounds import INTERFACE_SOUNDS
from fliperama.audio.mixer import Mixer
from fliperama.input import actions
from fliperama.input.actions import Action
from fliperama.input.bindings import ControlSet
from fliperama.render.compositor import Compositor
from fliperama.render.display import Display, Pixels
from fliperama.render.quality import NAMED, Governor, Quality
from fliperama.runs.recorder import Recorder
from fliperama.store.profile import Profile
from fliperama.system import ANDROID
from fliperama.ui.i18n import _, set_language
from fliperama.ui.interface import Interface
from fliperama.ui.text import set_font

SceneFactory = Callable[["App"], Scene]

_RELOAD_SECONDS = 1.0
_ENTER = Action("enter", ("enter",))


@dataclass(frozen=True)
class Options:
    size: Pixels | None = None
    offscreen: bool = False
    gles: bool = False
    mute: bool = False
    record: Path | None = None
    data_dir: Path | None = None
    """Where replacement models, screenshots and crash reports lie."""
    overrides: Mapping[str, Any] = field(default_factory=dict)
    """Settings for this run of the program only."""


class Addon(Protocol):
    """Lies over every scene, with an interface of its own."""

    ui: Interface

    def operate(self) -> None:
        """Take its input, before the scene's interface does."""

    def update(self, dt: float) -> None: ...

    def after_draw(self) -> None: ...


class App:
    """The running program. A scene reaches the display, input, sound and profile through it."""

    def __init__(self, options: Options, profile: Profile, packages: Sequence[str]) -> None:
        set_font(identity.current().font)
        self.profile, self.data_dir = profile, options.data_dir
        self.preferences = Preferences(profile, options.overrides, self._apply)
        # A size from the command line holds for this run only, and a phone has no windows.
        remembers = not (options.size or options.offscreen or ANDROID)
        placement = profile.read(PLACEMENT) if remembers else Placement(options.size)
        self.display = Display(
            placement.size,
            origin=placement.origin,
            fullscreen=self.settings.fullscreen,
            offscreen=options.offscreen,
            gles=options.gles,
            data_dir=options.data_dir,
        )
        if placement.maximized and self.display.manager:
            self.display.manager.maximize()
        self._placement = PlacementSaver(self.display, profile) if remembers else None
        self.mixer = Mixer(silent=options.mute)
        self.mixer.load(INTERFACE_SOUNDS)
        self.recorder = Recorder(options.record)
        self.devices = Devices(self.display, touch=self.settings.touch)
        self.input = self.devices.input
        self.governor = Governor(software=self.display.software)
        self._compositor = Compositor(self.display)
        self.ui = Interface(self.display, self._compositor.overlay, self.mixer.play)
        self.scenes = SceneStack(
            on_open=self._scene_opened,
            on_loaded=self._scene_loaded,
            on_close=self._scene_closed,
            on_empty=self.quit,
        )
        self._memory = MemoryPolicy(self.display)
        self.addon: Addon | None = None
        self.laps = dict.fromkeys(("input", "scene", "sound", "interface", "draw"), 0.0)
        """The seconds that each part of the last frame took."""
        self._lap_started = self._seconds_to_reload = 0.0
        self.finished = False
        self._packages = packages
        self._language: str | None = None
        self._apply(self.settings)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def quality(self) -> Quality:
        return NAMED.get(self.settings.quality) or self.governor.quality

    @property
    def scene(self) -> Scene | None:
        return self.scenes.top

    @property
    def session(self) -> Session[Any] | None:
        return self.scene.session if self.scene else None

    @property
    def loading(self) -> bool:
        return self.scenes.loading

    @property
    def bindable(self) -> Sequence[ControlSet]:
        return self.scene.bindable if self.scene else ()

    def start(self, *stack: SceneFactory) -> None:
        """Open the last of these scenes at once. Leaving it leads to the one before."""
        self.scenes.reset([partial(factory, self) for factory in stack])

    def enter(self, scene: SceneFactory) -> None:
        """Fade to a new scene, from which `leave` comes back to this one."""
        self.scenes.push(partial(scene, self))

    def leave(self) -> None:
        """Go back to the scene below, or quit from the last."""
        self.scenes.pop()

    def quit(self) -> None:
        """End the program after this frame."""
        self.finished = True

    def update(self, dt: float, *, seen: bool = True) -> None:
        """All of a frame but the drawing. One that will not be `seen` is not painted either."""
        self.scenes.update(dt)
        if (scene := self.scene) is None:
            return
        self._lap_started = time.perf_counter()
        self._read_devices(dt)
        self._follow_other_windows(dt)
        self._follow_window(dt)
        if not self.scenes.changing:
            self._answer_fullscreen_keys()
            self.ui.take_typing(self.input)
            if self.addon:
                self.addon.operate()
            if self.input.pressed(actions.PAUSE) and scene.session:
                scene.session.toggle_pause()
            self.ui.operate(self.input)
            self._lap("input")
            scene.update(scene.session.game_time(dt) if scene.session else dt)
            self._lap("scene")
        for notice in take_notices(self.profile, self.recorder, self.display.replacements):
            self.ui.notify(notice)
        self.mixer.set_ducked(scene.session is not None and scene.session.paused)
        self.mixer.update(dt)
        self._lap("sound")
        self.ui.update(dt, self.settings.language)
        if seen:
            self.compose()
        self._lap("interface")
        if self.addon:
            self.addon.update(dt)
        self._memory.frame_ended(scene.session)

    def compose(self) -> None:
        """Hand the stage and the interface, as they stand, to the renderer."""
        if self.scene is not None:
            self._compositor.show(self.scene.stage, self.quality, self.ui.density)
            self.ui.paint(
                self._compositor.blurred,
                reduce_motion=self.settings.reduce_motion,
                curtain=self.scenes.curtain,
            )

    def draw(self) -> None:
        self._lap_started = time.perf_counter()
        self.display.draw()
        self._lap("draw")
        if self.addon:
            self.addon.after_draw()

    def close(self) -> None:
        try:
            self.scenes.close_top()
            if self._placement:
                self._placement.store()
        finally:
            self.mixer.close()
            self.display.close()
        if self.recorder.problems:  # no frame is left to say so
            raise self.recorder.problems.pop()

    def _lap(self, part: str) -> None:
        before, self._lap_started = self._lap_started, time.perf_counter()
        self.laps[part] = self._lap_started - before

    def _read_devices(self, dt: float) -> None:
        devices, session = self.devices, self.session
        devices.poll(dt)
        if devices.focus_lost:  # a phone may end the program with no more warning
            if session:
                session.save()
            self.profile.flush()
        if ANDROID and devices.focus_changed:
            self._apply(self.settings)
        if session and (devices.focus_lost or devices.pad_lost):
            session.interrupt()
        self.finished |= self.display.closed
        if self.display.take_close_request():
            self._close_requested()

    def _close_requested(self) -> None:
        """Asking again is a yes, so that the window can always be closed."""
        if (session := self.session) is None or session.asking or self.scenes.changing or ANDROID:
            self.quit()
            return
        session.confirm(self.quit, leaving=True)
        if session.asking and self.display.manager:
            self.display.manager.activate()

    def _follow_other_windows(self, dt: float) -> None:
        """Keep a menu in step with what they store."""
        if (top := self.ui.top) is None or not top.menu or self.ui.typing:
            return
        self._seconds_to_reload -= dt
        if self._seconds_to_reload <= 0 or self.devices.focus_changed:
            self._seconds_to_reload = _RELOAD_SECONDS
            self.profile.reload(wait=False)
        if self.profile.changed_elsewhere():
            self.preferences.reload()
            self.ui.rebuild_menus()

    def _follow_window(self, dt: float) -> None:
        if self.display.fullscreen_failed():
            self.preferences.change(fullscreen=False)
            self.ui.notify(_("A tela cheia não funcionou aqui, e o jogo continua em uma janela."))
        if self._placement:
            self._placement.update(dt)

    def _answer_fullscreen_keys(self) -> None:
        keys = self.input
        alt_enter = keys.pressed(_ENTER) and keys.modifier(actions.ALT)
        if alt_enter or keys.pressed(actions.FULLSCREEN):
            self.preferences.change(fullscreen=not self.settings.fullscreen)
        if alt_enter:  # or it would also press a button, or send a line of chat
            keys.swallow_presses()
            keys.stop_repeating()
            keys.typed = ""

    def _scene_opened(self, scene: Scene) -> None:
        self.bind_controls()
        self.ui.theme = scene.theme
        self.mixer.load(scene.sounds)

    def _scene_loaded(self) -> None:
        self.governor.reset()
        self._memory.scene_loaded()

    def _scene_closed(self, scene: Scene) -> None:
        self._memory.scene_closed()
        self.ui.clear()
        self.mixer.unload(scene.sounds)
        self.mixer.set_speed(1.0)
        self.display.replacements.forget()
        try:
            if scene.session:
                scene.session.close()
        finally:
            scene.close()
        self.recorder.finish()  # of a session that its scene dropped without closing

    def bind_controls(self) -> None:
        """Apply the player's keys to the scene's actions. Call it if `bindable` changes."""
        self.input.bound = {}
        for controls in self.bindable:
            if self.scene and controls.title == self.scene.name:
                self.input.bound = controls.bound(self.settings.bindings)

    def reload_language(self) -> None:
        """Read the catalogs again."""
        self._language = self.settings.language
        set_language(self._language, self._packages)

    def _apply(self, settings: Settings) -> None:
        on = not settings.muted and (self.devices.focused or not ANDROID)
        self.mixer.set_volumes(
            music=settings.music_volume * on, effects=settings.effects_volume * on
        )
        self.display.set_fullscreen(settings.fullscreen)
        self.devices.gamepads.may_rumble = settings.vibration
        self.devices.set_touch(settings.touch)
        self.ui.text_size = settings.text_size
        self.input.sensitivity = 16 ** (settings.sensitivity - 0.5)
        self.bind_controls()
        if settings.language != self._language:
            self.reload_language()
