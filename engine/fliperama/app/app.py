"""The running program: one window, one scene at a time, and the frame that drives them."""

import gc
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from fliperama.app.notices import take_notices
from fliperama.app.preferences import Preferences
from fliperama.app.scene import Scene, SceneFactory
from fliperama.app.settings import Settings
from fliperama.audio.interface_sounds import INTERFACE_SOUNDS
from fliperama.audio.mixer import Mixer
from fliperama.input import actions
from fliperama.input.desktop import KeyboardAndMouse
from fliperama.input.gamepads import Gamepads
from fliperama.input.state import Input
from fliperama.render.compositor import Compositor
from fliperama.render.display import Display, Pixels
from fliperama.render.quality import NAMED, Governor, Quality
from fliperama.runs.recorder import Recorder
from fliperama.store.profile import Profile
from fliperama.system import ANDROID, return_free_memory
from fliperama.ui.i18n import set_language
from fliperama.ui.interface import Interface

_CURTAIN_SECONDS = 0.18


@dataclass(frozen=True)
class Options:
    size: Pixels | None = None
    offscreen: bool = False
    gles: bool = False
    touch: bool = False
    mute: bool = False
    record: Path | None = None
    data_dir: Path | None = None
    """Where replacement models, screenshots and crash reports lie."""
    overrides: Mapping[str, Any] = field(default_factory=dict)
    """Settings for this visit only."""


class Addon(Protocol):
    """Lies over every scene, with an interface of its own."""

    ui: Interface

    def operate(self) -> None:
        """Take its input, before the scene's interface does."""

    def update(self, dt: float) -> None: ...

    def after_draw(self) -> None: ...


class App:
    """Scenes form a stack of which only the top exists: those below are made anew on return."""

    def __init__(self, options: Options, profile: Profile, packages: Sequence[str]) -> None:
        self.profile, self.data_dir = profile, options.data_dir
        self.preferences = Preferences(profile, options.overrides, self._apply)
        self.display = Display(
            options.size,
            fullscreen=self.settings.fullscreen,
            offscreen=options.offscreen,
            gles=options.gles,
            data_dir=options.data_dir,
        )
        self.mixer = Mixer(silent=options.mute)
        self.mixer.load(INTERFACE_SOUNDS)
        self.recorder = Recorder(options.record)
        self.input = Input("touch" if options.touch else "mouse")
        self.gamepads = Gamepads()
        self.governor = Governor(software=self.display.software)
        self._compositor = Compositor(self.display)
        self.ui = Interface(self.display, self._compositor.overlay, self.mixer.play)
        self.scene: Scene | None = None
        self.addon: Addon | None = None
        self.laps = dict.fromkeys(("input", "scene", "sound", "interface", "draw"), 0.0)
        """The seconds that each part of the last frame took."""
        self._lap_started = 0.0
        self.finished = self.loading = False
        self._loading: Iterator[bool] = iter(())
        self.input.one_pointer_only = options.touch
        window = self.display.window
        self.devices: list[Callable[[Input], None]] = []
        """Each reports into the input once a frame."""
        if window is not None:
            desktop = KeyboardAndMouse(window, as_touch=options.touch)
            self.devices.append(desktop.poll)
            self.input.key_marks = desktop.key_marks()
        self._packages = packages
        self._stack: list[SceneFactory] = []
        self._session: object = None
        self._changing = False
        self._curtain = 0.0
        self._focused = False
        self._language: str | None = None
        self._apply(self.settings)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def quality(self) -> Quality:
        return NAMED.get(self.settings.quality) or self.governor.quality

    def start(self, *stack: SceneFactory) -> None:
        """Open the last of these scenes at once. Leaving it leads to the one before."""
        self._stack = list(stack)
        self._open_top()

    def enter(self, scene: SceneFactory) -> None:
        if not self._changing:
            self._stack.append(scene)
            self._changing = True

    def leave(self) -> None:
        """Go back to the scene below, or quit from the last."""
        if not self._changing:
            self._stack.pop()
            self._changing = True

    def update(self, dt: float) -> None:
        """All of a frame but the drawing: input, rules, view and interface."""
        self._move_curtain(dt)
        if self.scene is None:
            return
        self.loading = next(self._loading, False)
        self._lap_started = time.perf_counter()
        self._read_devices(dt)
        if not self._changing:
            self.ui.take_typing(self.input)
            if self.addon:
                self.addon.operate()
            self._answer_shortcuts(self.scene)
            self.ui.operate(self.input)
            self._lap("input")
            self.scene.update(self.scene.session.game_time(dt) if self.scene.session else dt)
            self._lap("scene")
        for notice in take_notices(self.profile, self.recorder, self.display.replacements):
            self.ui.notify(notice)
        self.mixer.set_ducked(self.scene.session is not None and self.scene.session.paused)
        self.mixer.update(dt)
        self._lap("sound")
        self.ui.update(dt, self.settings.language)
        self.compose()
        self._lap("interface")
        if self.addon:
            self.addon.update(dt)
        if self.scene.session is not self._session:
            self._session = self.scene.session
            gc.collect()
            return_free_memory()

    def compose(self) -> None:
        """Hand the stage and the interface, as they stand, to the renderer."""
        if self.scene is not None:
            self._compositor.show(self.scene.stage, self.quality, self.ui.density)
            reduce_motion = self.settings.reduce_motion
            self.ui.paint(
                self._compositor.blurred, reduce_motion=reduce_motion, curtain=self._curtain
            )

    def draw(self) -> None:
        self._lap_started = time.perf_counter()
        self.display.draw()
        self._lap("draw")
        if self.addon:
            self.addon.after_draw()

    def close(self) -> None:
        try:
            self.close_scene()
        finally:
            self.mixer.close()
            self.display.close()
        if self.recorder.problems:  # no frame is left to say so
            raise self.recorder.problems.pop()

    def _lap(self, part: str) -> None:
        before, self._lap_started = self._lap_started, time.perf_counter()
        self.laps[part] = self._lap_started - before

    def _move_curtain(self, dt: float) -> None:
        # The frame that loads a scene is long, and must not use up the whole fade.
        step = min(dt, 0.05) / _CURTAIN_SECONDS
        if not self._changing:
            self._curtain = max(0.0, self._curtain - step)
        elif self._curtain < 1:
            self._curtain = min(1.0, self._curtain + step)
        else:
            self._open_top()

    def _open_top(self) -> None:
        self.close_scene()
        self._changing = False
        if not self._stack:
            self.finished = True
            return
        self.display.replacements.forget()
        self.scene = self._stack[-1](self)
        self._bind()
        self._loading = self._load(self.scene)
        self.ui.theme = self.scene.theme
        self.mixer.load(self.scene.sounds)

    def _load(self, scene: Scene) -> Iterator[bool]:
        yield True
        for _step in scene.load():
            yield True
        self.governor.forget()
        # Free the last scene now, and spare play the cost of scanning all that has been loaded.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self.display.free_unused()
        return_free_memory()

    def close_scene(self) -> None:
        """It stores what progress it holds."""
        scene, self.scene, self._session = self.scene, None, None
        if scene is not None:
            self._loading = iter(())
            self.ui.clear()
            self.mixer.unload(scene.sounds)
            self.mixer.set_speed(1.0)
            scene.close()
            self.recorder.finish()

    def _read_devices(self, dt: float) -> None:
        self.input.begin_frame(dt)
        for poll in self.devices:
            poll(self.input)
        was_using_pad = self.input.device == "pad"
        interrupted = self.gamepads.poll(self.input, dt) and was_using_pad
        was_focused, self._focused = self._focused, self.display.focused
        if was_focused and not self._focused:
            self.input.lose_focus()
            interrupted = True
            if self.scene:
                self.scene.save()
            self.profile.flush()
        if ANDROID and was_focused != self._focused:
            self._apply(self.settings)
        session = self.scene and self.scene.session
        if interrupted and session and not (session.launch.spectating or session.shared):
            session.pause()
        self.finished |= self.display.closed

    def _answer_shortcuts(self, scene: Scene) -> None:
        if self.input.pressed(actions.FULLSCREEN):
            self.preferences.change(fullscreen=not self.settings.fullscreen)
        session, top = scene.session, self.ui.top
        if self.input.pressed(actions.PAUSE) and session and top and not session.launch.bot:
            if top.name == "pause":
                session.resume()
            else:
                session.pause()

    def _bind(self) -> None:
        self.input.bound = {}
        for controls in self.scene.bindable if self.scene else ():
            if self.scene and controls.title == self.scene.name:
                self.input.bound = controls.bound(self.settings.bindings)

    def _apply(self, settings: Settings) -> None:
        on = not settings.muted and (self._focused or not ANDROID)
        self.mixer.set_volumes(
            music=settings.music_volume * on, effects=settings.effects_volume * on
        )
        self.display.set_fullscreen(settings.fullscreen)
        self.gamepads.may_rumble, self.ui.text_size = settings.vibration, settings.text_size
        self.input.sensitivity = 16 ** (settings.sensitivity - 0.5)
        self._bind()
        if settings.language != self._language:
            self._language = settings.language
            set_language(settings.language, self._packages)
