from fliperama_games.launcher.sounds import COIN, LOBBY, lobby_song
from tests.engine.audio.listening import assert_clean_effect, assert_clean_loop


def test_the_coin_is_clean():
    assert_clean_effect(COIN)


def test_the_lobby_tune_loops_cleanly():
    assert_clean_loop(LOBBY, lobby_song())
