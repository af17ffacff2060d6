"""Each example runs, and still looks like its picture in the manual.

To take the pictures again: python -m tests.docs.test_examples
"""

import runpy

import numpy as np
import pytest
from PIL import Image

from tests.support.makers import run_script
from tests.support.program import ROOT

pytestmark = pytest.mark.slow

EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
PICTURES = ROOT / "docs" / "images" / "examples"
TICKS = {"colheita": 150, "tower_defense": 2800}


def photograph(example, path):
    flags = "--bot", "--seed", 1, "--ticks", TICKS.get(example.stem, 45), "--size", "640x360"
    finished = run_script(example, *flags, "--screenshot", path)
    assert (finished.returncode, finished.stderr) == (0, "")


def blurred(path):
    """Other drivers and processors draw the details a little differently."""
    return np.array(Image.open(path).convert("RGB").resize((32, 18), Image.BOX), float)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_it_looks_like_its_picture_and_the_manual_shows_that(example, tmp_path):
    photograph(example, taken := tmp_path / "taken.png")
    assert np.abs(blurred(taken) - blurred(PICTURES / f"{example.stem}.png")).mean() < 4
    page = (ROOT / "docs" / "makers" / "examples.md").read_text("utf-8")
    assert f"examples/{example.name})" in page and f"examples/{example.stem}.png)" in page


def test_the_tower_defense_is_won_by_its_bot_against_2000_creeps_and_lost_by_doing_nothing():
    game, alive = runpy.run_path(str(ROOT / "examples" / "tower_defense.py"))["game"], []
    bot = game.title.rules.bot(None, "good").bot

    def counting(world):
        alive.append(len(world.all("creep")))
        return bot(world)

    assert game.simulate(seconds=200, bot=counting).outcome == "won"
    assert max(alive) >= 2000
    assert game.simulate(seconds=200, script=[]).outcome == "lost"


if __name__ == "__main__":
    for each in EXAMPLES:
        (picture := PICTURES / f"{each.stem}.png").unlink(missing_ok=True)
        photograph(each, picture)
