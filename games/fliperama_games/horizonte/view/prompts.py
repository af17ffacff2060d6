"""The buttons that say what E and Q would do here."""

from collections.abc import Callable

from fliperama import ui
from fliperama.input import Input
from fliperama_games.horizonte.rules.commands import Use
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Verb
from fliperama_games.horizonte.view.words import icon_of, offer_text

_KEYS = "{work}", "{other}"
_ALWAYS_THERE = Verb.LEAVE, Verb.HONK, Verb.STAND, Verb.BITE, Verb.GREET, Verb.DIVE, Verb.RING


class _Prompt(ui.Control):
    sound = None

    def __init__(self, world: World, slot: int, key: Callable[[], str], press: Callable[[], None]):
        self._world, self._slot, self._key = world, slot, key
        self._row = ui.Row(gap=8)
        self._shown: tuple[Verb, str, str] | None = None
        super().__init__(self._row, press, padding=(16, 0))

    def update(self, dt: float) -> bool:
        offer = self._world.offers[self._slot]
        shown = offer and (offer.verb, offer.subject, self._key() + offer_text(offer))
        if shown and shown != self._shown:
            self._shown = verb, subject, text = shown
            label = ui.Label(text, ui.BUTTON.at(16), wrap=False)
            self._row.set_children([ui.Icon(icon_of(verb, subject), 22), label])
        return super().update(dt)

    def paint_surface(self, painter: ui.Painter) -> None:
        painter.panel(self.rect, ui.PILL, 0.95)
        if self._shown and self._shown[0] not in _ALWAYS_THERE:
            painter.box(self.rect, radius=ui.PILL, border=painter.theme.highlight, border_width=2)


def prompts(
    world: World, keys: Input, send: Callable[[Use], None], touching: Callable[[], bool]
) -> ui.Widget:
    def prompt(slot: int) -> ui.Widget:
        def key() -> str:
            return "" if touching() else ui.with_keys(keys, f"{_KEYS[slot]} · ")

        button = _Prompt(world, slot, key, lambda: send(Use(second=bool(slot))))
        return button.when(lambda: world.offers[slot] is not None)

    return ui.Wrap(prompt(0), prompt(1), gap=6).when(lambda: any(world.offers))
