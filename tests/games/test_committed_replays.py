"""Replays that were recorded once, and must repeat on every CPU and every numpy that we allow.

After a change to a title's rules, record them again: python -m tests.games.test_committed_replays
"""

import sys
from pathlib import Path

import pytest

from build_config.environments import python_of
from tests.support.program import ROOT, fliperama, json_lines

FOLDER = Path(__file__).parent / "replays"
OTHER_NUMPYS = [
    pytest.param(f"{age}-numpy", marks=pytest.mark.slow) for age in ("oldest", "newest")
]
RECORDINGS = {
    "recife": ("recife",),
    "squadx": ("squadx", "--fase", 30),
    "arcana-horde": ("arcana", "--fase", 5, "--meta", "max", "--players", 4, "--ticks", 2400),
    "arcana-guardian": ("arcana", "--chefao", "sovereign", "--meta", "max", "--ticks", 2400),
}


@pytest.mark.parametrize("numpy", ["installed", *OTHER_NUMPYS])
@pytest.mark.parametrize("name", RECORDINGS)
def test_it_verifies(name, numpy):
    if numpy != "installed" and sys.platform != "linux":
        pytest.skip("`make test-slow` makes these environments")
    python = sys.executable if numpy == "installed" else python_of(numpy)
    words = "replay", FOLDER / f"{name}.replay", "--verify", "--json"
    [verified] = json_lines(fliperama(*words, command=[python, ROOT / "main.py"]))
    assert verified["ticks"] >= 1000


if __name__ == "__main__":
    for name, words in RECORDINGS.items():
        json_lines(fliperama("sim", *words, "--json", "--record", FOLDER / f"{name}.replay"))
