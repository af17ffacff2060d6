import fliperama as fl
from main import game


def test_the_bot_wins():
    run = game.simulate(seconds=90)
    assert run.outcome == "won"
    assert run.replay.verify()


def test_running_and_hopping_straight_ahead_ends_in_the_lava():
    run = game.simulate(seconds=60, bot=lambda world: fl.Input(move=(0, 1), jump=True))
    assert run.outcome == "running"
    assert "fall" in [event.name for event in run.events]


def test_it_plays_by_keys_on_a_small_screen(play):
    window = play(game, size=(360, 640))
    window.assert_tidy().click("Play")
    window.hold("w").wait(1.2)
    assert window.world.coins == 2
    window.assert_tidy()
