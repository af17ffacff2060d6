"""Plays a view's sounds on the mixer."""

from fliperama.audio.mixer import Mixer
from fliperama.audio.sound import Effect, Tune
from fliperama.view.director import Director
from fliperama.view.requests import Requests
from fliperama.view.speaker import Cue, heard

_LONGEST_WAIT = 0.25


class SoundBoard:
    """The listener is what the camera looks at, so a far camera makes nothing quieter."""

    def __init__(self, mixer: Mixer, requests: Requests) -> None:
        self._mixer, self._requests = mixer, requests
        self._loaded: set[Effect | Tune] = set()
        self._music: Tune | None = None
        self._waiting: list[tuple[Cue, float]] = []

    def update(self, director: Director, dt: float) -> None:
        """With a `dt` of 0 the game is paused, and its loops are silent."""
        requests, mixer = self._requests, self._mixer
        loops = {loop: cue for loop in requests.loops if (cue := loop._cue())}
        requests.loops[:] = loops
        self._waiting += [(cue, 0.0) for cue in requests.cues]
        used = (cue.effect for cue in (*requests.cues, *loops.values()))
        if new := {*requests.audio, *used} - self._loaded:
            mixer.load(new)
            self._loaded |= new
        requests.cues.clear()
        if requests.music != self._music:
            self._music = requests.music
            mixer.play_music(self._music)
        if not (self._waiting or loops):
            return
        ears = director.focus, director.level(1, 0)
        waiting, self._waiting = self._waiting, []
        for cue, waited in waiting:
            # A sound that is played for the first time takes a frame or two to load.
            if not mixer.is_ready(cue.effect) and waited < _LONGEST_WAIT and mixer.available:
                self._waiting.append((cue, waited + dt))
            else:
                volume, pan = heard(cue, *ears)
                mixer.play(cue.effect, pitch=cue.pitch, volume=volume, pan=pan)
        levels = {loop: heard(cue, *ears) for loop, cue in loops.items() if dt}
        for loop in sorted(levels, key=lambda loop: -levels[loop][0]):
            (volume, pan), cue = levels[loop], loops[loop]
            mixer.hold(loop, cue.effect, pitch=cue.pitch, volume=volume, pan=pan)

    def close(self) -> None:
        self._mixer.unload(self._loaded)
        self._loaded = set()
