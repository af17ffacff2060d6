import fliperama as fl
from main import game


def test_the_bot_wins():
    run = game.simulate(seconds=120)
    assert run.outcome == "won"
    assert run.replay.verify()


def test_full_throttle_alone_does_not_win():
    run = game.simulate(seconds=90, bot=lambda world: fl.Input(gas=True))
    assert run.world.place == 4


def test_the_ghost_drives_the_first_lap_again_in_the_second():
    world = game.simulate(seconds=40).world
    assert world.lap == 2 and world.ghost.visible
    assert world.ghost.position == world.best_trail[len(world.trail) - 1][0]


def test_it_plays_by_keys_on_a_small_screen(play):
    window = play(game, size=(360, 640))
    window.assert_tidy().click("Play")
    window.hold("w").wait(4)
    assert window.world.car.speed > 8
    window.assert_tidy()
