"""Loops tunes and fades between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from panda3d.core import AudioManager, AudioSound, Filename, UserDataAudio

from fliperama.audio.playback.device import pcm16
from fliperama.audio.sound import Tune
from fliperama.audio.synth.samples import SAMPLE_RATE

_DEFAULT_FADE = 1.0
_DUCKED_GAIN = 0.3
_DUCK_PER_SECOND = 2.5
_APPEND_FRAMES = 4096  # Appending holds the GIL: this much takes about 0.05 ms.


@dataclass(eq=False)
class _Deck:
    audio: UserDataAudio = field(default_factory=lambda: UserDataAudio(SAMPLE_RATE, 2, False))
    sound: AudioSound | None = None
    level: float = 0.0
    loaded: bool = True

    def synthesize(self, tune: Tune) -> Iterator[None]:
        for block in tune.render():
            for start in range(0, len(block), _APPEND_FRAMES):
                piece = pcm16(block[start : start + _APPEND_FRAMES])
                self.audio.append(piece)  # type: ignore[call-overload]  # The stubs say str.
            yield
        self.audio.done()


class MusicBus:
    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        self.gain = self.speed = 1.0
        self.ducked = False
        self._decks: dict[Tune, _Deck] = {}
        self._chosen: Tune | None = None
        self._fade = _DEFAULT_FADE
        self._duck = 1.0

    @property
    def sound_count(self) -> int:
        return sum(deck.sound is not None for deck in self._decks.values())

    def add(self, tune: Tune) -> Iterator[None] | None:
        """Return the synthesis to run before `install`, or None if it is still fading out."""
        if tune in self._decks:
            self._decks[tune].loaded = True
            return None
        self._decks[tune] = _Deck()
        return self._decks[tune].synthesize(tune)

    def install(self, tune: Tune) -> None:
        deck = self._decks[tune]
        deck.sound = self._manager.get_sound(deck.audio, False, AudioManager.SM_stream)
        deck.sound.set_loop(True)

    def remove(self, tune: Tune) -> None:
        if tune == self._chosen:
            self.play(None, _DEFAULT_FADE)
        self._decks[tune].loaded = False
        if self._decks[tune].level == 0:
            self._free(tune)

    def play(self, tune: Tune | None, fade: float) -> None:
        if tune != self._chosen:
            self._chosen, self._fade = tune, fade

    def update(self, dt: float) -> None:
        duck_target = _DUCKED_GAIN if self.ducked else 1.0
        self._duck = _towards(self._duck, duck_target, dt * _DUCK_PER_SECOND)
        step = dt / self._fade if self._fade > 0 else 1.0
        # Levels move at one speed and only one rises, so they never add up to more than 1.
        for tune, deck in list(self._decks.items()):
            if deck.sound is None:
                continue
            was_playing = deck.level > 0
            deck.level = _towards(deck.level, float(deck.loaded and tune == self._chosen), step)
            deck.sound.set_volume(deck.level * tune.volume * self._duck * self.gain)
            if deck.sound.get_play_rate() != self.speed:
                deck.sound.set_play_rate(self.speed)
            if deck.level > 0 and not was_playing:
                deck.sound.play()
            elif deck.level == 0 and was_playing:
                deck.sound.stop()
                if not deck.loaded:
                    self._free(tune)
        self._manager.update()

    def close(self) -> None:
        for tune in list(self._decks):
            self._free(tune)

    def _free(self, tune: Tune) -> None:
        deck = self._decks.pop(tune)
        if deck.sound is not None:
            deck.sound.stop()
            deck.sound = None
            # Panda3D keeps its last five streams, samples and all. Ours have the empty name.
            self._manager.uncache_sound(Filename())


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)
