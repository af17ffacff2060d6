import pytest

import fliperama as fl
from fliperama.store import Profile
from fliperama.view.best import PROGRESS
from tests.support.makers import game_of, mistake_in
from tests.support.screens import SIZES


class Look(fl.View):
    def start(self, world):
        self.hud(fl.Label(lambda: f"{world.time:.0f} s"), "Run to the flag")
        self.hud(lambda: 12345.678, at="top")
        self.hud(lambda: "Hurry!" if world.time > 1 else None, at="bottom")
        self.hud(fl.ui.Bar(lambda: 0.5, (fl.mesh.WHITE,) * 2).sized(90), at="top-right")
        self.on("flag", lambda event: self.popup(event.at, event.points))


def race(**options):
    """Jump wins, and use loses."""

    def tick(world, player):
        if player.pressed("jump"):
            world.emit("flag", at=(0, 0), points=5)
            world.win(seconds=world.time)
        if player.pressed("use"):
            world.lose(seconds=world.time)

    return game_of(tick=tick, view=Look, best=fl.Lowest("seconds"), **options)


def finish(window, seconds, key="space"):
    return window.wait(seconds - 1 / 30).press(key).wait_for("result")


@pytest.mark.parametrize("size", SIZES)
def test_the_menu_the_hud_and_the_result_are_tidy(play, size):
    window = play(race(menu="Reach the flag.", levels=12), size=size, touch=True).settle()
    assert {"Test", "Reach the flag.", "Play"} <= set(window.assert_tidy().texts)
    assert "Hurry!" not in window.click("Play").settle().texts
    assert {"2 s", "12,345.68", "Hurry!"} <= set(window.wait(1).assert_tidy().texts)
    finish(window, 1).assert_tidy()
    window.app.profile.update(PROGRESS, lambda it: type(it)(11, {"12/seconds": 3.0}))
    assert "Play level 12" in window.click("Menu").settle().assert_tidy().texts


def test_the_best_is_kept_for_each_level_and_only_a_better_win_replaces_it(play, tmp_path):
    game, profile = race(levels=2), Profile.open(tmp_path)
    window = play(game, size=(640, 480), profile=profile)
    assert {"Victory", "2", "New record!"} <= set(finish(window, 2).texts)
    assert "Record: 2" in finish(window.click("Play again"), 3).texts
    assert {"Defeat", "Record: 2"} <= set(finish(window.click("Play again"), 1, "e").texts)
    assert "New record!" in finish(window.click("Try again"), 1).texts
    assert finish(window.click("Next level"), 4).world.level == 2
    assert "Next level" not in window.texts
    profile.close()
    stored = (reopened := Profile.open(tmp_path)).read(PROGRESS)
    assert stored.levels_won == 2 and stored.best.keys() == {"1/seconds", "2/seconds"}
    assert stored.best["1/seconds"] == pytest.approx(1, abs=0.04)
    assert play(game, size=(64, 64), profile=reopened).world.level == 2
    reopened.close()


@pytest.mark.parametrize("how", [{"bot": True}, {"level": 2}])
def test_a_bot_or_a_chosen_level_saves_nothing(play, how):
    game = race(levels=2, menu=True, bot=lambda world: fl.Input(jump=True))
    window = play(game, size=(640, 480), **how).press("space").wait_for("result")
    assert window.app.profile.read(PROGRESS) == PROGRESS.schema()


def test_an_english_game_shows_nothing_of_ours(play):
    window = play(race(), size=(1000, 700)).press("escape").settle()
    assert {"Paused", "Resume"} <= set(window.texts)
    texts = " ".join(window.click("Settings").settle().texts)
    assert "Quality" in texts
    assert not any(word in texts for word in ("Language", "Português", "online", "Fliperama"))


def test_a_hud_that_is_added_to_in_every_frame_is_stopped(play):
    class Greedy(fl.View):
        def update(self, world):
            self.hud("again")

    assert "not in update" in mistake_in(lambda: play(game_of(view=Greedy), size=(64, 64)).wait(3))


def test_f3_counts_entities_by_tag_and_a_click_shows_ones_fields(play):
    def start(world):
        world.add(fl.Box(), at=(-3, 0), tag="crate", health=3)
        world.add(fl.Box(), at=(-3, 3), tag="crate", health=7)

    def tick(world):
        world.all("crate").health += 1

    window = play(game_of(start, tick)).press("f3").wait(0.6)
    assert "crate 2" in window.texts
    target = window.state["targets"][0]
    window.click_at(target["x"], target["y"]).frames(2)
    assert {"position -3, 0, 0", f"health {window.world.all()[0].health}"} <= set(window.texts)
