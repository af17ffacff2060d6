"""Measurements that the sound tests share."""

import numpy as np

from fliperama.audio.synth.samples import SAMPLE_RATE


def spectrum(samples, rate=SAMPLE_RATE):
    size = max(len(samples), 4 * rate)
    levels = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), size))
    return np.fft.rfftfreq(size, 1 / rate), levels


def pitch(samples, rate=SAMPLE_RATE):
    frequencies, levels = spectrum(samples, rate)
    return frequencies[levels.argmax()]


def rms(samples):
    return float(np.sqrt(np.mean(np.square(samples))))


def assert_clean_effect(effect, longest=3):
    samples = effect.samples()
    assert 0.05 < len(samples) / SAMPLE_RATE < longest
    assert 0.99 < np.abs(samples).max() <= 1.0001
    assert abs(samples.mean()) < 1e-3
    assert samples[0] == samples[-1] == 0
    assert np.abs(samples[-SAMPLE_RATE // 50 :]).max() < 0.01, "the tail is cut short"


def assert_clean_loop(tune, song):
    loop = np.concatenate(list(tune.render()))
    assert loop.shape == (round(song.bars * 240 / song.bpm * SAMPLE_RATE), 2)
    assert song.bars >= 16
    assert np.abs(loop).max() < 0.9, "the limiter is working hard"
    assert 0.1 < rms(loop) < 0.16, "tunes should be about equally loud"
    assert np.abs(loop.mean(axis=0)).max() < 1e-3
    assert rms(loop[:, 0] - loop[:, 1]) > 0.2 * rms(loop), "it is nearly mono"
    # A click at the seam would bend the wave more sharply than the music round it does.
    bends = np.abs(np.diff(np.concatenate([loop[-200:], loop[:200]]), 2, axis=0)).max(axis=1)
    assert bends[198:200].max() <= np.delete(bends, [198, 199]).max()
    for bars in (4, 8):
        later = np.roll(loop, round(len(loop) * bars / song.bars), axis=0)
        assert rms(loop - later) > 0.5 * rms(loop), f"it repeats after {bars} bars"
