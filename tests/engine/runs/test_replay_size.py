"""Half an hour of a hand that never rests, in a world of which every part changes every second.

Run with `-s` to see the sizes.
"""

import math
from dataclasses import replace

import numpy as np
import pytest

from fliperama.runs.match import Match
from fliperama.runs.replay_file import load_replay, save_replay
from fliperama_games.arcana.rules import commands as arcana
from fliperama_games.catalog import CATALOG
from fliperama_games.horizonte.rules import commands as horizonte
from fliperama_games.madstick.rules import commands as madstick
from fliperama_games.recife.rules import commands as recife
from fliperama_games.squadx.rules import commands as squadx

TICKS = 30 * 60 * 30


def hand(chance):
    """From -1 to 1: it reaches for a new place three times a second, and trembles on the way."""
    goals = np.repeat(chance.uniform(-1, 1, TICKS // 10), 10)
    return (np.convolve(goals, np.hanning(12) / 5.5, "same") + chance.normal(0, 0.005, TICKS)).clip(
        -1, 1
    )


def commands(title, x, y, taps):
    """`taps` holds four presses, each made about once a second."""
    aim = madstick.direction_of(math.atan2(y, x))
    match title:
        case "recife":
            return [recife.Tap(round(640 + 640 * x), round(360 + 360 * y))] * sum(taps)
        case "horizonte":
            move = horizonte.Move(round(100 * x), round(100 * y), running=x > 0)
            return [move, *[horizonte.Jump()] * taps[0], *[horizonte.Use()] * taps[1]]
        case "madstick":
            presses = madstick.Jump(), madstick.Fire(aim), madstick.Fire(aim), madstick.Roll()
            held = [madstick.Move(round(10 * x) * 10, y < -0.6), madstick.Aim(aim)]
            return held + [press for press, made in zip(presses, taps, strict=True) if made]
        case "arcana":
            presses = [arcana.Dash(0)] * taps[0] + [arcana.CastSpecial(0)] * taps[1]
            return [arcana.Move.toward(0, x, y), *presses]
        case "squadx":
            return [squadx.Steer.to(4.5 * x)]


@pytest.mark.parametrize("title", CATALOG.titles, ids=lambda title: title.id)
def test_thirty_minutes_fit_in_500_kb(title, tmp_path):
    chance = np.random.default_rng(1)
    setup = title.setups_for(1, {flag.names[0]: flag.default for flag in title.sim_flags})[0]
    start = Match(title.rules, setup).replay()
    hands = (
        hand(chance).tolist(),
        hand(chance).tolist(),
        (chance.random((TICKS, 4)) < 1 / 30).tolist(),
    )
    given = (tuple(commands(title.id, *moment)) for moment in zip(*hands, strict=True))
    replay = replace(
        start,
        commands={tick: each for tick, each in enumerate(given) if each},
        hashes=[{part: chance.bytes(4) for part in start.final_hashes} for _ in range(1801)],
        result=replace(start.result, ticks=TICKS),
    )
    save_replay(replay, path := tmp_path / "long.replay")
    print(f"\n{title.id}: {path.stat().st_size / 1000:.0f} KB")
    assert path.stat().st_size <= 500_000
    assert load_replay(path, {title.id: title.rules}) == replay
