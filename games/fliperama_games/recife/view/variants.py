"""A model that the album can swap for another."""

from collections.abc import Iterable

from fliperama.render import Crowd, Stage
from fliperama_models.recife import MODELS


class Variants:
    """Flat art is painted in the order in which its crowds are made, so all are made at once."""

    def __init__(
        self, stage: Stage, name: str, keys: Iterable[str], *, fading: bool = False
    ) -> None:
        self._crowds = {key: Crowd(stage, MODELS.build(name, key), fading=fading) for key in keys}
        self.crowd = self._crowds[""]

    def choose(self, key: str) -> None:
        self.crowd.hide()
        self.crowd = self._crowds[key]
