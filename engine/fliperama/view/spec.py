"""A maker's game, as its scene needs it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fliperama.identity import Identity
from fliperama.input.actions import Action
from fliperama.view.best import Best
from fliperama.view.view import View
from fliperama.world.rules import Blueprint


@dataclass(frozen=True)
class Spec:
    identity: Identity
    blueprint: Blueprint
    view: type[View]
    actions: Mapping[str, Action]
    declared: tuple[str, ...]
    """The actions that the maker listed, which are offered before the rules ask about them."""
    menu: str | None
    """The line under the name on the start menu. With None there is no menu."""
    best: Best | None
    script: Path
    """The file that makes the game."""
