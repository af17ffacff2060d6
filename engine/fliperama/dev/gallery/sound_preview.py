"""Plays one sound, and shows its waveform."""

import threading
from dataclasses import dataclass

import numpy as np

from fliperama.arrays import Floats
from fliperama.audio.mixer import Mixer
from fliperama.audio.sound import Effect, Tune
from fliperama.audio.synth.samples import SAMPLE_RATE
from fliperama.dev.gallery.parts import fact
from fliperama.mesh.color import WHITE, faded
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.geometry import Rect
from fliperama.ui.i18n import _, number
from fliperama.ui.labels import Label
from fliperama.ui.layout import STRETCH, Box, Column, Row
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.text import SMALL
from fliperama.ui.widget import Widget

_BAR_DP = 5


@dataclass
class Waveform:
    """A sound's loudness over time, which another thread renders."""

    sound: Effect | Tune
    loudness: Floats | None = None
    """Each sample's size, in the louder channel."""
    wanted: bool = True

    @property
    def seconds(self) -> float:
        return 0 if self.loudness is None else len(self.loudness) / SAMPLE_RATE

    def render(self) -> None:
        if isinstance(self.sound, Effect):
            self.loudness = np.abs(self.sound.samples())
            return
        blocks = []
        for block in self.sound.render():
            if not self.wanted:
                return
            blocks.append(np.abs(block).max(axis=1))
        self.loudness = np.concatenate(blocks)


class SoundPreview:
    """Plays the gallery's chosen sound, and builds its panel."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self.waveform: Waveform | None = None
        self.playhead: float | None = None
        self._waiting = False

    def choose(self, sound: Effect | Tune | None) -> None:
        self.stop()
        if self.waveform:
            self.waveform.wanted = False
            self._mixer.unload([self.waveform.sound])
        self.waveform = Waveform(sound) if sound else None
        if self.waveform:
            self._mixer.load([self.waveform.sound])
            threading.Thread(target=self.waveform.render, name="waveform", daemon=True).start()
            self.play()

    def play(self) -> None:
        self._waiting = True

    def stop(self) -> None:
        self._mixer.play_music(None, fade=0.1)
        self._waiting, self.playhead = False, None

    def update(self, dt: float) -> None:
        if (waveform := self.waveform) is None or not waveform.seconds:
            return
        if self._waiting and not self._mixer.busy:
            self._waiting, self.playhead = False, 0.0
            if isinstance(waveform.sound, Effect):
                self._mixer.play(waveform.sound)
            else:
                self._mixer.play_music(waveform.sound, fade=0.05)
        elif self.playhead is not None:
            self.playhead += dt
            if self.playhead >= waveform.seconds:
                self.playhead = self.playhead % waveform.seconds if self._looping() else None

    def facts(self) -> list[Widget]:
        if (waveform := self.waveform) is None:
            return []
        rows = [
            fact(
                _("Duração"), lambda: f"{number(waveform.seconds)} s" if waveform.seconds else "…"
            ),
            fact(_("Volume"), f"{round(100 * waveform.sound.volume)}%"),
        ]
        if isinstance(waveform.sound, Effect):
            rows.append(fact(_("Vozes"), number(waveform.sound.max_voices)))
            rows.append(fact(_("Variação de tom"), f"± {number(waveform.sound.pitch_spread)}"))
        return rows

    def panel(self, height: float) -> Widget:
        waiting = Label(_("Sintetizando…"), SMALL, "muted")
        wave = Box(
            _WaveformView(self), waiting.when(lambda: not (self.waveform and self.waveform.seconds))
        )
        buttons = Row(
            Button(_("Tocar"), self.play, icons.play).sized(150).when(lambda: not self._looping()),
            Button(_("Parar"), self.stop, icons.pause).sized(150).when(self._looping),
        )
        return Panel(Column(wave.sized(height=height), buttons, gap=12, align=STRETCH), 16, 22)

    def _looping(self) -> bool:
        return self.playhead is not None and bool(
            self.waveform and isinstance(self.waveform.sound, Tune)
        )


class _WaveformView(Widget):
    def __init__(self, sound_preview: SoundPreview) -> None:
        super().__init__()
        self._preview = sound_preview
        self._bars: list[list[float]] = []
        self._bars_of: tuple[Waveform | None, int] = None, 0

    def paint(self, painter: Painter) -> None:
        waveform, rect, theme = self._preview.waveform, self.rect, painter.theme
        if waveform is None or waveform.loudness is None:
            return
        count = max(1, min(int(rect.width / _BAR_DP), len(waveform.loudness)))
        if self._bars_of[0] is not waveform or self._bars_of[1] != count:
            spans = np.array_split(
                waveform.loudness / max(float(waveform.loudness.max()), 1e-9), count
            )
            self._bars = [[float(span.max()), float(np.sqrt((span**2).mean()))] for span in spans]
            self._bars_of = waveform, count
        playhead = self._preview.playhead
        heard = rect.x + rect.width * (playhead or 0) / waveform.seconds
        for n, (peak, body) in enumerate(self._bars):
            x = rect.x + (n + 0.5) * rect.width / count
            color = theme.highlight if x < heard else theme.accent
            for level, opacity in ((peak, 0.45), (body, 1.0)):
                bar = Rect.around(x, rect.centre[1], _BAR_DP - 2, max(2, level * rect.height))
                painter.box(bar, faded(color, opacity), radius=2)
        if playhead is not None:
            painter.box(Rect(heard - 1, rect.y, 2, rect.height), WHITE, radius=1)
