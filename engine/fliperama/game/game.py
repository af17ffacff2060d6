"""The class that makes a program of a maker's world."""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from fliperama.app.title import Catalog, Title
from fliperama.dev.loading import project_modules, stop_if_loading
from fliperama.dev.spelling import unmatched_names
from fliperama.errors import tell_terminal
from fliperama.game.simulation import Run, simulate
from fliperama.game.title import title_of
from fliperama.identity import Identity, id_from
from fliperama.input.actions import Action
from fliperama.mistakes import choices, mistake, shown
from fliperama.project_files import find_asset, project_folder
from fliperama.sim.clock import ticks_in
from fliperama.sim.stream import MAX_SEED
from fliperama.system import FROZEN
from fliperama.ui.i18n import LANGUAGE_NAMES, language_for
from fliperama.view.actions import game_actions
from fliperama.view.best import Best
from fliperama.view.icon import icon_maker
from fliperama.view.spec import Spec
from fliperama.view.view import View
from fliperama.world.player import Input
from fliperama.world.rules import Blueprint, Bot, line_of
from fliperama.world.saved import encoded
from fliperama.world.state import Setup
from fliperama.world.vector import as_number
from fliperama.world.world import World

_MOST_LEVELS = 999


class Game:
    """A whole game, from a name and a `World` class or a list of them, one for each level.

    `levels` plays one class as that many. `view` is its `View` class, and `bot` a function from
    the world to an `Input`. `menu` gives it a start menu, with this text under its name if it is
    one. `best` is a `Highest` or a `Lowest` to save. `actions` adds to jump, fire, use, run and
    click. `icon` and `font` are files in `assets`. The first of `languages` is the one that its
    text is written in. `id` names its save folder, and is made from its name unless it is given.
    """

    def __init__(
        self,
        name: str,
        world: type[World] | Sequence[type[World]],
        *,
        view: type[View] = View,
        bot: Bot | None = None,
        levels: int | None = None,
        menu: str | bool = False,
        best: Best | None = None,
        actions: Iterable[str | Action] = (),
        icon: str | None = None,
        font: str | None = None,
        languages: Sequence[str] = ("en",),
        version: str = "1.0",
        id: str | None = None,
    ) -> None:
        _expect(isinstance(name, str) and name.strip(), "name", "some text", name)
        _expect(_is_subclass(view, View), "view", "a class that extends fl.View", view)
        _expect(bot is None or callable(bot), "bot", "a function of the world", bot)
        _expect(isinstance(menu, str | bool), "menu", "True or a line of text", menu)
        _expect(best is None or isinstance(best, Best), "best", 'like fl.Highest("score")', best)
        _expect(re.fullmatch(r"\d+(\.\d+){0,2}", str(version)), "version", 'like "1.2.0"', version)
        _refuse_stray_hook(view, stray="tick", meant="update")
        script = Path(sys._getframe(1).f_code.co_filename).absolute()
        folder, game_id = project_folder(script), id_from(name if id is None else str(id))
        if game_id is None:
            raise mistake(f'{shown(id or name)} cannot name its save folder: give id="my-game"')
        own = [actions] if isinstance(actions, str | Action) else list(actions)
        bound = game_actions(own)
        identity = Identity(
            name=name.strip(),
            id=game_id,
            command=Path(sys.executable).name if FROZEN else f"python {script.name}",
            version=str(version),
            languages=_languages(languages),
            folder=folder,
            font=None if font is None else find_asset(folder, font),
            icon=icon_maker(None if icon is None else find_asset(folder, icon), game_id),
        )
        self._spec = Spec(
            identity=identity,
            blueprint=Blueprint(game_id, _levels(world, levels), tuple(bound), folder, bot),
            view=view,
            actions=bound,
            declared=tuple(each if isinstance(each, str) else each.name for each in own),
            menu=None if menu is False else "" if menu is True else menu,
            best=best,
            script=script,
        )

    @property
    def title(self) -> Title:
        """It as a `Title` of the lower layers, to put in a launcher of your own."""
        return title_of(self._spec)

    @property
    def _catalog(self) -> Catalog:
        """What `run` makes its command line of."""
        return Catalog(None, (self.title,), self._spec.identity)

    def run(self, arguments: Sequence[str] | None = None) -> NoReturn:
        """Play it, or do what the command line asks for, and then end the program."""
        from fliperama.cli.command_line import run

        stop_if_loading(self._spec)
        if not FROZEN and (script := self._spec.script).is_file():
            for message in unmatched_names([script, *project_modules(script.parent).values()]):
                tell_terminal(message)
        sys.exit(run(self._catalog, sys.argv[1:] if arguments is None else arguments))

    def simulate(
        self,
        *,
        seed: int = 1,
        seconds: float = 60.0,
        level: int = 1,
        bot: Bot | None = None,
        script: Iterable[tuple[float, Input]] | None = None,
        saved: dict[str, Any] | None = None,
    ) -> Run:
        """Play a match with no window, until it ends or `seconds` have passed.

        Its own bot plays, or the `bot` given, or a `script`: pairs of seconds and the input to
        hold for that long. With none of these there is no input. `saved` is the world's at first.
        """
        _expect(as_number(seconds, "seconds") >= 0, "seconds", "0 or more", seconds)
        _expect(bot is None or script is None, "script", "left out if there is a bot", script)
        try:
            setup = replace(self._setup(seed, level), saved=encoded({} if saved is None else saved))
        except ValueError as error:
            raise mistake(str(error)) from None
        return simulate(self._spec, setup, ticks_in(seconds), bot, script)

    def check(self, *, seed: int = 1, seconds: float = 60.0, level: int = 1) -> None:
        """Play a match in two processes, and raise AssertionError if they ever differ."""
        from fliperama.dev.check import check

        ticks = ticks_in(as_number(seconds, "seconds"))
        if difference := check(self._spec, self._setup(seed, level), ticks).difference:
            raise AssertionError(difference)

    def _setup(self, seed: int, level: int) -> Setup:
        last = len(self._spec.blueprint.levels)
        _expect(type(seed) is int and 0 <= seed <= MAX_SEED, "seed", "a whole number from 0", seed)
        _expect(type(level) is int and 1 <= level <= last, "level", f"from 1 to {last}", level)
        return Setup(seed, level)


def _expect(holds: object, argument: str, wanted: str, given: object) -> None:
    if not holds:
        raise mistake(f"{argument} must be {wanted}, not {shown(given)}")


def _is_subclass(value: Any, base: type) -> bool:
    return isinstance(value, type) and issubclass(value, base)


def _levels(world: Any, count: int | None) -> tuple[type[World], ...]:
    several = isinstance(world, list | tuple)
    levels = tuple(world) if several else (world,)
    for each in levels or [world]:
        _expect(_is_subclass(each, World), "world", "a class that extends fl.World", each)
        _refuse_stray_hook(each, stray="update", meant="tick")
    if count is None:
        return levels
    _expect(not several, "levels", "left out if there is a class for each", count)
    _expect(type(count) is int and 0 < count <= _MOST_LEVELS, "levels", "a count from 1", count)
    return levels * count


def _refuse_stray_hook(kind: type, *, stray: str, meant: str) -> None:
    """Other engines call it otherwise, and nothing would ever call it here."""
    method, own = getattr(kind, stray, None), getattr(kind, meant)
    if method and own in (World.tick, View.update):
        problem = f"nothing calls {kind.__name__}.{stray}: name it {meant}"
        raise mistake(problem, line_of(method))


def _languages(codes: Sequence[str]) -> tuple[str, ...]:
    found = []
    for code in [codes] if isinstance(codes, str) else codes or [""]:
        if (language := language_for(str(code), LANGUAGE_NAMES)) is None:
            known = choices(code, LANGUAGE_NAMES, "languages")
            raise mistake(f"the engine's typefaces do not cover the language {code!r}. {known}")
        found.append(language)
    return tuple(dict.fromkeys(found))
