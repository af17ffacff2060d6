import fliperama as fl
from main import game


def test_the_bot_wins():
    run = game.simulate(seed=1, seconds=60)
    assert run.outcome == "won"
    assert run.replay.verify()


def test_a_jump_leaves_the_ground():
    still = game.simulate(script=[], seconds=0.3)
    jumping = game.simulate(script=[(0.1, fl.Input(jump=True))], seconds=0.3)
    assert jumping.world.hero.z > still.world.hero.z + 1


def test_it_plays_by_keys_on_a_small_screen(play):
    window = play(game, size=(360, 640))
    window.assert_tidy().click("Play")
    window.hold("d").wait(0.5)
    assert window.world.hero.x > 2
    window.assert_tidy()
