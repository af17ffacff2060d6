import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.audio.interface_sounds import INTERFACE_SOUNDS
from fliperama.audio.music import instruments
from fliperama.audio.sound import Effect
from fliperama.audio.synth.envelopes import strike
from fliperama.audio.synth.filters import band_pass, high_pass, low_pass, sweep
from fliperama.audio.synth.oscillators import glide, noise, saw, sine, square, triangle
from fliperama.audio.synth.pitch import hertz
from fliperama.audio.synth.room import Room
from fliperama.audio.synth.samples import delay, frames, layer
from tests.engine.audio.listening import assert_clean_effect, pitch, rms, spectrum


@given(st.sampled_from([sine, saw, square, triangle]), st.floats(40, 7000))
def test_an_oscillator_sounds_its_frequency(oscillator, frequency):
    assert pitch(oscillator(frequency, 0.5)) == pytest.approx(frequency, abs=0.5)


@pytest.mark.parametrize("oscillator", [saw, square, triangle])
def test_high_notes_do_not_alias(oscillator):
    frequencies, levels = spectrum(oscillator(2950.0, 1.0))
    between_harmonics = np.abs(frequencies - 2950 * np.round(frequencies / 2950)) > 50
    assert levels[between_harmonics].max() < levels.max() / 1000


def test_a_tone_too_high_for_the_sample_rate_is_silent():
    assert not sine(20_000.0, 0.1).any()


def test_a_glide_arrives_and_stays():
    tone = sine(glide(200, 800, 1.0, over=0.5), 1.0)
    assert pitch(tone[frames(0.24) : frames(0.26)]) == pytest.approx(400, abs=10)
    assert pitch(tone[frames(0.5) :]) == pytest.approx(800, abs=1)


def test_noise_follows_its_seed():
    assert np.array_equal(noise(0.1, seed=1), noise(0.1, seed=1))
    assert abs(np.corrcoef(noise(0.5, seed=1), noise(0.5, seed=2))[0, 1]) < 0.05


@pytest.mark.parametrize(
    ("apply", "gains"),
    [(low_pass, (1, 0.707, 0.01)), (band_pass, (0.1, 1, 0.1)), (high_pass, (0.01, 0.707, 1))],
)
def test_filters_have_a_two_pole_response(apply, gains):
    tones = [sine(frequency, 1.0) for frequency in (100.0, 1000.0, 10_000.0)]
    assert [rms(apply(tone, 1000)) / rms(tone) for tone in tones] == pytest.approx(gains, rel=0.1)


def test_a_filter_does_not_leak_the_end_into_the_start():
    late = delay(sine(60.0, 0.05), 0.206)
    assert np.abs(low_pass(late, 60, resonance=4)[: frames(0.1)]).max() < 1e-3


def test_a_closing_sweep_mutes_a_high_tone():
    swept = sweep(sine(3000.0, 1.0), 9000, 200)
    assert rms(swept[:1000]) > 50 * rms(swept[-1000:])


def test_layers_add_at_their_own_times():
    mixed = layer(sine(300.0, 0.2), delay(sine(700.0, 0.2), 0.3))
    assert len(mixed) == frames(0.5)
    assert (pitch(mixed[: frames(0.2)]), pitch(mixed[frames(0.3) :])) == (300, 700)


def test_a_room_rings_on_and_dies_away():
    heard = Room(seconds=1.0, brightness=4000).around(strike(noise(0.05, seed=1)), wet=0.5)
    soon, late = (rms(heard[frames(start) : frames(start + 0.1)]) for start in (0.1, 0.8))
    assert soon > 0.003
    assert late < soon / 50


@pytest.mark.parametrize(
    "name", ["marimba", "bell", "electric_piano", "flute", "chip_lead", "pad", "round_bass"]
)
def test_instruments_play_in_tune_without_clicks(name):
    note = getattr(instruments, name)(hertz("A3"), 0.8)
    assert pitch(note) == pytest.approx(220, rel=0.005)
    assert note[0] == note[-1] == 0


@pytest.mark.parametrize("effect", INTERFACE_SOUNDS, ids=lambda effect: effect.name)
def test_interface_sounds_are_clean(effect):
    assert_clean_effect(effect)


def test_an_effect_is_centred_and_eased_whatever_it_renders():
    samples = Effect("rough", lambda: 7 * (square(200.0, 0.5) + 1)).samples()
    assert np.abs(samples).max() == pytest.approx(1)
    assert abs(samples.mean()) < 0.005
    assert samples[0] == samples[-1] == 0


@pytest.mark.parametrize("wrong", [{"volume": 1.5}, {"max_voices": 0}])
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(ValueError, match=f"zap: {next(iter(wrong))}"):
        Effect("zap", lambda: sine(440.0, 0.1), **wrong)


@pytest.mark.parametrize("oscillator", [sine, saw])
def test_a_short_glide_does_not_cut_the_sound_short(oscillator):
    with pytest.raises(ValueError, match=r"lasts 0\.1 s, but the sound 0\.5 s"):
        oscillator(glide(440, 220, 0.1), 0.5)


def test_a_looping_effect_keeps_its_ends():
    def hum():
        return np.cos(np.arange(4800) * np.pi / 24).astype(np.float32)

    assert Effect("hum", hum, loops=True).samples()[[0, -1]] == pytest.approx([1, 1], abs=0.01)
    assert Effect("hum", hum).samples()[[0, -1]] == pytest.approx([0, 0], abs=0.01)
