"""A game's own data, which a button earns here."""

import numpy as np
import pytest

import fliperama as fl
from fliperama import ui
from fliperama.runs.headless import verify
from fliperama.store.profile import Profile
from tests.support.makers import game_of, mistake_in


class Jar(fl.World):
    def start(self):
        self.saved.setdefault("coins", 0)
        self.clicks = 0

    def tick(self, player):
        self.saved["coins"] += player.pressed("earn")
        self.clicks += player.pressed("click")
        if player.pressed("jump"):
            self.win()


class Look(fl.View):
    def start(self, world):
        self.hud(ui.Button("Earn", lambda: self.press("earn")), at="bottom")
        self.hud(ui.Button("Slip", lambda: self.press("eran")), at="top")


GAME = fl.Game("Jar", Jar, view=Look, actions=["earn"])


def test_a_button_presses_its_action_and_is_no_click(play):
    window = play(GAME).click("Earn").wait(0.2)
    assert (window.world.saved, window.world.clicks) == ({"coins": 1}, 0)
    assert "there is no action 'eran'" in mistake_in(lambda: window.click("Slip").wait(0.2))


def test_saved_data_reaches_a_retry_the_next_opening_and_the_replay(play):
    profile = Profile.in_memory()
    window = play(GAME, profile=profile).press("q").wait(0.2).press("space").wait_for("result")
    window.click("Play again").wait(0.5).press("q").wait(1.2)
    assert window.world.saved == {"coins": 2}
    replay = window.app.session.match.replay()
    assert (replay.setup.saved, verify(replay)[1]) == ('{"coins": 1}', None)
    window.app.scene.close_match()
    assert play(GAME, profile=profile).world.saved == {"coins": 2}
    assert play(GAME, profile=profile, bot=True).world.saved == {"coins": 0}


def test_a_simulation_starts_from_the_data_given():
    run = GAME.simulate(
        seconds=1, saved={"coins": np.int64(4)}, script=[(0.1, fl.Input(earn=True))]
    )
    assert (run.world.saved, run.replay.verify()) == ({"coins": 5}, True)


@pytest.mark.parametrize(
    ("value", "told"),
    [
        (fl.Vec3(), "Use a list"),
        ({1: 2}, "text for keys"),
        (float("nan"), "holds only numbers"),
        (b"x", "it has a bytes"),
        ("x" * 70_000, "at most 65,536 bytes"),
    ],
    ids=["vector", "key", "nan", "bytes", "large"],
)
def test_what_would_not_come_back_the_same_is_refused_at_its_line(value, told):
    def tick(world):
        world.saved["thing"] = value

    message = mistake_in(lambda: game_of(tick=tick).simulate(seconds=2))
    assert told in message
    assert 'world.saved["thing"] = value' in message
