"""The pytest plug-in. Every pytest beside the engine loads it, so it imports little until used."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from fliperama.game.game import Game
    from fliperama.testing.playing import Playing


@pytest.fixture
def play() -> Iterator[Callable[..., Playing]]:
    """Opens a Fliperama game offscreen: `play(game, size=(360, 640), seed=1, bot=True)`.

    It needs no display, makes no sound and saves nothing. Opening another closes the last.
    """
    from fliperama.testing.playing import playing

    with ExitStack() as opened:

        def open_game(game: Game, **options: Any) -> Playing:
            opened.close()
            return opened.enter_context(playing(game, **options))

        yield open_game
