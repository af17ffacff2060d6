"""The buttons that say what E and Q would do here."""

from collections.abc import Callable

from fliperama import ui
from fliperama.input import Input
from fliperama_games.horizonte.rules.commands import Use
from fliperama_games.horizonte.rules.state import Offer, World
from fliperama_games.horizonte.rules.verbs import Verb
from fliperama_games.horizonte.view.words import icon_of, offer_text

_KEYS = "{work}", "{other}"
_ALWAYS_THERE = (
    Verb.LEAVE,
    Verb.HONK,
    Verb.STAND,
    Verb.GIVE_UP,
    Verb.BITE,
    Verb.GREET,
    Verb.DIVE,
    Verb.RING,
)


class _Prompt(ui.Control):
    sound = None

    def __init__(self, offer: Offer, key: str, press: Callable[[], None]) -> None:
        label = ui.Label(key + offer_text(offer), ui.BUTTON.at(16), wrap=False)
        icon = ui.Icon(icon_of(offer.verb, offer.subject), 22)
        super().__init__(ui.Row(icon, label, gap=8), press, padding=(16, 0))
        self._notable = offer.verb not in _ALWAYS_THERE

    def paint_surface(self, painter: ui.Painter) -> None:
        painter.panel(self.rect, ui.PILL, 0.95)
        if self._notable:
            painter.box(self.rect, radius=ui.PILL, border=painter.theme.highlight, border_width=2)


class Prompts(ui.Wrap):
    """It makes its buttons anew only when the offers or the keys change."""

    def __init__(
        self, world: World, keys: Input, send: Callable[[Use], None], touching: Callable[[], bool]
    ) -> None:
        super().__init__(gap=6)
        self._world, self._keys, self._send, self._touching = world, keys, send, touching
        self._made_for: object = None
        self.when(lambda: any(world.offers))

    def update(self, dt: float) -> bool:
        keys, offers = self._keys, self._world.offers
        shown = [it and (it.verb, it.subject, it.price) for it in offers]
        wanted = shown, self._touching(), keys.device, keys.pad_layout(), keys.bound
        if wanted != self._made_for:
            self._made_for = wanted
            self.set_children([self._button(n, it) for n, it in enumerate(offers) if it])
        return super().update(dt)

    def _button(self, slot: int, offer: Offer) -> ui.Widget:
        key = "" if self._touching() else ui.with_keys(self._keys, f"{_KEYS[slot]} · ")
        return ui.Steady(_Prompt(offer, key, lambda: self._send(Use(second=bool(slot)))))
