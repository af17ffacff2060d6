"""The split-screen lobby: each player presses a button to join, picks a hero, and readies up."""

from dataclasses import dataclass

from fliperama.audio import Mixer, interface_sounds
from fliperama.input import KEYBOARD, Input, actions
from fliperama.store import Profile
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.content import HEROES
from fliperama_games.arcana.sounds import EFFECTS
from fliperama_games.arcana.view.controls import LEFT_HAND, RIGHT_HAND, Scheme, pad_scheme

_MOST_PADS = 8
_SCHEMES = LEFT_HAND, RIGHT_HAND, *map(pad_scheme, range(1, 1 + _MOST_PADS))


@dataclass
class CouchPlayer:
    scheme: Scheme
    hero: str
    ready: bool = False


class Couch:
    """The local players. With `wanted`, the run starts as soon as that many have joined."""

    def __init__(self, profile: Profile, wanted: int = 0) -> None:
        progress = profile.read(PROGRESS)
        self._heroes = [key for key in HEROES if progress.has_hero(key)]
        self._favourite, self._wanted = progress.choices.hero, wanted
        self.players: list[CouchPlayer] = []

    @property
    def ready(self) -> bool:
        return len(self.players) > 1 and all(each.ready for each in self.players)

    @property
    def complete(self) -> bool:
        return 0 < self._wanted <= len(self.players)

    @property
    def free_keyboards(self) -> list[Scheme]:
        return [it for it in _SCHEMES if it.source == KEYBOARD and not self._player_using(it)]

    def reconsider(self) -> None:
        for player in self.players:
            player.ready = False

    def turn(self, player: CouchPlayer, step: int) -> None:
        """Switch the player to the next hero that nobody else has."""
        others = [each.hero for each in self.players if each is not player]
        free = [key for key in self._heroes if key not in others]
        player.hero, player.ready = free[(free.index(player.hero) + step) % len(free)], False

    def read(self, keys: Input, mixer: Mixer) -> bool:
        """Handle this frame's input. Returns whether to go back a screen."""
        for scheme in _SCHEMES:
            source, player = scheme.source, self._player_using(scheme)
            right, left, _up, down = (keys.pressed(action, source) for action in scheme.move)
            backing = keys.pressed(actions.BACK, source)
            if keys.pressed(scheme.special, source):
                self._confirm(scheme, player, mixer)
            elif player and (down if source == KEYBOARD else backing):
                mixer.play(interface_sounds.BACK)
                self.players.remove(player)
            elif backing:
                mixer.play(interface_sounds.BACK)
                return True
            elif player and right != left:
                mixer.play(interface_sounds.TOGGLE)
                self.turn(player, right - left)
        return False

    def _confirm(self, scheme: Scheme, player: CouchPlayer | None, mixer: Mixer) -> None:
        if player:
            mixer.play(interface_sounds.PRESS)
            player.ready = not player.ready
        elif len(self.players) < MAX_PLAYERS:
            mixer.play(EFFECTS["choose"])
            taken = [each.hero for each in self.players]
            hero = next(key for key in (self._favourite, *self._heroes) if key not in taken)
            self.players.append(CouchPlayer(scheme, hero))

    def _player_using(self, scheme: Scheme) -> CouchPlayer | None:
        return next((each for each in self.players if each.scheme == scheme), None)
